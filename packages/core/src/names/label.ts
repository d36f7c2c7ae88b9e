import { MAX_KEY_LENGTH } from "../limits.js";
import { getOwn } from "../schema/json-schema.js";
import { SEPARATOR, foldName } from "./grammar.js";

type Titles = Readonly<Record<string, string>>;

/** A tool's name as words: `resolve_library_id` reads "resolve library id". */
export function nameInWords(name: string): string {
  return name.replace(/[_-]+/g, " ").trim() || name;
}

export function joinLabel(packTitle: string, toolTitle: string): string {
  return `${packTitle} · ${toolTitle}`;
}

function titleOf(key: string, titles: Titles | undefined): string | undefined {
  const title: unknown = getOwn(titles, key) ?? getOwn(titles, foldName(key));
  return typeof title === "string" && title.trim() ? title : undefined;
}

/** Splits at the first separator, and asks nothing of the halves: a log may hold anyone's names. */
function halves(name: string): [string, string] | undefined {
  const at = name.indexOf(SEPARATOR);
  const rest = name.slice(at + SEPARATOR.length);
  return at > 0 && rest ? [name.slice(0, at), rest] : undefined;
}

/** Some hosts join with one `_`, and only a known key then shows where the server's name ends. */
function knownServer(name: string, titles: Titles | undefined): [string, string] | undefined {
  for (let at = Math.min(MAX_KEY_LENGTH, name.length - 2); at > 0; at--) {
    if (name[at] === "_" && titleOf(name.slice(0, at), titles))
      return [name.slice(0, at), name.slice(at + 1)];
  }
  return undefined;
}

function hostedLabel([server, tool]: [string, string], titles: Titles | undefined): string {
  const [key = "", rest = ""] = halves(tool) ?? [];
  const pack = key && titleOf(key, titles);
  const within = pack ? joinLabel(pack, nameInWords(rest)) : nameInWords(tool);
  return joinLabel(`MCP ${titleOf(server, titles) ?? server}`, within);
}

/**
 * What people read for a tool name met in a stream or a log, given each key's title.
 * `context7__resolve_library_id` reads "Context7 · resolve library id", with "MCP" before it when
 * the name has a host's `mcp__`. A key with no title is shown as it is. Never throws.
 */
export function labelFor(name: string, titles?: Titles): string {
  if (typeof name !== "string") return "";
  const [key, tool] = halves(name) ?? [];
  const hosted =
    key === "mcp"
      ? halves(tool as string)
      : name.startsWith("mcp_") && !(key && titleOf(key, titles)) && knownServer(name.slice(4), titles);
  if (hosted) return hostedLabel(hosted, titles);
  return key && tool ? joinLabel(titleOf(key, titles) ?? key, nameInWords(tool)) : nameInWords(name);
}
