import {
  type CallOptions,
  DeclarationError,
  type ForeignTool,
  type JsonSchema,
  defineTool,
} from "@namepack/core";
import { isRecord, longIntegers } from "@namepack/core/internal";
import type { ListedTool } from "./mcp-client.js";
import type { McpOrigin } from "./origin.js";

/** Says which tools change nothing, given upstream's name and hint. */
export type ReadOnlyRule = (tool: { readonly name: string; readonly hint: boolean }) => boolean;

export type CallListed = (
  listed: ListedTool,
  input: Record<string, unknown>,
  call: CallOptions,
) => Promise<unknown>;

/** A host compiles every output schema in a list, so one broken schema would cost it all our tools. */
function isSound(schema: unknown): schema is Record<string, unknown> {
  return portableForm(schema) !== undefined;
}

/** The schema as a model would be shown it, or nothing if it cannot be published. */
export function portableForm(schema: unknown): JsonSchema | undefined {
  if (!isRecord(schema) || schema.type !== "object") return undefined;
  try {
    return defineTool({ name: "trial", description: "", input: schema, execute: () => null }).inputSchema;
  } catch (error) {
    if (DeclarationError.isInstance(error)) return undefined;
    throw error;
  }
}

export function isReadOnly({ name, annotations }: ListedTool, rule: ReadOnlyRule | undefined): boolean {
  return rule?.({ name, hint: annotations?.readOnlyHint === true }) === true;
}

export function foreignTool(
  listed: ListedTool,
  rule: ReadOnlyRule | undefined,
  call: CallListed,
): ForeignTool {
  const { name, annotations, outputSchema, icons, _meta } = listed as ListedTool & McpOrigin;
  const mcp: McpOrigin = {
    ...(isSound(outputSchema) && { outputSchema }),
    ...(isRecord(annotations) && { annotations }),
    ...(Array.isArray(icons) && { icons }),
    ...(isRecord(_meta) && { _meta }),
    ...(rule && { trusted: true }),
  };
  return {
    name,
    title: listed.title ?? annotations?.title,
    description: listed.description,
    inputSchema: listed.inputSchema ?? {},
    readOnly: isReadOnly(listed, rule),
    origin: { mcp },
    async call(input, options) {
      longIntegers.refuseRounded(input);
      return call(listed, input, options);
    },
  };
}
