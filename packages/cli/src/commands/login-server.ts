import { createUpstream, signInAccount } from "@namepack/adapter-mcp/internal";
import { assignPackKeys } from "@namepack/core";
import { quote } from "@namepack/core/internal";
import { CommandError } from "../command-error.js";
import { readConfigs } from "../config/read-config.js";
import type { ReadEntry } from "../config/server-entry.js";
import { type ExitCode, beforeEnd } from "../end.js";
import { awaitRedirect } from "../login/await-redirect.js";
import { serverSignIns } from "../login/server-sign-in.js";
import { tokenPath } from "../login/token-path.js";
import type { TokenFlags } from "../sources/flags.js";
import { note } from "../terminal/output.js";
import { VERSION } from "../version.js";

const START_TIMEOUT_MS = 30_000;

export interface ServerLoginFlags extends TokenFlags {
  readonly config?: readonly string[];
  readonly port?: number;
  readonly local?: boolean;
}

/** The entry with this name, or the only one that would have it as its key. */
export async function findEntry(name: string, flags: ServerLoginFlags): Promise<ReadEntry | undefined> {
  const entries = await readConfigs(flags.config ?? [], true);
  const byKey = [...entries].filter(([id]) => Object.values(assignPackKeys([{ id, name: id }]))[0] === name);
  const found = entries.get(name) ?? (byKey.length === 1 ? byKey[0]?.[1] : undefined);
  if (found || name === "google") return found;
  const choices = ["google", ...entries.keys()].join(", ");
  const hint = flags.config ? "" : ", and with --config the servers of that file";
  throw new CommandError(`there is no ${quote(name)} to sign in to. Allowed choices are ${choices}${hint}.`);
}

export async function loginToServer(
  name: string,
  entry: ReadEntry,
  flags: ServerLoginFlags,
): Promise<ExitCode> {
  if (!("launch" in entry))
    throw new CommandError(`${name}: ${"failed" in entry ? entry.failed : entry.skipped}.`);
  const { launch } = entry;
  if (!("url" in launch)) throw new CommandError(`${name} is a local server, which has no sign-in.`);
  if (!entry.maySignIn)
    throw new CommandError(`${name} has a credential among its headers. Remove it to sign in.`);
  const account = signInAccount(entry, undefined);
  if (!account) throw new CommandError(`${name} has oauth: false. Remove it to sign in.`);

  const redirect = await awaitRedirect(flags.port);
  const signIns = serverSignIns(flags, `${redirect.uri}/callback`);
  // No sign-in is ever stored for this user, so the server answers with its challenge, which says where to sign in.
  const authorizer = signIns.authorizer({ ...account, user: "nobody" });
  const upstream = createUpstream(launch, { authorizer, startTimeoutMs: START_TIMEOUT_MS, version: VERSION });
  beforeEnd(upstream.close);
  await upstream.start();
  const { failure } = upstream;
  if (failure && !failure.needsSignIn) throw new CommandError(`${name}: ${failure.reason}.`);

  // A server that lists its tools to anyone may still want a sign-in for its calls.
  const page = await signIns.start(account, { challenge: authorizer.challenge() });
  await redirect.signInAt(page, (callbackUrl) => signIns.finish(callbackUrl, undefined));
  note(`Signed in. The token is saved in ${tokenPath(flags)}`);
  return 0;
}
