import type { StructuredTool } from "@langchain/core/tools";
import {
  type DeclarationIssue,
  type QualifiedName,
  type QualifiedTool,
  type ToolSource,
  createSurface,
} from "@namepack/core";
import {
  type Pattern,
  type SchemaOptions,
  matchPatterns,
  quote,
  schemaPublisher,
  throwIfAny,
  unknownOptions,
  unknownTool,
} from "@namepack/core/internal";
import { type AgentMiddleware, ProviderStrategy, createMiddleware } from "langchain";
import { originOf } from "../adopt/origin.js";
import { errorMessage } from "../publish/messages.js";
import { PackTool } from "../publish/pack-tool.js";
import { exceptionMessage, mustPassThrough, toolsListedForUnknownName } from "./answer-errors.js";
import { legalHistory } from "./legal-history.js";
import { loadedTools } from "./loaded-tools.js";
import { SEARCH_NAME, searchTool } from "./search-tool.js";

export interface PackMiddlewareOptions<Name extends string = string> extends SchemaOptions {
  /** Starts the model with `tools__search`, and offers other tools once it has found them. */
  readonly search?: boolean;
  /** With `search`, the tools that are offered from the start. */
  readonly alwaysVisible?: readonly Pattern<Name>[];
  /**
   * `message`, the default, answers a tool's exception with an error message, as an agent with no
   * middleware does. `throw` leaves exceptions to the application's own middleware.
   */
  readonly toolErrors?: "message" | "throw";
}

/** OpenAI refuses a request with more. */
const MAX_OFFERED = 128;

function tooMany(count: number, search: boolean): DeclarationIssue[] {
  if (count <= MAX_OFFERED) return [];
  const mend = search
    ? "Leave room for what a search finds: shorten alwaysVisible, or move the agent's own tools into a pack."
    : "Turn on `search: true`, or narrow the surface with select.";
  const message = `packMiddleware: a request would hold ${count} tools, and the limit is ${MAX_OFFERED}. ${mend}`;
  return [{ code: "limit_exceeded", name: "", message }];
}

function nameTaken(name: string): DeclarationIssue {
  const message = `packMiddleware publishes ${name}, and so does one of the agent's own tools. Rename that tool, or give it to the agent only once.`;
  return { code: "duplicate_name", name, message };
}

function optionIssues(options: PackMiddlewareOptions): DeclarationIssue[] {
  const issues = unknownOptions(options, ["search", "alwaysVisible", "toolErrors", "schema"]);
  const { toolErrors = "message" } = options;
  if (toolErrors === "message" || toolErrors === "throw") return issues;
  return [
    ...issues,
    {
      code: "unsupported",
      name: "toolErrors",
      message: `toolErrors is ${quote(toolErrors)}. Use "message" or "throw".`,
    },
  ];
}

/** A client tool's name, or that of a provider's own tool if it has one. */
function nameOf(tool: object): string {
  return "name" in tool && typeof tool.name === "string" ? tool.name : "";
}

/**
 * Gives a `createAgent` the tools of `source`, and routes each call by splitting its name.
 * List it before any retry middleware.
 */
export function packMiddleware<const Source extends ToolSource>(
  source: Source,
  options: PackMiddlewareOptions<QualifiedName<Source>> = {},
): AgentMiddleware<undefined, undefined, unknown> {
  const { search = false, alwaysVisible = [], toolErrors } = options;
  const surface = createSurface<ToolSource>(source);
  const publish = schemaPublisher(options);
  const issues = optionIssues(options);
  const pinned = matchPatterns("alwaysVisible", alwaysVisible, surface.tools, issues);
  // With search there must be room for the search tool, and for one that it finds.
  throwIfAny([...issues, ...tooMany(search ? pinned.size + 2 : surface.tools.length, search)]);

  const searcher = search ? [searchTool(surface)] : [];
  const names = new Set([...searcher, ...surface.tools].map((tool) => tool.qualifiedName));
  const resolve = (name: string): QualifiedTool =>
    (name === SEARCH_NAME && searcher[0]) || surface.resolve(name);
  const made = new Map<string, StructuredTool>();
  const toolNamed = (name: string): StructuredTool => {
    if (!made.has(name)) {
      const tool = resolve(name);
      made.set(name, new PackTool(tool, publish(tool.inputSchema), resolve));
    }
    return made.get(name) as StructuredTool;
  };

  const visible = new Set(
    (search ? [...searcher, ...pinned] : surface.tools).map((tool) => tool.qualifiedName),
  );
  // The agent honours `returnDirect` only on tools that are registered, so these are, and are hidden until found.
  const direct = surface.tools
    .filter((tool) => originOf(tool)?.langchain().returnDirect)
    .map((tool) => tool.qualifiedName);
  const loadable = (name: string) => names.has(name) && !visible.has(name);

  return createMiddleware({
    name: "PackMiddleware",
    tools: [...new Set([...visible, ...direct])].map(toolNamed),

    wrapModelCall(request, handler) {
      const rivals = request.tools.filter(
        (tool) => names.has(nameOf(tool)) && tool !== made.get(nameOf(tool)),
      );
      const kept = request.tools.filter((tool) => !loadable(nameOf(tool)));
      // A structured response may be asked for through tools as well.
      const formats = [request.responseFormat ?? []].flat();
      const taken = kept.length + formats.filter((format) => !(format instanceof ProviderStrategy)).length;
      throwIfAny([...rivals.map(nameOf).map(nameTaken), ...tooMany(search ? taken + 1 : taken, search)]);

      const loaded = search ? loadedTools(request.state.messages, MAX_OFFERED - taken, loadable) : [];
      const isTool = (name: string) => names.has(name) || kept.some((tool) => nameOf(tool) === name);
      return handler({
        ...request,
        tools: [...kept, ...loaded.map(toolNamed)],
        messages: legalHistory(request.messages, isTool),
      });
    },

    async wrapToolCall(request, handler) {
      const { toolCall } = request;
      const tool = request.tool ?? (names.has(toolCall.name) ? toolNamed(toolCall.name) : undefined);
      try {
        // An unknown name goes on as it is, since a later middleware may own that tool.
        const result = await handler({ ...request, tool });
        const listed = tool ? undefined : toolsListedForUnknownName(result, toolCall.name);
        return listed
          ? errorMessage(unknownTool(toolCall.name, new Set([...names, ...listed])), toolCall)
          : result;
      } catch (error) {
        if (toolErrors === "throw" || mustPassThrough(error, request.runtime.signal)) throw error;
        return exceptionMessage(error, toolCall);
      }
    },
  });
}
