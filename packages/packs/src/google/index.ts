export { type GoogleCredentialOptions, googleCredential } from "./credential.js";
export type { GooglePackOptions } from "./pack.js";
export { googleScopes } from "./scopes.js";
