import {
  type DeclarationIssue,
  type Pattern,
  type QualifiedName,
  type QualifiedTool,
  type ToolSource,
  type Toolbox,
  createSurface,
} from "@namepack/core";
import {
  type SchemaOptions,
  isOpenToolbox,
  isToolbox,
  plainSession,
  schemaPublisher,
} from "@namepack/core/adapter";
import { matchPatterns, quote, throwIfAny, unknownOptions } from "@namepack/core/internal";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { settingsOf } from "../adopt/open-run.js";
import { type HumanMessagesOption, humanMessagesIssues } from "../conversation/option.js";
import type { LoadOption } from "../loading/load-tools.js";
import { callModel, tooMany } from "./model-call.js";
import { routeCall } from "./route-call.js";
import { modelStep } from "./model-step.js";
import { type ViewSource, toolViews } from "./tool-views.js";

export interface PackMiddlewareOptions<Name extends string = string>
  extends SchemaOptions,
    HumanMessagesOption {
  /** Starts the model with `tools__search`, and offers other tools once it has found them. */
  readonly search?: boolean;
  /** With `search`, the tools that are offered from the start. */
  readonly alwaysVisible?: readonly Pattern<Name>[];
  /** With `search`, how a found tool reaches the model. `auto` is `native` for a model that is known to take it. */
  readonly load?: "auto" | "native" | "append";
  /** The most tools in one request, the agent's own included. 128 by default, which is OpenAI's limit. */
  readonly maxTools?: number;
  /**
   * `message`, the default, answers a tool's exception with an error message, as an agent with no
   * middleware does. `throw` leaves exceptions to the application's own middleware.
   */
  readonly toolErrors?: "message" | "throw";
}

const SEARCH_OPTIONS = ["search", "alwaysVisible", "load"] as const;
const DEFAULT_MAX_TOOLS = 128;

function optionIssues(options: PackMiddlewareOptions, isToolboxGiven: boolean): DeclarationIssue[] {
  const issues = [
    ...unknownOptions(options, [...SEARCH_OPTIONS, "maxTools", "toolErrors", "schema", "humanMessages"]),
    ...humanMessagesIssues(options),
  ];
  const refuse = (name: string, message: string) => issues.push({ code: "unsupported", name, message });
  const { toolErrors = "message", load = "auto", maxTools = DEFAULT_MAX_TOOLS, search } = options;
  if (toolErrors !== "message" && toolErrors !== "throw")
    refuse("toolErrors", `toolErrors is ${quote(toolErrors)}. Use "message" or "throw".`);
  if (!(maxTools >= 1)) refuse("maxTools", "maxTools must be a positive number, or Infinity.");
  if (isToolboxGiven) {
    for (const name of SEARCH_OPTIONS.filter((each) => options[each] !== undefined))
      refuse(
        name,
        `packMiddleware: give ${name} to the toolbox, as in createToolbox(source, { search: { alwaysVisible, load } }).`,
      );
    return issues;
  }
  if (!["auto", "native", "append"].includes(load))
    refuse("load", `load is ${quote(load)}. Use "auto", "native" or "append". Dispatch needs a toolbox.`);
  if (typeof search === "object" && search !== null)
    refuse(
      "search",
      "search is true or false here. For its options, use createToolbox(source, { search: { limit } }).",
    );
  return issues;
}

type SetUp = Pick<ViewSource, "open" | "isToolbox" | "registered"> & {
  readonly load: LoadOption | undefined;
};

const returnsDirectly = (tool: QualifiedTool): boolean => settingsOf(tool)?.returnDirect === true;

/** Where each step gets its session, and how found tools are loaded, if there is a search. */
function setUp(source: ToolSource | Toolbox, options: PackMiddlewareOptions): SetUp {
  if (isToolbox(source) || isOpenToolbox(source)) {
    throwIfAny(optionIssues(options, true));
    // An open one has settled on dispatch, if it searches at all.
    const [tools, search] = isToolbox(source)
      ? [source.declared.tools(), source.declared.search]
      : [source.offered];
    const open: SetUp["open"] = (call, runtime) => source.session(call, runtime);
    return {
      open,
      isToolbox: true,
      registered: tools.filter(returnsDirectly),
      load: search && (search.load ?? "auto"),
    };
  }
  const { search = false, alwaysVisible = [], load = "auto", maxTools = DEFAULT_MAX_TOOLS } = options;
  const surface = createSurface<ToolSource>(source);
  const issues = optionIssues(options, false);
  const pinned = [...matchPatterns("alwaysVisible", alwaysVisible, surface.tools, issues)];
  // With search there must be room for the search tool, and for one that it finds.
  throwIfAny([...issues, ...tooMany(search ? pinned.length + 2 : surface.tools.length, maxTools, search)]);
  const session = plainSession(surface, search ? pinned : undefined);
  const registered = [...new Set([...session.offered, ...surface.tools.filter(returnsDirectly)])];
  return { open: async () => session, isToolbox: false, registered, load: search ? load : undefined };
}

/**
 * Gives a `createAgent` the tools of `source`, and routes each call by splitting its name. A toolbox is opened for
 * each step and each call. List this after any middleware that changes the model, and before any that retries tools.
 */
export function packMiddleware(
  toolbox: Toolbox,
  options?: Omit<PackMiddlewareOptions, "search" | "alwaysVisible" | "load">,
): AgentMiddleware<undefined, undefined, unknown>;
export function packMiddleware<const Source extends ToolSource>(
  source: Source,
  options?: PackMiddlewareOptions<QualifiedName<Source>>,
): AgentMiddleware<undefined, undefined, unknown>;
export function packMiddleware(
  source: ToolSource | Toolbox,
  options: PackMiddlewareOptions = {},
): AgentMiddleware<undefined, undefined, unknown> {
  const { load, ...setting } = setUp(source, options);
  const views = toolViews({
    ...setting,
    publish: schemaPublisher(options),
    humanMessages: options.humanMessages,
  });
  return createMiddleware({
    name: "PackMiddleware",
    tools: [...views.registered],
    wrapModelCall: modelStep(views, callModel(views, load, options.maxTools ?? DEFAULT_MAX_TOOLS)),
    wrapToolCall: routeCall(views, setting.isToolbox, options.toolErrors),
  });
}
