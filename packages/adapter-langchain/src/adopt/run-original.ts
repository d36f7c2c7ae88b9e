import type { CallbackManager, CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { ToolMessage } from "@langchain/core/messages";
import {
  DynamicStructuredTool,
  DynamicTool,
  StructuredTool,
  Tool,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { interopSafeParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { issuesError } from "@namepack/core/internal";
import { isDirectOutput } from "../langgraph/private-keys.js";
import { insideRun } from "../publish/tool-run.js";

/** What is needed of any LangChain tool: made by `tool()`, a subclass, or a runnable's `asTool()`. */
export interface LangChainTool {
  readonly name: string;
  readonly description?: string;
  readonly schema?: unknown;
  invoke(input: never, config?: never): Promise<unknown>;
}

/** What a tool gave: a `ToolMessage` or `Command` of its own making, or content with its artifact. */
export type Outcome =
  { readonly direct: object } | { readonly content: unknown; readonly artifact?: unknown };

type Manager = CallbackManagerForToolRun | undefined;

/** Whether `invoke` and `call` are LangChain's own, so that nothing is lost by going straight to the work. */
export function isPlain(tool: LangChainTool): boolean {
  const same = (owner: object, method: string) => Reflect.get(tool, method) === Reflect.get(owner, method);
  const classes = [StructuredTool, Tool, DynamicTool, DynamicStructuredTool];
  return same(StructuredTool.prototype, "invoke") && classes.some(({ prototype }) => same(prototype, "call"));
}

function isGenerator(value: unknown): value is AsyncGenerator {
  return typeof (value as Partial<AsyncGenerator> | undefined)?.next === "function";
}

/** Reports what a generator yields as progress, and gives what it returns. */
async function drain(
  generator: AsyncGenerator,
  manager: Manager,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  try {
    for (let step = await generator.next(); ; step = await generator.next()) {
      if (step.done) return step.value;
      signal?.throwIfAborted();
      await manager?.handleToolEvent(step.value);
    }
  } finally {
    await generator.return?.(undefined);
  }
}

/** Runs a plain tool's work on input that is already parsed, inside the run that is open. */
export async function runPlain(
  tool: LangChainTool,
  input: unknown,
  manager: Manager,
  config: ToolRunnableConfig,
): Promise<Outcome> {
  const plain = tool as unknown as Pick<StructuredTool, "responseFormat"> & {
    _call(input: unknown, manager: Manager, config: ToolRunnableConfig): unknown;
  };
  const result = await insideRun(manager, config, async () => {
    const started = await plain._call(input, manager, config);
    return isGenerator(started) ? drain(started, manager, config.signal) : started;
  });

  const paired = plain.responseFormat === "content_and_artifact";
  if (paired && !(Array.isArray(result) && result.length === 2)) {
    throw new TypeError(`${tool.name} declares "content_and_artifact", but did not return a pair.`);
  }
  const [content, artifact] = paired ? (result as unknown[]) : [result];
  return isDirectOutput(content) ? { direct: content } : { content, artifact };
}

/** Callbacks under which the tool's own attempt to start a run joins the open one. */
function joining(manager: CallbackManagerForToolRun, tool: LangChainTool): CallbackManager {
  const child = manager.getChild();
  const start = child.handleToolStart.bind(child);
  const ignore = async (): Promise<void> => {};
  const ownId = String(Reflect.get(tool, "lc_id"));
  let joined = false;
  child.copy = () => child;
  child.handleToolStart = async (serialized, ...rest) => {
    if (joined || String(serialized.id) !== ownId) return start(serialized, ...rest);
    joined = true;
    return Object.assign(Object.create(manager), { handleToolEnd: ignore, handleToolError: ignore });
  };
  return child;
}

/** By its fields, since the class may be that of another copy of LangChain. */
function isParsingException(error: unknown): error is Error {
  return (
    error instanceof Error && "output" in error && error.message.includes("did not match expected schema")
  );
}

/** Runs any other tool through its own `invoke`, which may hold logic that must not be skipped. */
export async function runThroughInvoke(
  tool: LangChainTool,
  args: unknown,
  manager: Manager,
  config: ToolRunnableConfig,
): Promise<Outcome> {
  const startsRun = "_call" in tool;
  const callbacks = manager && startsRun ? joining(manager, tool) : (manager?.getChild() ?? config.callbacks);
  try {
    const call = { ...config.toolCall, args, type: "tool_call" };
    const result = await tool.invoke(call as never, { ...config, callbacks } as never);
    if (ToolMessage.isInstance(result) && result.status !== "error") {
      return { content: result.content, artifact: result.artifact };
    }
    return isDirectOutput(result) ? { direct: result } : { content: result };
  } catch (error) {
    // LangChain's own error may name no field, so the schema is asked why.
    if (!isParsingException(error) || !isInteropZodSchema(tool.schema)) throw error;
    const parsed = await interopSafeParseAsync(tool.schema, args);
    throw parsed.success ? error : issuesError(parsed.error.issues);
  }
}
