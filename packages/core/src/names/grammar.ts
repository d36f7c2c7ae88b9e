import { MAX_KEY_LENGTH, MAX_NAME_LENGTH } from "../limits.js";

export const SEPARATOR = "__";

const PACK_KEY = /^[a-z][a-z0-9]*(?:_[a-z0-9]+)*$/;
const TOOL_NAME = /^[A-Za-z0-9_-]+$/;

/** `tools` holds the search tool, and hosts put `mcp` before a server's name. */
export function isReservedKey(key: string): boolean {
  return key === "tools" || key === "mcp";
}

/** A key neither holds the separator nor ends in `_`, which is what makes the split unique. */
export function isPackKey(key: unknown): key is string {
  return typeof key === "string" && key.length <= MAX_KEY_LENGTH && PACK_KEY.test(key) && !isReservedKey(key);
}

export function hasToolCharacters(name: unknown): name is string {
  return typeof name === "string" && TOOL_NAME.test(name);
}

/** How many characters a tool's own name may have in this pack, behind a host's prefix. */
export function roomFor(key: string, hostPrefix = ""): number {
  return MAX_NAME_LENGTH - hostPrefix.length - key.length - SEPARATOR.length;
}

export function isToolName(name: unknown, key: string, hostPrefix = ""): boolean {
  return (
    hasToolCharacters(name) && name.length <= roomFor(key, hostPrefix) && !name.startsWith(key + SEPARATOR)
  );
}

/** Two names with one fold clash, since some host or provider cannot tell them apart. */
export function foldName(name: string): string {
  return name.toLowerCase().replaceAll("-", "_");
}

/** The spelling of an upstream name that suits every provider. Released names depend on it. */
export function adoptedSpelling(upstream: string): string {
  return upstream.replace(/[^A-Za-z0-9_]/gu, "_");
}

/**
 * Splits at the first separator: a key never holds one, a tool name may.
 * Gives `undefined` for anything that `qualify` would not have made.
 */
export function splitName(name: string): { pack: string; tool: string } | undefined {
  const at = typeof name === "string" && name.length <= MAX_NAME_LENGTH ? name.indexOf(SEPARATOR) : -1;
  if (at < 0) return undefined;
  const pack = name.slice(0, at);
  const tool = name.slice(at + SEPARATOR.length);
  return isPackKey(pack) && isToolName(tool, pack) ? { pack, tool } : undefined;
}
