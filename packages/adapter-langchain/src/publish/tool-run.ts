import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { type RunnableConfig, ensureConfig, pickRunnableConfigKeys } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton as provider } from "@langchain/core/singletons";
import { type QualifiedTool, ToolError } from "@namepack/core";
import type { Runtime } from "@namepack/core/adapter";
import { argumentExcess, isRecord } from "@namepack/core/internal";
import { isBubbleUp } from "../langgraph/private-keys.js";

type Manager = CallbackManagerForToolRun | undefined;

export function metadataOf({ pack, name, label }: Partial<QualifiedTool>): Record<string, unknown> {
  return { pack, tool: name, label };
}

/** Callbacks serialise the input, so one that is about to be refused for its size is not handed to them. */
export function tracedInput(args: unknown): Record<string, unknown> | string {
  const excess = argumentExcess(args);
  if (excess) return { error: excess };
  return isRecord(args) ? args : JSON.stringify(args ?? {});
}

/** Runs `work` so that whatever it invokes finds the tool's run as its parent, and `interrupt()` finds its graph. */
export function insideRun<T>(
  manager: Manager,
  config: RunnableConfig & { writer?: unknown },
  work: () => T,
): T {
  const callbacks = manager?.getChild() ?? config.callbacks;
  return provider.runWithConfig(
    { ...pickRunnableConfigKeys({ ...config, callbacks }), writer: config.writer },
    work,
  );
}

/** Shows a call that a script or `tools__call` makes as a run of its own, inside the open one. */
export function tracer(outer: CallbackManagerForToolRun): NonNullable<Runtime["trace"]> {
  return async (tool, args, work) => {
    const callbacks = outer.getChild();
    callbacks.addMetadata(metadataOf(tool), false);
    const serialized = { lc: 1, type: "not_implemented" as const, id: ["namepack", tool.qualifiedName] };
    const none = undefined;
    const manager = await callbacks.handleToolStart(
      serialized,
      tracedInput(args),
      none,
      none,
      none,
      none,
      tool.qualifiedName,
    );
    try {
      const output = await insideRun(manager, ensureConfig(), work);
      await manager.handleToolEnd(output);
      return output;
    } catch (error) {
      await manager.handleToolError(
        error instanceof Error && !ToolError.isInstance(error) && !isBubbleUp(error)
          ? new Error("an unexpected error occurred.")
          : error,
      );
      throw error;
    }
  };
}
