import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { splitWords } from "../names/words.js";
import type { JsonSchema, Schema } from "../schema/json-schema.js";
import type { PackTools } from "../surface/pack-tools.js";
import { matchingTools, packOf } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Fault } from "./fault.js";
import { argumentsOf } from "./preset-schema.js";
import { type ToolPresets, compilePresets } from "./presets.js";
import type { Presets } from "./rules.js";
import { letters, nearly } from "./slips.js";

/** `tenant_id` and `tenant_slug` name the same thing as `tenant`. */
const IDENTIFIER = /^(ids?|uuid|key|name|slug)$/;

function subjectOf(argument: string): string {
  const words = splitWords(argument);
  return (words.length > 1 && IDENTIFIER.test(words.at(-1) ?? "") ? words.slice(0, -1) : words).join("");
}

/** Gives the path in a schema, if there is one, that is `argument` in this or another spelling. */
function lookAlikeFinder(argument: string): (schema: JsonSchema) => string | undefined {
  const testOf = (key: string) => {
    const [isNear, subject] = [nearly(key), subjectOf(key)];
    const isNearSubject = nearly(subject);
    return (other: string) =>
      isNear(other) ||
      (subject === letters(key) ? isNearSubject(subjectOf(other)) : subject === subjectOf(other));
  };
  const find = (root: Schema, schema: Schema, [isLike, ...rest]: ReturnType<typeof testOf>[]): string[] =>
    argumentsOf(root, schema)
      .filter(([key]) => isLike?.(key))
      .flatMap(([key, inner]) =>
        rest.length === 0 ? [key] : find(root, inner, rest).map((path) => `${key}.${path}`),
      );
  const readings = [[testOf(argument)], argument.split(".").map(testOf)];
  return (schema) => readings.flatMap((tests) => find(schema as Schema, schema as Schema, tests))[0];
}

/** A preset that fills in nothing would leave that argument to the model, in silence. */
export function unusedPresets(
  pattern: string,
  values: Presets[string],
  tools: readonly QualifiedTool[],
): DeclarationIssue[] {
  return Object.entries(values).flatMap(([argument, value]) => {
    const alone = compilePresets({ [pattern]: { [argument]: value } });
    if (tools.some((tool) => alone(tool)?.presets.length)) return [];
    const known = Object.keys(tools[0]?.inputSchema.properties ?? {}).slice(0, 12);
    const message = `preset: no tool that ${quote(pattern)} matches has the argument ${quote(argument)}. ${tools[0]?.qualifiedName} takes: ${known.join(", ") || "nothing"}.`;
    return [{ code: "unmatched_pattern" as const, name: pattern, message }];
  });
}

/** The tools that lack a preset's argument, and leave one like it to the model. */
function spelledOtherwise(
  pattern: string,
  argument: string,
  tools: readonly QualifiedTool[],
  presetsOf: (tool: QualifiedTool) => ToolPresets | undefined,
): Fault[] {
  const lookAlikeIn = lookAlikeFinder(argument);
  const found = tools.flatMap((tool) => {
    // An imported tool's schema is costly, so it is read only if its outline gives cause.
    const inOutline = lookAlikeIn(tool.rawSchema ?? tool.inputSchema);
    if (inOutline === undefined || inOutline === argument) return [];
    const { presets = [], schema = tool.inputSchema } = presetsOf(tool) ?? {};
    const isFilled = presets.some((each) => each.argument === argument || each.argument === inOutline);
    const other = isFilled ? undefined : lookAlikeIn(schema);
    return other === undefined ? [] : [{ tool, other }];
  });
  if (!found[0]) return [];
  const { tool, other } = found[0];
  const message = `preset: ${quote(pattern)} fills in ${quote(argument)}, but ${tool.qualifiedName} takes ${quote(other)}, which the model would choose. Add a preset for that too, or narrow the pattern.`;
  const issue = { code: "unmatched_pattern" as const, name: pattern, message };
  return [{ issue, withheld: found.map((each) => each.tool) }];
}

/** Where a pack's `visible` tools would leave to the model what a preset was meant to fill in. */
export function presetFaults(
  preset: Presets | undefined,
  pack: PackTools,
  presetsOf: (tool: QualifiedTool) => ToolPresets | undefined,
  visible: readonly QualifiedTool[],
): Fault[] {
  return Object.entries(preset ?? {}).flatMap(([pattern, values]) => {
    const matching = (tools: readonly QualifiedTool[]) =>
      matchingTools([pattern], tools).filter((tool) => !tool.origin?.signIn);
    const matched = matching(visible);
    if (matched.length === 0) return [];
    // A pattern for any pack may be meant for another than this one.
    const unused = packOf(pattern) === pack.key ? unusedPresets(pattern, values, matching(pack.tools)) : [];
    if (unused.length > 0) return unused.map((issue) => ({ issue, withheld: matched }));
    return Object.keys(values).flatMap((argument) => spelledOtherwise(pattern, argument, matched, presetsOf));
  });
}
