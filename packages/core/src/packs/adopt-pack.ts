import { DeclarationError, type DeclarationIssue, throwIfAny } from "../errors/declaration-error.js";
import { adoptionIssues } from "../names/adoption-issues.js";
import { adoptedName, checkNames, keyIssues } from "../names/name-issues.js";
import { isRecord } from "../schema/json-schema.js";
import { type ToolTraits, buildTool } from "../tools/build-tool.js";
import type { DeferredInput } from "../tools/deferred-input.js";
import type { InputSchema } from "../tools/define-tool.js";
import type { CallOptions, Tool } from "../tools/tool.js";
import { type Pack, type PackIdentity, createPack, listTools, notATool } from "./pack.js";

/** A tool that someone else named. */
export interface ForeignTool extends ToolTraits<Record<string, unknown>> {
  /** Upstream's name, in any spelling. */
  readonly name: string;
  readonly inputSchema: InputSchema;
  readonly description?: string;
  /** Makes each `format: "file"` in a JSON Schema a file argument. Other people's schemas often mean a path by it. */
  readonly fileArguments?: boolean;
  /** Receives validated arguments, under upstream's own keys. */
  call(input: Record<string, unknown>, call: CallOptions): Promise<unknown>;
}

/** An imported tool, whose `inputSchema` is only the outline of its schema. */
export interface DeferredTool extends ForeignTool {
  readonly deferred: DeferredInput;
}

/** How upstream's names become a pack's. */
export interface AdoptOptions<Key extends string = string> extends PackIdentity<Key> {
  /** Upstream name to tool name. An entry wins over the default spelling. */
  readonly rename?: Readonly<Record<string, string>>;
  /** What a host will put before each qualified name, such as `mcp__namepack__`. It counts toward the 64. */
  readonly hostPrefix?: string;
  /** Leaves out a tool that cannot be published, and says why, where adoption would otherwise throw. */
  readonly onSkip?: (issue: DeclarationIssue) => void;
}

/**
 * Makes a pack of someone else's tools. Each character of a name outside `A-Za-z0-9_` becomes `_`;
 * a name that is then too long, or clashes, is refused with a suggestion and never altered.
 */
export function adoptPack<const Key extends string>(
  options: AdoptOptions<Key> & { readonly tools: readonly ForeignTool[] },
): Pack<Key> {
  throwIfAny(adoptionIssues(options));
  const { key, provider, onSkip } = options;
  const listed = listTools(key, options.tools);
  const foreign = listed.filter((tool) => isRecord(tool));
  const refusals = checkNames(
    key,
    foreign.map((tool) => tool.name),
    options,
  );
  const refused = new Set(refusals.flatMap(({ places }) => places));
  const issues = [
    ...listed.flatMap((tool, place) => (isRecord(tool) ? [] : [notATool(`${key}: tools[${place}]`, tool)])),
    ...refusals.map(({ issue }) => issue),
  ];

  const tools: Tool[] = [];
  foreign.forEach((upstream: ForeignTool, place) => {
    const tool = buildTool(upstream, {
      name: adoptedName(upstream.name, options),
      given: upstream.name,
      pack: key,
      provider,
      input: upstream.inputSchema,
      fileArguments: upstream.fileArguments === true,
      deferred: (upstream as Partial<DeferredTool>).deferred,
      execute: typeof upstream.call === "function" ? upstream.call.bind(upstream) : undefined,
    });
    if (Array.isArray(tool)) issues.push(...tool);
    else if (!refused.has(place)) tools.push(tool);
  });

  const badKey = keyIssues(key);
  const fatal = badKey.length > 0 || !onSkip ? [...badKey, ...issues] : [];
  const fix = refusals.length > 10 ? "suggestRenames gives a `rename` map that fixes every name." : undefined;
  if (fatal.length > 0) throw new DeclarationError(fatal, { fix });
  for (const issue of issues) onSkip?.(issue);
  return createPack(options, tools) as Pack<Key>;
}
