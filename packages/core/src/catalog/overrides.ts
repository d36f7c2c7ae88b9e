import { listOf, quote } from "../errors/quote.js";
import type { Report } from "../errors/report.js";
import type { Schema } from "../schema/json-schema.js";
import { wildcard } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Unfrozen } from "../tools/tool.js";
import { type Entry, changedTool } from "./entry.js";
import type { Fault } from "./fault.js";
import { narrowInput, refuseOthers } from "./narrow-input.js";
import { narrowOutput } from "./narrow-output.js";
import { bySpecificity, spellings } from "./presets.js";
import type { Override, Overrides } from "./rules.js";

type Changes = Unfrozen<Partial<QualifiedTool>>;

/** The `input` or `output` of an override, with its pattern. */
interface Paths {
  readonly pattern: string;
  readonly paths: readonly string[];
}

function withOutput(tool: QualifiedTool, { pattern, paths }: Paths, report: Report): Changes {
  const { origin, qualifiedName } = tool;
  return {
    // The server's schema for the result no longer describes it.
    ...(origin?.mcp && { origin: { ...origin, mcp: { ...origin.mcp, outputSchema: undefined } } }),
    async call(input, call) {
      // A LangChain tool's artifact is for the application alone.
      const { result, unfit } = narrowOutput(
        await tool.call(input, call),
        paths,
        origin?.settings !== undefined,
      );
      for (const path of unfit) {
        const message = `overrides[${quote(pattern)}].output: ${quote(path)} fits no field in a result of ${qualifiedName}.`;
        report({ code: "unmatched_pattern", name: pattern, message });
      }
      return result;
    },
  };
}

/** The tool, refusing any argument outside `paths` before a rule or a person sees the call. */
function takingOnly(tool: QualifiedTool, paths: readonly string[]): QualifiedTool {
  const { parser } = tool;
  if (parser?.schema !== tool.inputSchema) {
    return changedTool(tool, {
      async call(input, call) {
        refuseOthers(input, paths);
        return tool.call(input, call);
      },
    });
  }
  const parse: typeof parser.parse = async (args, options) => {
    const parsed = await parser.parse(args, options);
    refuseOthers(parsed.args, paths);
    return parsed;
  };
  return changedTool(tool, { parser: { ...parser, parse } });
}

function withInput({ tool, shown, presets }: Entry, { pattern, paths }: Paths) {
  const published = (path: string) => {
    const [whole] = spellings(tool, path);
    return whole === path
      ? path.replace(/[^.]+/g, (key) => spellings(tool, key)[0] as string)
      : (whole as string);
  };
  const filled = presets.map(({ steps }) => steps.map(([key]) => key).join("."));
  const kept = [...paths.map(published), ...filled];
  const { schema, found, required } = narrowInput(shown.inputSchema as Schema, kept);
  const message = `overrides[${quote(pattern)}].input leaves out ${listOf([...required].map(quote), "and")}, which ${tool.qualifiedName} requires. Add it to input, or give it a preset.`;
  const fault: Fault = {
    issue: { code: "unsupported", name: pattern, message },
    withheld: [tool],
    fatal: true,
  };
  return {
    entry: { tool: takingOnly(tool, kept), shown: changedTool(shown, { inputSchema: schema }), presets },
    faults: required.size > 0 ? [fault] : [],
    fitting: paths.filter((path) => found.has(published(path)) || filled.includes(published(path))),
  };
}

function withChanges(entry: Entry, changes: Changes): Entry {
  return {
    tool: changedTool(entry.tool, changes),
    shown: changedTool(entry.shown, changes),
    get presets() {
      return entry.presets;
    },
  };
}

/** Gives the way to apply `overrides` to one pack's entries. `report` hears of `output` paths that fit no result. */
export function compileOverrides(
  overrides: Overrides | undefined,
  report: Report,
): (entries: readonly Entry[]) => { entries: readonly Entry[]; faults: Fault[] } {
  const all = Object.entries<Override>(overrides ?? {})
    .sort(bySpecificity)
    .map(([pattern, override]) => ({ pattern, override, matches: wildcard(pattern) }));

  return (given) => {
    const faults: Fault[] = [];
    /** For each pattern whose `input` was used, the paths that have fit no tool so far. */
    const unfit = new Map<string, readonly string[]>();

    const apply = (entry: Entry): Entry => {
      const { tool } = entry;
      const matching = tool.origin?.signIn ? [] : all.filter(({ matches }) => matches(tool.qualifiedName));
      if (matching.length === 0) return entry;
      const first = (field: keyof Override) => matching.find(({ override }) => override[field] !== undefined);
      const pathsOf = (field: "input" | "output"): Paths | undefined => {
        const { pattern = "", override } = first(field) ?? {};
        return override?.[field] && { pattern, paths: override[field] };
      };
      const traits = (["description", "examples", "preview"] as const).flatMap((field) => {
        const value = first(field)?.override[field];
        return value === undefined ? [] : [[field, value]];
      });
      const [input, output] = [pathsOf("input"), pathsOf("output")];
      const changed = withChanges(entry, {
        ...Object.fromEntries(traits),
        ...(output && withOutput(tool, output, report)),
      });
      if (!input) return changed;
      const narrowed = withInput(changed, input);
      faults.push(...narrowed.faults);
      const left = unfit.get(input.pattern) ?? input.paths;
      unfit.set(
        input.pattern,
        left.filter((path) => !narrowed.fitting.includes(path)),
      );
      return narrowed.entry;
    };

    const entries = all.length === 0 ? given : given.map(apply);
    for (const [pattern, paths] of unfit) {
      for (const path of paths) {
        const message = `overrides[${quote(pattern)}].input: no tool that it matches in ${given[0]?.tool.pack} has the argument ${quote(path)}.`;
        faults.push({ issue: { code: "unmatched_pattern", name: pattern, message }, withheld: [] });
      }
    }
    return { entries, faults };
  };
}
