import {
  CallbackManager,
  type CallbackManagerForToolRun,
  parseCallbackConfigArg,
} from "@langchain/core/callbacks/manager";
import type { ToolCall } from "@langchain/core/messages/tool";
import { ensureConfig, mergeConfigs } from "@langchain/core/runnables";
import { StructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import {
  type CallOptions,
  type JsonSchema,
  type QualifiedTool,
  ToolError,
  type ToolSource,
  type Toolbox,
} from "@namepack/core";
import {
  type Runtime,
  type Session,
  type ToolCall as Request,
  describeTool,
  isToolbox,
  openSession,
} from "@namepack/core/adapter";
import { argumentExcess, isRecord } from "@namepack/core/internal";
import { openRun, settingsOf, shareRun } from "../adopt/open-run.js";
import type { HumanMessagesOption } from "../conversation/option.js";
import { callId, callKey, nodeOf } from "../langgraph/graph-node.js";
import { inNode } from "../langgraph/in-node.js";
import { checkpointerOf, unexpectedKey } from "../langgraph/private-keys.js";
import {
  type Step,
  messagesFor,
  optionsOf,
  passThrough,
  plainRuntime,
  toolboxRuntime,
} from "../langgraph/runtime.js";
import { UnexpectedError, answerOf } from "./answer.js";
import { errorMessage } from "./messages.js";
import { insideRun, metadataOf, tracedInput, tracer } from "./tool-run.js";

/** Where a published tool's calls go. */
export interface Route extends HumanMessagesOption {
  readonly isToolbox: boolean;
  open(this: void, call: CallOptions, runtime: Runtime): Promise<Session>;
}

export function routeOf(
  source: ToolSource | Toolbox,
  tool: QualifiedTool,
  { humanMessages }: HumanMessagesOption = {},
): Route {
  return {
    humanMessages,
    isToolbox: isToolbox(source) || tool.origin?.toolbox === true,
    open: (call, runtime) => openSession(source, call, runtime),
  };
}

/** What is published of a tool. One that the user lacks has only a name. */
type Published = Pick<QualifiedTool, "qualifiedName"> & Partial<QualifiedTool>;

/** Where in a graph a call is made, and what it is known by there. */
interface Placement extends Step, Pick<Request, "id" | "reply"> {
  readonly key?: string;
}

/** LangChain goes by `type` alone, and so mistakes arguments that happen to hold `type: "tool_call"`. */
function isToolCall(input: unknown): input is ToolCall {
  return (
    isRecord(input) && input.type === "tool_call" && "args" in input && ("name" in input || "id" in input)
  );
}

/** The tools that a reply calls, those inside `tools__call` too. */
function replyOf({ id, tool_calls = [] }: { id?: string; tool_calls?: ToolCall[] }): Request["reply"] {
  return {
    id,
    names: tool_calls.map(({ name, args }) => (name === "tools__call" ? String(args.name) : name)),
  };
}

/** A qualified tool as LangChain knows tools. It opens one run, and the pack does the validating. */
export class PackTool extends StructuredTool {
  static override lc_name(): string {
    return "PackTool";
  }

  override name: string;
  override description: string;
  override schema: StructuredTool["schema"];
  /** Behind a function, so that logging or serialising this shows nothing of the pack. */
  private readonly source: () => { tool: Published; route: Route };

  constructor(tool: Published, schema: JsonSchema, route: Route) {
    const settings = settingsOf(tool);
    super({ ...settings, metadata: { ...settings?.metadata, ...metadataOf(tool) } });
    this.name = tool.qualifiedName;
    this.description = tool.description ? describeTool(tool as QualifiedTool) : this.name;
    this.schema = schema;
    this.returnDirect = settings?.returnDirect ?? false;
    this.source = () => ({ tool, route });
  }

  override async invoke(input: unknown, options?: ToolRunnableConfig): Promise<never> {
    const given: ToolRunnableConfig & { state?: unknown } = ensureConfig(options);
    const config: ToolRunnableConfig = this.defaultConfig
      ? ensureConfig(mergeConfigs(this.defaultConfig, options))
      : given;
    if (isToolCall(input)) config.toolCall = input;
    const { toolCall, signal } = config;
    const args = isToolCall(input) ? input.args : input;

    const { route } = this.source();
    const node = nodeOf(given);
    const messages =
      route.isToolbox || this.source().tool.connection ? messagesFor(node, given.state) : undefined;
    const step = { node, messages, humanMessages: route.humanMessages };
    if (!node) return this.runOnce(args, config, step) as Promise<never>;

    const { key, place } = callKey(node, this.name, argumentExcess(args, route.isToolbox) ?? args, toolCall);
    const reply = toolCall && messages?.findLast(({ type }) => type === "ai");
    const twin = () => [
      this.name,
      args,
      place,
      (node.config.metadata?.langgraph_path as unknown[] | undefined)?.[1],
    ];
    const placement = {
      ...step,
      key,
      id: reply && callId(node, reply, toolCall, twin),
      reply: reply && replyOf(reply),
    };
    if (!route.isToolbox || !checkpointerOf(node.config) || unexpectedKey(node.config))
      return this.runOnce(args, config, placement) as Promise<never>;

    return inNode(node, { key, toolCall, signal }, (task) => {
      const inTask = { ...config, configurable: { ...config.configurable, ...task.configurable } };
      return this.runOnce(args, inTask, { ...placement, task });
    }).catch((error: unknown) => {
      if (!toolCall || !ToolError.isInstance(error) || error instanceof UnexpectedError) throw error;
      return errorMessage(error, toolCall, this.metadata);
    }) as Promise<never>;
  }

  /**
   * Replaces the base method, which would validate first: it walks and writes to the whole schema
   * at each call, refuses what zod would coerce, and names no field.
   */
  override call(input: unknown, options?: ToolRunnableConfig, tags?: string[]): Promise<never> {
    return this.invoke(input, { tags, ...parseCallbackConfigArg(options) });
  }

  private async runOnce(args: unknown, config: ToolRunnableConfig, placement: Placement): Promise<unknown> {
    const { callbacks, tags, metadata, runId, runName = this.name, toolCall } = config;
    const manager = await CallbackManager.configure(
      callbacks,
      this.callbacks,
      tags,
      this.tags,
      metadata,
      this.metadata,
      { verbose: this.verbose },
    )?.handleToolStart(
      this.toJSON(),
      tracedInput(args),
      runId,
      undefined,
      undefined,
      undefined,
      runName,
      toolCall?.id,
    );
    // The id and the name belong to this run, and not to those inside it.
    config.runId = undefined;
    config.runName = undefined;

    let answer: unknown;
    try {
      answer = await this._call(args, manager, config, placement);
    } catch (error) {
      await manager?.handleToolError(error);
      throw error;
    }
    await manager?.handleToolEnd(answer);
    return answer;
  }

  /** Given a tool call it answers with a message, and given bare arguments with the result, or by throwing. */
  protected override _call(
    args: unknown,
    manager: CallbackManagerForToolRun | undefined,
    config: ToolRunnableConfig = {},
    placement: Placement = { node: undefined, messages: undefined },
  ): Promise<unknown> {
    const { tool, route } = this.source();
    const { name, metadata } = this;
    const { node, key, id, reply } = placement;
    const call = config.toolCall && { ...config.toolCall, name };
    const open = openRun(tool, manager, config);
    const progress: CallOptions["progress"] = (update) => void manager?.handleToolEvent(update);
    shareRun(progress, open);
    const options = Object.assign(optionsOf(config, node), {
      callId: call?.id,
      idempotencyKey: key,
      progress,
    });

    return insideRun(manager, config, async () => {
      const runtime: Runtime = {
        ...(route.isToolbox ? await toolboxRuntime(placement) : plainRuntime(node)),
        calling: { name, id: call?.id },
        trace: manager && tracer(manager),
        // The caller gets these exceptions themselves: an adopted tool's, and any where there is no model.
        ...((open || !call) && { onError: () => {} }),
      };
      const session = await route.open(options, runtime);
      return answerOf(await session.call({ name, args, options, id, reply }, runtime), call, open, metadata);
    }).catch(passThrough);
  }
}
