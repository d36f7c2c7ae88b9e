import {
  type Entry,
  type UpstreamOptions,
  createSignIn,
  signInAccount,
} from "@namepack/adapter-mcp/internal";
import { fileTokenStore } from "@namepack/http/file-store";
import type { TokenFlags } from "../sources/flags.js";
import { tokenPath } from "./token-path.js";

/** The sign-ins to MCP servers in the token file. Only starting one needs `redirectUrl` or `local`. */
export function serverSignIns(
  flags: TokenFlags & { readonly local?: boolean },
  redirectUrl = "http://127.0.0.1",
): ReturnType<typeof createSignIn> {
  return createSignIn({ store: fileTokenStore(tokenPath(flags)), redirectUrl }, { local: flags.local });
}

/** What sends and renews the saved sign-in to a server, if there is one. */
export async function savedAuthorizer(
  flags: TokenFlags,
  entry: Entry,
): Promise<UpstreamOptions["authorizer"]> {
  const account = signInAccount(entry, undefined);
  const authorizer = account && serverSignIns(flags).authorizer(account);
  // At the first look, any token is a change.
  return (await authorizer?.hasChanged()) ? authorizer : undefined;
}
