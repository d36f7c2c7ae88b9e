import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { listOf, quote } from "@namepack/core/internal";
import { z } from "zod";
import { oneLineMessage } from "../command-error.js";
import { readText } from "../files/read-text.js";
import { headerProblem } from "../sources/header-problem.js";
import { namedArguments, secretsOf } from "./secrets.js";
import { SELF_START, startsNamepack } from "./self-start.js";
import { type Expansion, createExpansion } from "./variables.js";

const text = z.string("must be a string");
const scalar = z.union([z.string(), z.number(), z.boolean()], "must be a string").transform(String);
const values = z.record(z.string(), scalar.nullable(), "must be an object of strings").nullish();

/** The fields that the hosts' files have in common. Others are ignored. */
export const ENTRY = z.object(
  {
    type: text.nullish(),
    command: text.nullish(),
    args: z.array(scalar, "must be a list of strings").nullish(),
    cwd: text.nullish(),
    env: values,
    envFile: text.nullish(),
    url: text.nullish(),
    headers: values,
    disabled: z.boolean("must be true or false").nullish(),
    oauth: z.unknown().optional(),
    auth: z.unknown().optional(),
  },
  "must be an object with a command or a url",
);
type Entry = z.output<typeof ENTRY>;

export interface LocalServer {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly secrets: readonly string[];
}

export interface RemoteServer {
  readonly url: URL;
  /** `undefined` where the entry does not say. */
  readonly transport: "http" | "sse" | undefined;
  readonly headers: Readonly<Record<string, string>>;
  readonly secrets: readonly string[];
}

/** An entry that is not ours to run is skipped. One that should run, and cannot, has failed. */
export type Launch = LocalServer | RemoteServer | { readonly skipped: string } | { readonly failed: string };

export const NEEDS_OAUTH = "it needs an OAuth sign-in, which only a host can do";

export interface Workspace {
  readonly folder: string;
  readonly variables: Readonly<Record<string, string>>;
  /** Added to the environment of each server. */
  readonly env: Readonly<Record<string, string>>;
}

function expandAll(given: Entry["env"], { expand }: Expansion): [string, string][] {
  return Object.entries(given ?? {}).flatMap(([name, value]) =>
    value === null ? [] : [[name, expand(value)]],
  );
}

function unresolved({ foreign: [kind], unset }: Expansion): Launch | undefined {
  if (kind) return { skipped: `it needs \${${kind}:…}, which only a host can answer` };
  const names = [...new Set(unset)];
  if (names.length === 0) return undefined;
  return { failed: `${listOf(names, "and")} ${names.length > 1 ? "are" : "is"} not set in the environment` };
}

async function localServer(entry: Entry, workspace: Workspace): Promise<Launch> {
  const expansion = createExpansion(workspace.variables);
  const { expand } = expansion;
  const command = expand(entry.command ?? "");
  const args = (entry.args ?? []).map(expand);
  const cwd = resolve(workspace.folder, expand(entry.cwd ?? ""));
  const envFile = entry.envFile && resolve(workspace.folder, expand(entry.envFile));
  const env = expandAll(entry.env, expansion);
  if (startsNamepack([command, ...args], cwd)) return { skipped: SELF_START };
  const problem = unresolved(expansion);
  if (problem) return problem;
  try {
    if (envFile) env.unshift(...Object.entries(parseEnv(await readText(envFile)) as Record<string, string>));
  } catch (error) {
    return { failed: `its envFile ${oneLineMessage(error).replace(/\.$/, "")}` };
  }
  // The system's own refusal would quote the value.
  if ([command, cwd, ...args, ...env.flat()].some((value) => value.includes("\0"))) {
    return { failed: "its command, args or env has a NUL character" };
  }
  const secrets = secretsOf([...expansion.used, ...env, ...namedArguments(args)]);
  return { command, args, cwd, env: { ...Object.fromEntries(env), ...workspace.env }, secrets };
}

function remoteServer(entry: Entry, transport: RemoteServer["transport"], workspace: Workspace): Launch {
  if (entry.oauth || entry.auth) return { skipped: NEEDS_OAUTH };
  const expansion = createExpansion(workspace.variables);
  const address = expansion.expand(entry.url ?? "");
  const headers = expandAll(entry.headers, expansion);
  const problem = unresolved(expansion);
  if (problem) return problem;
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return { failed: "its url is not an http or https URL" };
  if (url.username || url.password) return { failed: "its url has a user name. Use an Authorization header" };
  const [failed] = headers.flatMap(([name, value]) => headerProblem(name, value) ?? []);
  if (failed) return { failed };
  const secrets = secretsOf([...expansion.used, ...headers, ["", address]]);
  return { url, transport, headers: Object.fromEntries(headers), secrets };
}

/** How to reach an entry's server, with its variables filled in. `undefined` if it lacks its command or url. */
export async function launchOf(entry: Entry, workspace: Workspace): Promise<Launch | undefined> {
  const type =
    entry.type?.toLowerCase().replace(/^streamable[-_]?http$/, "http") ??
    (entry.command ? "stdio" : undefined);
  if (type === "stdio") return entry.command ? localServer(entry, workspace) : undefined;
  if (type === undefined || type === "http" || type === "sse") {
    return entry.url ? remoteServer(entry, type, workspace) : undefined;
  }
  return { skipped: `its type ${quote(type)} is not stdio, http or sse` };
}
