import { DeclarationError, type QualifiedName, type ToolSource, createSurface } from "@namepack/core";
import { type SchemaOptions, describeTool, offeredTools, schemaPublisher } from "@namepack/core/adapter";
import { quote, throwIfAny, unknownOptions } from "@namepack/core/internal";
import type { ChatTool, ResponsesTool } from "./wire.js";

type Api = "chat" | "responses";
type Definition<For extends Api, Name extends string> = For extends "chat"
  ? ChatTool<Name>
  : ResponsesTool<Name>;

/** The `tools` of a request to Chat Completions, or with `api: "responses"` to the Responses API. */
export function toOpenAITools<const Source extends ToolSource, For extends Api = "chat">(
  source: Source,
  options?: SchemaOptions & { readonly api?: For },
): Definition<NoInfer<For>, QualifiedName<Source>>[];
export function toOpenAITools(
  source: ToolSource,
  options: SchemaOptions & { readonly api?: Api } = {},
): (ChatTool | ResponsesTool)[] {
  throwIfAny(unknownOptions(options, ["api", "schema"]));
  const { api = "chat" } = options;
  if (api !== "chat" && api !== "responses") {
    const message = `${quote(api)} is not one of OpenAI's APIs. Use "chat" or "responses".`;
    throw new DeclarationError([{ code: "unsupported", name: String(api), message }]);
  }
  const publish = schemaPublisher(options);
  return offeredTools(createSurface(source)).map((tool) => {
    const definition = {
      name: tool.qualifiedName,
      description: describeTool(tool),
      parameters: publish(tool.inputSchema),
      // Responses tries strict mode when the flag is left out, and that makes every field required.
      strict: false as const,
    };
    return api === "chat" ? { type: "function", function: definition } : { type: "function", ...definition };
  });
}
