import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { type InteropZodType, interopSafeParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import type { InputSchema } from "@namepack/core";

function jsonSchemaOf(schema: InteropZodType): Record<string, unknown> {
  const own = (
    schema as { "~standard"?: { jsonSchema?: { input(options: object): Record<string, unknown> } } }
  )["~standard"];
  return (
    own?.jsonSchema?.input({ target: "draft-2020-12" }) ?? (toJsonSchema(schema) as Record<string, unknown>)
  );
}

async function parse(schema: InteropZodType, input: unknown) {
  const result = await interopSafeParseAsync(schema, input);
  return result.success ? { value: result.data } : { issues: result.error.issues };
}

/**
 * A LangChain tool's schema as a pack takes it, whichever zod made it. A zod schema's transforms must
 * run once: if the tool will parse its input itself, the pack only publishes the schema.
 */
export function inputSchemaOf(schema: unknown, parsesItself: boolean): InputSchema {
  if (!isInteropZodSchema(schema)) return schema as InputSchema;
  const jsonSchema = () => jsonSchemaOf(schema);
  return {
    "~standard": {
      version: 1,
      vendor: "langchain",
      validate: (value: unknown) => (parsesItself ? { value } : parse(schema, value)),
      jsonSchema: { input: jsonSchema, output: jsonSchema },
    },
  };
}
