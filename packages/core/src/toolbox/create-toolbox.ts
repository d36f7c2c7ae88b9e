import { throwIfAny } from "../errors/declaration-error.js";
import type { ToolInputs } from "../surface/surface.js";
import type { CallOptions } from "../tools/tool.js";
import type { Source } from "../catalog/rules.js";
import { openToolbox } from "./open-toolbox.js";
import { optionIssues } from "./option-issues.js";
import type { ToolboxOptions } from "./options.js";
import { callFor, userOf } from "./session.js";
import { createSettings } from "./settings.js";
import { createSources } from "../catalog/sources.js";
import type { Toolbox } from "./toolbox.js";

/**
 * Puts tools behind one way of calling: the user's own tools, layers, presets, policy, approval and a
 * budget for results. Throws a `DeclarationError` for a bad option, or a pattern that matches nothing.
 */
export function createToolbox<
  const Sources extends Source<Context> | readonly Source<Context>[],
  Context = unknown,
>(source: Sources, options?: ToolboxOptions<Context, NoInfer<ToolInputs<Sources>>>): Toolbox;
export function createToolbox(source: unknown, options: ToolboxOptions = {}): Toolbox {
  throwIfAny(optionIssues(options));
  const settings = createSettings(options);
  const sources = createSources(
    source,
    {
      options: {
        preset: options.preset,
        overrides: options.overrides,
        alwaysVisible: settings.search?.alwaysVisible ?? [],
        patterns: Object.entries(options.policy ?? {}).map(([pattern, rule]) => ({
          option: "policy",
          pattern,
          restricts: rule !== "allow",
        })),
      },
      report: settings.report,
      hides: (tool) => settings.policy.hides(tool),
    },
    settings.policy.issues,
  );

  const open = async (given: CallOptions, loads: boolean) => {
    const call = callFor(settings, {}, given, userOf(settings, given.context));
    return openToolbox({ settings, opened: call, loads, catalog: await sources.catalogFor(call) });
  };
  return Object.freeze({
    open: (call: CallOptions = {}) => open(call, false),
    forAdapters: {
      search: settings.search,
      adopted: () => sources.staticTools((tool) => tool.origin?.langchain !== undefined),
      openToLoad: (call: CallOptions) => open(call, settings.search?.load !== "dispatch"),
    },
  });
}
