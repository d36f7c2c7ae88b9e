import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import type { StructuredTool, ToolRunnableConfig } from "@langchain/core/tools";
import type { CallOptions, QualifiedTool, Tool } from "@namepack/core";
import type { Outcome } from "./run-original.js";

/** The settings of an adopted tool that its published stand-in takes over. */
export type Settings = Partial<
  Pick<
    StructuredTool,
    "returnDirect" | "metadata" | "tags" | "callbacks" | "extras" | "defaultConfig" | "verbose"
  >
>;

export function settingsOf(tool: Pick<Tool, "origin">): Settings | undefined {
  return tool.origin?.settings?.();
}

/** The run that LangChain has open for a call, which the adopted tool carries on rather than start its own. */
export interface OpenRun {
  /** Whose run it is. Another adopted tool that is handed the same options starts its own. */
  readonly settings: Settings;
  readonly name: string;
  readonly manager: CallbackManagerForToolRun | undefined;
  readonly config: ToolRunnableConfig;
  /** What the original gave last, and the result or error that stood for it on the way back. */
  last?: { readonly outcome: Outcome; readonly standIn: unknown };
}

export function openRun(
  tool: Pick<QualifiedTool, "origin" | "qualifiedName">,
  manager: OpenRun["manager"],
  config: ToolRunnableConfig,
): OpenRun | undefined {
  const settings = settingsOf(tool);
  return settings && { settings, name: tool.qualifiedName, manager, config };
}

/** By the call's `progress`, which reports to that very run, and reaches the tool through every layer and wrapper. */
const openRuns = new WeakMap<object, OpenRun>();

export function shareRun(progress: object, open: OpenRun | undefined): void {
  if (open) openRuns.set(progress, open);
}

/** The open run, if it is that of the tool with these settings. */
export function ownRun({ progress }: CallOptions, settings: Settings): OpenRun | undefined {
  const open = progress && openRuns.get(progress);
  return open?.settings === settings ? open : undefined;
}
