import { digest, isRecord } from "@namepack/core/internal";
import type { ListedTool } from "../../mcp-client.js";

/** The protocol of 2025 wraps an output that is not an object in `{ result }`, and that of 2026 does not. */
function unwrapped(schema: ListedTool["outputSchema"]): unknown {
  const { properties } = schema ?? {};
  return isRecord(properties) && Object.keys(properties).join() === "result" ? properties.result : schema;
}

/** Stands for what a model or an approver is told of a tool. Lock files hold it, so it must never change. */
export function definitionDigest(tool: ListedTool): string {
  const { title, description, inputSchema, outputSchema, annotations } = tool;
  const isHintedReadOnly = annotations?.readOnlyHint === true;
  return digest(
    title ?? annotations?.title,
    description,
    inputSchema,
    unwrapped(outputSchema),
    isHintedReadOnly,
  );
}
