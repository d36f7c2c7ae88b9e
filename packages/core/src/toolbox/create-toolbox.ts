import type { Scope, Settings } from "../call/call.js";
import { type Visit, authorizeCaller, optionsFor } from "../call/caller.js";
import type { CatalogOptions, Source } from "../catalog/rules.js";
import { createSources } from "../catalog/sources.js";
import { storeJournals } from "../durable/store-journal.js";
import { throwIfAny } from "../errors/declaration-error.js";
import { reporter } from "../errors/report.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { createLimits } from "../policy/limits.js";
import type { KnownKeys, Verdict } from "../policy/rule.js";
import { compilePolicy } from "../policy/rules.js";
import { resultSettings } from "../results/settings.js";
import { createFinder } from "../search/finder.js";
import { wildcard } from "../surface/patterns.js";
import type { AllKnown, QualifiedTool, Selection, ToolInputs } from "../surface/surface.js";
import { randomKey } from "../tools/digest.js";
import type { CallOptions } from "../tools/tool.js";
import { openToolbox } from "./open-toolbox.js";
import { optionIssues } from "./option-issues.js";
import type { ToolboxOptions } from "./options.js";
import { offeredIn, sessionOf, visitOf } from "./session.js";
import type { OpenToolbox, Toolbox } from "./toolbox.js";

function settingsOf(options: ToolboxOptions): Settings {
  const report = reporter(options.onIssue);
  const search = options.search === true ? {} : options.search || undefined;
  return {
    ...resultSettings(options, report),
    options,
    policy: compilePolicy(options.policy, options.otherwise, report),
    limits: createLimits(options.limits, options.store, report),
    search,
    find: createFinder(search ?? {}, report),
    withJournal: storeJournals(report),
  };
}

function patternsOf(
  { options, limits }: Settings,
  selections: readonly Selection[],
): CatalogOptions["patterns"] {
  const named = (option: string, patterns: readonly string[] = [], restricts = true) =>
    patterns.map((pattern) => ({ option, pattern, restricts }));
  return [
    ...Object.entries(options.policy ?? {}).flatMap(([pattern, rule]) =>
      named("policy", [pattern], rule !== "allow"),
    ),
    ...named("limits", limits.patterns),
    ...selections.flatMap(({ include, exclude }) => [
      ...named("include", include, false),
      ...named("exclude", exclude),
    ]),
  ];
}

function selector({ include, exclude = [], readOnly }: Selection): (tool: QualifiedTool) => boolean {
  const [included, excluded] = [include ?? ["*"], exclude].map((patterns) => patterns.map(wildcard));
  return ({ qualifiedName: name, readOnly: isRead }) =>
    included?.some((matches) => matches(name)) === true &&
    !excluded?.some((matches) => matches(name)) &&
    (isRead || !readOnly);
}

function toolboxOf(source: unknown, settings: Settings, selections: readonly Selection[]): Toolbox {
  const { options, policy, search, report } = settings;
  const { preset, overrides } = options;
  const selectors = selections.map(selector);
  const sources = createSources(
    source,
    {
      options: {
        preset,
        overrides,
        alwaysVisible: search?.alwaysVisible ?? [],
        patterns: patternsOf(settings, selections),
      },
      report,
      hides: (tool) =>
        policy.hides(tool) || !(tool.origin?.signIn || selectors.every((selects) => selects(tool))),
    },
    policy.issues,
  );

  async function scopeFor(call: CallOptions, visit: Visit, loads: boolean): Promise<Scope> {
    const opened = optionsFor(settings, {}, call, visit);
    return { settings, id: randomKey(), opened, loads, catalog: await sources.catalogFor(opened) };
  }

  const toolbox: Toolbox = {
    open: async (call = {}) =>
      openToolbox(await scopeFor(call, await authorizeCaller(settings, call, {}), false)),
    select(selection) {
      throwIfAny(unknownOptions(selection, ["include", "exclude", "readOnly"]));
      return toolboxOf(source, settings, [...selections, selection]);
    },
    async session(call, runtime) {
      const visit = await visitOf(settings, call, runtime);
      const scope = await scopeFor(call, visit, runtime.loadsTools === true && search?.load !== "dispatch");
      let open: OpenToolbox | undefined;
      return sessionOf(scope, () => (open ??= openToolbox(scope)), visit, call, runtime);
    },
    declared: {
      search,
      tools: () => sources.staticTools(),
      offered: () =>
        sources.fixed && offeredIn({ settings, id: "", opened: {}, loads: false, catalog: sources.fixed }),
    },
  };
  return Object.freeze(toolbox);
}

/**
 * Puts tools behind one way of calling: the user's own tools, layers, presets, policy, approval, limits and a
 * budget for results. Throws a `DeclarationError` for a bad option, or a pattern that matches nothing.
 */
export function createToolbox<
  const Sources extends Source<Context> | readonly Source<Context>[],
  Context = unknown,
  Keys extends string = string,
>(
  source: Sources,
  options?: ToolboxOptions<Context, NoInfer<ToolInputs<Sources>>> & {
    readonly policy?: Record<Keys, Verdict | object>;
  } & NoInfer<KnownKeys<Keys, ToolInputs<Sources>, AllKnown<Sources>>>,
): Toolbox;
export function createToolbox(source: unknown, options: ToolboxOptions = {}): Toolbox {
  throwIfAny(optionIssues(options));
  return toolboxOf(source, settingsOf(options), []);
}
