import { CALL_NAME, builtin, builtinNames } from "../builtins/builtins.js";
import { type Entry, NO_PRESETS } from "../catalog/entry.js";
import { ToolError } from "../errors/tool-error.js";
import { splitName } from "../names/grammar.js";
import { unknownTool } from "../surface/unknown-tool.js";
import type { Scope } from "./call.js";

/** The tool that a call is for. With `tools__call`, that is the one inside. */
export interface Target {
  readonly name: string;
  readonly args: unknown;
  /** Nothing if this user has no such tool. */
  readonly entry: Entry | undefined;
  /** One of the toolbox's own tools, which layers and rules do not see, and which makes no write itself. */
  readonly isBuiltin: boolean;
}

export async function resolve(scope: Scope, name: string, args: unknown): Promise<Target> {
  const entry = scope.catalog.entry(name);
  const builtins = entry ? [] : builtinNames(scope);
  if (!builtins.includes(name)) return { name, args, entry, isBuiltin: false };
  const tool = builtin(scope, name);
  if (name !== CALL_NAME)
    return { name, args, entry: { tool, shown: tool, presets: NO_PRESETS }, isBuiltin: true };

  const inner = (await tool.parser?.parse(args, { repair: true }))?.args as { name: string; args?: unknown };
  if (builtins.includes(inner.name))
    throw new ToolError(`call ${inner.name} directly.`, { code: "invalid_input" });
  return resolve(scope, inner.name, inner.args ?? {});
}

/** The answer to a name that this user lacks. A pack that waits for a sign-in may well have it afterwards. */
export function unknownIn(scope: Scope, name: string): ToolError {
  const { catalog } = scope;
  const key = splitName(name)?.pack;
  const [only, ...others] = catalog.packs.find((pack) => pack.key === key)?.tools ?? [];
  if (!only?.origin?.signIn || others.length > 0)
    return unknownTool(name, [...builtinNames(scope), ...catalog.names()]);
  return new ToolError(
    `this pack has no tools until the user has signed in. Call ${only.qualifiedName} first.`,
    {
      code: "unknown_tool",
      suggestions: [only.qualifiedName],
    },
  );
}
