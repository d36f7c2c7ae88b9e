export type {
  Endpoint,
  HttpCall,
  HttpRequest,
  Procedure,
  RequestParts,
  ToolFactory,
} from "./factories/endpoint.js";
export {
  type ApiKeyFactoryOptions,
  type OAuthFactoryOptions,
  apiKeyToolFactory,
  oauthToolFactory,
} from "./factories/tool-factory.js";
export { oauthCredential } from "./oauth/oauth-credential.js";
export type { OAuthCredential, OAuthCredentialOptions } from "./oauth/options.js";
export { SignInError } from "./oauth/sign-in-error.js";
export type { Credential, HttpReply, PerCall } from "./request/options.js";
export {
  type EncryptedTokenStore,
  type EncryptedTokenStoreOptions,
  encryptedTokenStore,
} from "./stores/encrypted-store.js";
export { memoryTokenStore } from "./stores/memory-store.js";
export type { TokenStore, Tokens } from "./stores/token-store.js";
