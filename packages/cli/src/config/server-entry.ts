import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import {
  type Entry,
  type UpstreamOptions,
  HostOnlyEntry,
  createExpansion,
  readEntry,
} from "@namepack/adapter-mcp/internal";
import { isRecord, quote } from "@namepack/core/internal";
import { note } from "../terminal/output.js";
import type { HostRule } from "./host-rules.js";
import type { Written } from "./sections.js";
import { SELF_START, nestingMark, startsNamepack } from "./self-start.js";

/** A host cancels a call that it has given up on, so this only ends one that nobody waits for. */
export const MAX_CALL_MS = 3_600_000;

/** An entry that is not ours to run is skipped. One that should run, and cannot, has failed. */
type Unusable = { readonly skipped: string } | { readonly failed: string };

export interface Runnable extends Entry, Pick<UpstreamOptions, "authorizer"> {
  /** Whether it is remote, and has no credential of its own. */
  readonly maySignIn: boolean;
  /** Whether the entry says that it needs a sign-in. */
  readonly declaresSignIn: boolean;
  /** Whether its host asks before each call of a tool, by upstream's name. */
  readonly asks: ((upstream: string) => boolean) | undefined;
}

export type ReadEntry = Runnable | Unusable;

export function loginCommand(name: string): string {
  return `\`namepack login ${/^[\w.-]+$/.test(name) ? name : quote(name)}\` with the same --config`;
}

export function needsSignIn(name: string): string {
  return `it needs an OAuth sign-in. Run ${loginCommand(name)}`;
}

/** The project that a config belongs to. One in the home folder serves whichever project is open. */
function workspaceOf(path: string): string {
  const parent = dirname(resolve(path));
  const isHostsFolder = /^\.(?:vscode|cursor|codex|zed)$/.test(basename(parent));
  const isHostsSettings =
    dirname(parent) === resolve(homedir(), ".config") && /^(?:zed|opencode)$/.test(basename(parent));
  const owner = isHostsFolder ? dirname(parent) : parent;
  return owner === homedir() || isHostsSettings ? process.cwd() : owner;
}

function variablesOf(folder: string): Record<string, string> {
  return {
    workspaceFolder: folder,
    workspaceFolderBasename: basename(folder),
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
  };
}

/** Reads one entry of the file at `path`. It gives nothing if that is switched off, and throws an `EntryProblem`. */
export function readServer(path: string, written: Written, rules: readonly HostRule[]): Runnable | undefined {
  const { name, dialect, folder = workspaceOf(path) } = written;
  if (isRecord(written.given) && written.given.enabled === false) return undefined;
  const given = isRecord(written.given)
    ? (dialect.translate?.(written.given) ?? written.given)
    : written.given;
  function expansion() {
    const common = createExpansion(variablesOf(folder));
    return {
      ...common,
      expand: (text: string) => dialect.expand?.(text, common, path) ?? common.expand(text),
    };
  }
  const { command, args, cwd, oauth, auth, disabled } = isRecord(given)
    ? given
    : ({} as Record<string, unknown>);
  // This comes first, since the gateway's own entry often has variables that only its host sets.
  const [folderGiven = "", ...words] = [cwd ?? "", command, args]
    .flat()
    .map((word) => (typeof word === "string" ? expansion().expand(word) : ""));
  if (disabled !== true && startsNamepack(words, resolve(folder, folderGiven)))
    throw new HostOnlyEntry(SELF_START);

  const report = (_type: string, _name: string, message: string) => note(`${name}: ${message}`);
  const entry = readEntry(name, given, { expansion, folder, timeoutMs: MAX_CALL_MS, report });
  if (!entry) return undefined;
  const { launch } = entry;
  const isRemote = "url" in launch;
  const declaresSignIn = isRemote && Boolean(oauth || auth) && entry.oauth !== false;
  const has = (verdict: string, tool: string) => rules.some((rule) => rule(name, tool) === verdict);
  return {
    ...entry,
    launch: isRemote ? launch : { ...launch, env: { ...launch.env, ...nestingMark(path) } },
    keep: (tool) => entry.keep(tool) && !has("deny", tool),
    asks: rules.length > 0 ? (tool) => has("ask", tool) : undefined,
    declaresSignIn,
    maySignIn:
      declaresSignIn ||
      (isRemote && !Object.keys(launch.headers).some((header) => /auth|key|token|cookie/i.test(header))),
  };
}
