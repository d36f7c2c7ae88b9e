import { counted, firstOf, withTerminalView } from "../display/views.js";
import { DeclarationError, type DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { MAX_TOOLS } from "../limits.js";
import type { Tool } from "../tools/tool.js";

/** Each tool's input type, by the tool's own name. */
export type InputsOf<Member extends Tool> = {
  [Each in Member as Each["name"]]: Each extends Tool<string, unknown, string | undefined, infer Input>
    ? Input
    : never;
};

export interface Pack<Key extends string = string, Name extends string = string, Inputs = unknown> {
  /** What the model reads: the first half of each qualified name. */
  readonly key: Key;
  /** What people read. Defaults to the key. */
  readonly title: string;
  /** What token stores read. It outlives any renaming. */
  readonly id: string | undefined;
  /** Which credential its tools use. */
  readonly provider: string | undefined;
  /** What the model reads beside the key, such as which of two accounts this is. */
  readonly description?: string;
  /** Why the pack has no tools just now, such as "its server is down". A search tells the model. */
  readonly unavailable?: string;
  readonly tools: readonly Tool<Name, unknown, Key>[];
  /** For the compiler alone: each tool's input type, by name. */
  readonly "~inputs"?: Inputs;
}

export interface PackIdentity<Key extends string = string> {
  /** Lower-case letters, digits and single underscores, starting with a letter; at most 24. */
  readonly key: Key;
  readonly title?: string;
  readonly id?: string;
  readonly provider?: string;
  /** Tells the model what this pack is for, such as "The support team's mailbox". */
  readonly description?: string;
}

/** The packs made here. They are frozen, so their names need no second look. */
const checked = new WeakSet<Pack>();

export function isCheckedPack(pack: Pack | undefined): pack is Pack {
  return pack !== undefined && checked.has(pack);
}

function packLine({ key, title, tools }: Pack): string {
  const names =
    tools.length > 0
      ? `: ${firstOf(
          tools.map((tool) => tool.name),
          5,
        )}`
      : "";
  return `Pack ${key}${title === key ? "" : ` ${quote(title)}`} of ${counted(tools.length, "tool")}${names}`;
}

/** Makes a pack of tools whose names have been checked. */
export function createPack(
  { key, title, id, provider, description, unavailable }: PackIdentity & Pick<Pack, "unavailable">,
  tools: Tool[],
): Pack {
  const shared = tools.every((tool) => tool.provider === tools[0]?.provider) ? tools[0]?.provider : undefined;
  const pack: Pack = {
    key,
    title: title?.trim() ? title : key,
    id,
    provider: provider ?? shared,
    ...(description?.trim() && { description }),
    ...(unavailable && { unavailable }),
    tools: Object.freeze(tools.map((tool) => Object.freeze(tool))) as Pack["tools"],
  };
  checked.add(pack);
  return Object.freeze(withTerminalView(pack, packLine));
}

export function checkToolCount(count: number): void {
  if (count <= MAX_TOOLS) return;
  const message = `There are more than ${MAX_TOOLS.toLocaleString("en")} tools, which is the limit of a surface. Leave some out.`;
  throw new DeclarationError([{ code: "limit_exceeded", name: "", message }]);
}

/** Reads a pack's list of tools, and stops as soon as it is past the limit. */
export function listTools<T>(key: string, tools: Iterable<T>): T[] {
  if (typeof tools?.[Symbol.iterator] !== "function") {
    throw new DeclarationError([
      { code: "unsupported", name: key, message: `${key}: \`tools\` must be a list.` },
    ]);
  }
  const list: T[] = [];
  for (const tool of tools) checkToolCount(list.push(tool));
  return list;
}

export function notATool(where: string, value: unknown): DeclarationIssue {
  const { name, invoke, then, open, packs } = (value ?? {}) as Record<string, unknown>;
  let fix = "Declare it with defineTool.";
  if (typeof invoke === "function") fix = "Adopt LangChain's tools with fromLangChainTools.";
  else if (typeof open === "function") fix = "It is a toolbox: pass await toolbox.open({ context }).";
  else if (typeof packs === "function")
    fix = "It is what connectMcp gave: pass its packs, as in createToolbox(mcp.packs).";
  else if (typeof then === "function") fix = "It is a promise: await it.";
  else if (typeof value === "function") fix = "It is a function: call it.";
  else if (Array.isArray(value)) fix = "It is a list: spread it.";
  const named = typeof name === "string" ? name : "";
  return {
    code: "unsupported",
    name: named,
    message: `${where}${named && ` (${named})`} is not a namepack tool. ${fix}`,
  };
}
