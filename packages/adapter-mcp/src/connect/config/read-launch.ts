import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { digest, listOf, quote } from "@namepack/core/internal";
import { parse as parseEnv } from "dotenv";
import { systemReason } from "../session/failures.js";
import type { Launch } from "../session/launch.js";
import {
  EntryProblem,
  HostOnlyEntry,
  MalformedEntry,
  listField,
  pairsField,
  textField,
} from "./entry-problem.js";
import { headerProblem } from "./header-problem.js";
import type { NormalEntry } from "./restrictions.js";
import { namedArguments, secretsOf } from "./secrets.js";
import type { Expansion } from "./variables.js";

type Given = Readonly<Record<string, unknown>>;

export interface Addressed {
  readonly launch: Launch;
  /** Stands for the server's URL or command line, and holds nothing of either. */
  readonly id: string;
}

interface LaunchRules {
  readonly expansion: Expansion;
  readonly folder?: string;
  readonly publicOnly?: boolean;
}

const NO_ADDRESS = 'needs a "command", or for the types http and sse a "url"';

function checkExpansion({ foreign: [kind], unset }: Expansion): void {
  if (kind) throw new HostOnlyEntry(`it needs \${${kind}:…}, which only a host can answer`);
  const names = [...new Set(unset)];
  if (names.length === 0) return;
  throw new EntryProblem(
    `${listOf(names, "and")} ${names.length > 1 ? "are" : "is"} not set in the environment`,
  );
}

function readEnvFile(path: string): [string, string][] {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new EntryProblem(`its envFile cannot be read: ${systemReason(error)}`);
  }
  if (!isUtf8(bytes)) throw new EntryProblem("its envFile is not UTF-8 text. Save it as UTF-8");
  return Object.entries(parseEnv(new TextDecoder().decode(bytes)));
}

function localServer(given: Given, { expansion, folder: base = ".", publicOnly }: LaunchRules): Addressed {
  const { expand } = expansion;
  const command = expand(textField(given.command, "command") ?? "");
  const args = listField(given.args, "args").map(expand);
  const folder = expand(textField(given.cwd, "cwd") ?? "");
  const envFile = expand(textField(given.envFile, "envFile") ?? "");
  const env = pairsField(given.env, "env").map(([name, value]): [string, string] => [name, expand(value)]);
  checkExpansion(expansion);
  if (command === "") throw new MalformedEntry("", NO_ADDRESS);
  if (publicOnly) {
    throw new EntryProblem(
      "it has a command, and a function gave it. To allow that, give connectMcp { local: true }",
    );
  }
  if (envFile) env.unshift(...readEnvFile(resolve(base, envFile)));
  // The system's own refusal would quote the value.
  if ([command, folder, ...args, ...env.flat()].some((value) => value.includes("\0"))) {
    throw new EntryProblem("its command, args or env has a NUL character");
  }
  const secrets = secretsOf([...expansion.used, ...env, ...namedArguments(args)]);
  const launch = { command, args, cwd: resolve(base, folder), env: Object.fromEntries(env), secrets };
  return { launch, id: `mcp:${digest(command, args, folder)}` };
}

function remoteServer(
  given: Given,
  address: unknown,
  type: string | undefined,
  { expansion, publicOnly }: LaunchRules,
): Addressed {
  if (!address) throw new MalformedEntry("", NO_ADDRESS);
  const { expand } = expansion;
  const text = expand(address instanceof URL ? address.href : (textField(address, "url") ?? ""));
  const headers = pairsField(given.headers, "headers").map(([name, value]): [string, string] => [
    name,
    expand(value),
  ]);
  checkExpansion(expansion);
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) throw new EntryProblem("its url is not an http or https URL");
  if (url.username || url.password)
    throw new EntryProblem("its url has a user name. Use an Authorization header");
  const [problem] = headers.flatMap(([name, value]) => headerProblem(name, value) ?? []);
  if (problem) throw new EntryProblem(problem);
  const secrets = secretsOf([...expansion.used, ...headers, ["", text]]);
  const transport = type === "sse" ? "sse" : undefined;
  return {
    launch: { url, transport, headers: Object.fromEntries(headers), secrets, publicOnly },
    id: `mcp:${digest(url.href)}`,
  };
}

/** An entry's `type`, in whichever host's words. `undefined` where it does not say. */
function typeOf({ type }: NormalEntry): string | undefined {
  return textField(type, "type")
    ?.toLowerCase()
    .replace(/^streamable[-_]?http$/, "http");
}

/** How to reach an entry's server. Throws an `EntryProblem`. */
export function readLaunch(given: Given, normal: NormalEntry, rules: LaunchRules): Addressed {
  const { url } = normal;
  const type = typeOf(normal);
  if (type === "stdio" || type === "local" || (type === undefined && (given.command || !url))) {
    return localServer(given, rules);
  }
  if (type === undefined || ["http", "sse", "remote"].includes(type))
    return remoteServer(given, url, type, rules);
  throw new HostOnlyEntry(`its type ${quote(type)} is not stdio, http or sse`);
}
