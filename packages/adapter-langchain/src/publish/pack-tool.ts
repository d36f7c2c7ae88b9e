import {
  CallbackManager,
  type CallbackManagerForToolRun,
  parseCallbackConfigArg,
} from "@langchain/core/callbacks/manager";
import type { ToolCall } from "@langchain/core/messages/tool";
import { ensureConfig, mergeConfigs } from "@langchain/core/runnables";
import { StructuredTool, type ToolRunnableConfig } from "@langchain/core/tools";
import { type JsonSchema, type QualifiedTool, ToolError } from "@namepack/core";
import { argumentExcess, isRecord, isToolResult } from "@namepack/core/internal";
import { OPEN_RUN, type RunOptions, originOf } from "../adopt/origin.js";
import { insideRun } from "./inside-run.js";
import { contentOf, errorMessage, isDirectOutput, resultMessage } from "./messages.js";

/** LangChain goes by `type` alone, and so mistakes arguments that happen to hold `type: "tool_call"`. */
function isToolCall(input: unknown): input is ToolCall {
  return (
    isRecord(input) && input.type === "tool_call" && "args" in input && ("name" in input || "id" in input)
  );
}

/** Callbacks serialise the input, so one that is about to be refused for its size is not handed to them. */
function tracedInput(args: unknown): Record<string, unknown> | string {
  const excess = argumentExcess(args);
  if (excess) return { error: excess };
  return isRecord(args) ? args : JSON.stringify(args ?? {});
}

/** A qualified tool as LangChain knows tools. It opens one run, and the pack does the validating. */
export class PackTool extends StructuredTool {
  static override lc_name(): string {
    return "PackTool";
  }

  override name: string;
  override description: string;
  override schema: StructuredTool["schema"];
  private readonly resolve: (name: string) => QualifiedTool;

  constructor(tool: QualifiedTool, schema: JsonSchema, resolve: (name: string) => QualifiedTool) {
    const settings = originOf(tool)?.langchain();
    super({
      ...settings,
      metadata: { ...settings?.metadata, pack: tool.pack, tool: tool.name, label: tool.label },
    });
    this.name = tool.qualifiedName;
    this.description = tool.description;
    this.schema = schema;
    this.returnDirect = settings?.returnDirect ?? false;
    this.resolve = resolve;
  }

  override async invoke(input: unknown, options?: ToolRunnableConfig): Promise<never> {
    const config: ToolRunnableConfig = ensureConfig(
      this.defaultConfig ? mergeConfigs(this.defaultConfig, options) : options,
    );
    if (isToolCall(input)) config.toolCall = input;
    return this.runOnce(isToolCall(input) ? input.args : input, config) as Promise<never>;
  }

  /**
   * Replaces the base method, which would validate first: it walks and writes to the whole schema
   * at each call, refuses what zod would coerce, and names no field.
   */
  override call(input: unknown, options?: ToolRunnableConfig, tags?: string[]): Promise<never> {
    return this.invoke(input, { tags, ...parseCallbackConfigArg(options) });
  }

  private async runOnce(args: unknown, config: ToolRunnableConfig): Promise<unknown> {
    const { callbacks, tags, metadata, runId, runName = this.name, toolCall } = config;
    const manager = await CallbackManager.configure(
      callbacks,
      this.callbacks,
      tags,
      this.tags,
      metadata,
      this.metadata,
      {
        verbose: this.verbose,
      },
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

    const call = toolCall && { id: toolCall.id, name: this.name };
    let answer: unknown;
    try {
      const output = await this._call(args, manager, config);
      if (isDirectOutput(output)) answer = output;
      else if (call) answer = resultMessage(output, call, this.metadata);
      else answer = isToolResult(output) ? contentOf(output) : output;
    } catch (error) {
      if (!call || !ToolError.isInstance(error) || config.signal?.aborted) {
        await manager?.handleToolError(error);
        throw error;
      }
      answer = errorMessage(error, call, this.metadata);
    }
    await manager?.handleToolEnd(answer);
    return answer;
  }

  protected override _call(
    args: unknown,
    manager: CallbackManagerForToolRun | undefined,
    config: ToolRunnableConfig = {},
  ): Promise<unknown> {
    const tool = this.resolve(this.name);
    const origin = originOf(tool);
    const options: RunOptions = {
      signal: config.signal,
      callId: config.toolCall?.id,
      context: config.context,
    };
    const { name, metadata } = this;
    const call = origin ? { ...options, [OPEN_RUN]: { origin, name, metadata, manager, config } } : options;
    return insideRun(manager, config, () => tool.call(args, call));
  }
}
