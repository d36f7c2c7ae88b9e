// What the command shares with this package. This entry point is not public API: it may change in any release.
export { adoptable } from "./connect/calls/adoptable.js";
export { EntryProblem } from "./connect/config/entry-problem.js";
export { headerProblem } from "./connect/config/header-problem.js";
export { readOAuth } from "./connect/config/read-oauth.js";
export { readLaunch, typeOf } from "./connect/config/read-launch.js";
export {
  NORMALISED_FIELDS,
  type NormalEntry,
  isComment,
  mayRestrict,
  normaliseEntry,
} from "./connect/config/restrictions.js";
export { secretsOf } from "./connect/config/secrets.js";
export { createExpansion } from "./connect/config/variables.js";
export { type Adoptable, type Adoption, type Lock, NamingError } from "./connect/naming/adoptable.js";
export { lockWith } from "./connect/naming/lock-with.js";
export { type Named, nameTools, renamesOf } from "./connect/naming/name-tools.js";
export { serverKeys } from "./connect/naming/server-keys.js";
export { systemReason } from "./connect/session/failures.js";
export type { Launch } from "./connect/session/launch.js";
export { MAX_MESSAGE_BYTES, TOO_LARGE, isOverflow } from "./connect/session/limits.js";
export { createSignIn } from "./connect/sign-in/create-sign-in.js";
export type { OAuthClient } from "./connect/sign-in/records.js";
export { createUpstream } from "./connect/upstream/create-upstream.js";
export type { Upstream, UpstreamOptions } from "./connect/upstream/upstream.js";
export { createServerWith } from "./create-mcp-server.js";
export { isKeptUri, readKept } from "./serve/kept-files.js";
export { type Peer, takesForms } from "./serve/peer.js";
