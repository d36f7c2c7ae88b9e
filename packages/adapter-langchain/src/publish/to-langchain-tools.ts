import type { StructuredTool } from "@langchain/core/tools";
import { type QualifiedName, type ToolSource, type Toolbox, createSurface } from "@namepack/core";
import { type SchemaOptions, isToolbox, offeredTools, schemaPublisher } from "@namepack/core/adapter";
import { throwIfAny, unknownOptions } from "@namepack/core/internal";
import { type HumanMessagesOption, humanMessagesIssues } from "../conversation/option.js";
import { PackTool, routeOf } from "./pack-tool.js";

export interface ToLangChainOptions extends SchemaOptions, HumanMessagesOption {}

/**
 * One `StructuredTool` for each tool of `source`, named `<pack>__<tool>`, for `createAgent`,
 * `ToolNode` or `bindTools`. Given a tool call, each answers a `ToolError` with an error message;
 * given bare arguments, it throws it.
 */
export function toLangChainTools<const Source extends ToolSource>(
  source: Source,
  options?: ToLangChainOptions,
): (StructuredTool & { name: QualifiedName<Source> })[];
/** A toolbox is opened at each call, for that run's user. Its sources must all be static. */
export function toLangChainTools(toolbox: Toolbox, options?: ToLangChainOptions): StructuredTool[];
export function toLangChainTools(
  given: ToolSource | Toolbox,
  options: ToLangChainOptions = {},
): StructuredTool[] {
  throwIfAny([...unknownOptions(options, ["schema", "humanMessages"]), ...humanMessagesIssues(options)]);
  const publish = schemaPublisher(options);
  const source = isToolbox(given) ? given : createSurface(given);
  return offeredTools(source).map(
    (tool) => new PackTool(tool, publish(tool.inputSchema), routeOf(source, tool, options)),
  );
}
