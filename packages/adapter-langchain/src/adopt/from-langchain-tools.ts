import { ensureConfig, mergeConfigs } from "@langchain/core/runnables";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import {
  type AdoptOptions,
  type DeclarationIssue,
  type ForeignTool,
  type Pack,
  ToolError,
  adoptPack,
} from "@namepack/core";
import { isRecord, quote, throwIfAny, unknownOptions } from "@namepack/core/internal";
import { inputSchemaOf } from "./input-schema.js";
import { type Settings, ownRun } from "./open-run.js";
import { standInFor, toCoreResult } from "./outcomes.js";
import { type LangChainTool, isPlain, runPlain, runThroughInvoke } from "./run-original.js";

export interface FromLangChainOptions<Key extends string = string> extends AdoptOptions<Key> {
  /**
   * Judges which tools change nothing. `name` is the original's; `hint` is what an MCP server says
   * of it, which is not believed unless this says so.
   */
  readonly readOnly?: (tool: { name: string; hint: boolean }) => boolean;
}

function readSettings(tool: LangChainTool): { settings: Settings; timeoutMs: number | undefined } {
  const { returnDirect, metadata, tags, callbacks, extras, verbose, defaultConfig } = tool as Settings;
  // The pack enforces the time-out, for subclasses too. The MCP adapters read its length from the metadata.
  const { timeout: timeoutMs, ...rest } = defaultConfig ?? {};
  const config =
    timeoutMs === undefined ? defaultConfig : { ...rest, metadata: { timeoutMs, ...rest.metadata } };
  return {
    settings: { returnDirect, metadata, tags, callbacks, extras, verbose, defaultConfig: config },
    timeoutMs,
  };
}

function foreignTool(tool: LangChainTool, { readOnly }: FromLangChainOptions): ForeignTool {
  const { settings, timeoutMs } = readSettings(tool);
  const annotations = isRecord(settings.metadata?.annotations) ? settings.metadata.annotations : {};
  const plain = isPlain(tool);
  const run = plain ? runPlain : runThroughInvoke;
  return {
    origin: { settings: () => settings },
    name: tool.name,
    description: tool.description,
    title: typeof annotations.title === "string" ? annotations.title : undefined,
    readOnly: readOnly?.({ name: tool.name, hint: annotations.readOnlyHint === true }),
    timeoutMs,
    inputSchema: inputSchemaOf(tool.schema, !plain),
    async call(input, options) {
      const { signal, context, callId } = options;
      // Outside a tool call, LangChain would drop the artifact and throw an MCP server's error.
      const toolCall = { type: "tool_call", id: callId ?? "call", name: tool.name, args: input } as const;
      const open = ownRun(options, settings);
      if (!open) {
        const config: ToolRunnableConfig = { signal, context, toolCall };
        return toCoreResult(
          await run(tool, input, undefined, ensureConfig(mergeConfigs(settings.defaultConfig, config))),
        );
      }
      const { config, manager, name } = open;
      const given = config.toolCall && { ...config.toolCall, name };
      const inner = { ...config, signal, context, toolCall: plain || given?.id ? given : toolCall };
      const outcome = await run(tool, input, manager, inner);
      const standIn = standInFor(outcome, callId);
      open.last = { outcome, standIn };
      if (ToolError.isInstance(standIn)) throw standIn;
      return standIn;
    },
  };
}

function refusal(tool: LangChainTool, key: string): DeclarationIssue | undefined {
  const runnable = typeof tool?.invoke === "function";
  if (runnable && !(tool as Settings).extras?.providerToolDefinition) return undefined;
  const name = typeof tool?.name === "string" ? tool.name : "";
  const problem = runnable
    ? "is defined by a provider, which fixes its name"
    : "is not a tool that LangChain can invoke";
  return {
    code: "unsupported",
    name,
    message: `${key}: ${quote(name)} ${problem}. Give it to the agent directly.`,
  };
}

function optionIssues(options: FromLangChainOptions): DeclarationIssue[] {
  const issues = unknownOptions(options, [
    "key",
    "title",
    "id",
    "provider",
    "description",
    "readOnly",
    "rename",
    "hostPrefix",
    "onSkip",
  ]);
  if (options?.readOnly === undefined || typeof options.readOnly === "function") return issues;
  const message = "readOnly must be a function that judges each tool, such as ({ hint }) => hint.";
  return [...issues, { code: "unsupported", name: "readOnly", message }];
}

/**
 * Makes a pack of LangChain tools, which are left unchanged. Published again, they keep their
 * artifacts, `Command`s, interrupts, progress and `returnDirect`, and show as one run.
 */
export function fromLangChainTools<const Key extends string>(
  tools: Iterable<LangChainTool>,
  options: FromLangChainOptions<Key>,
): Pack<Key> {
  throwIfAny(optionIssues(options));
  const { key, onSkip } = options;
  if (typeof tools?.[Symbol.iterator] !== "function") {
    const message = `${key}: expected a list of LangChain tools, got ${quote(tools)}. Is the server's name right, and the promise awaited?`;
    throwIfAny([{ code: "unsupported", name: key, message }]);
  }
  const issues: DeclarationIssue[] = [];
  const foreign: ForeignTool[] = [];
  for (const tool of tools) {
    const issue = refusal(tool, key);
    if (issue) issues.push(issue);
    else foreign.push(foreignTool(tool, options));
  }
  const pack = adoptPack({
    ...options,
    tools: foreign,
    onSkip: onSkip ?? (issues.length > 0 ? (issue) => issues.push(issue) : undefined),
  });
  if (!onSkip) throwIfAny(issues);
  for (const issue of issues) onSkip?.(issue);
  return pack;
}
