// What namepack's own packages share. This entry point is not public API: it may change in any release.
export { type Consent, type Pending, codeGrants } from "./oauth/code-grant.js";
export { providerCredential } from "./oauth/oauth-credential.js";
export { readRecord, writeRecord } from "./oauth/records.js";
export { SignInError } from "./oauth/sign-in-error.js";
export { type TokenKeeper, storeFailure, tokenKeeper } from "./oauth/token-keeper.js";
export {
  type OAuthClient,
  TokenError,
  errorCode,
  refreshTokens,
  requestTokens,
  revokeTokens,
} from "./oauth/token-request.js";
export { safeText } from "./request/failures.js";
export { valueFor } from "./request/options.js";
