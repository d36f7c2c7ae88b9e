import type { JsonSchema } from "@namepack/core";
import { schemaPublisher } from "@namepack/core/adapter";
import { wellFormed } from "@namepack/core/internal";
import type { ModelFacts } from "./identify-model.js";

const inline = schemaPublisher({ schema: "inline" });
/** By the published schema: its inline form, which is the same object if it was inline already. */
const inlined = new WeakMap<JsonSchema, JsonSchema>();

function inlineOnce(schema: JsonSchema): JsonSchema {
  let form = inlined.get(schema);
  if (!form) {
    form = inline(schema);
    if (JSON.stringify(form) === JSON.stringify(schema)) form = schema;
    inlined.set(schema, form);
  }
  return form;
}

/**
 * A published tool as the model's provider takes it. One that must change goes as a plain definition, since an agent
 * refuses a second tool under a registered name. Its calls are routed by name all the same.
 */
export function toolFor(tool: object, { provider }: ModelFacts): object {
  const given = tool as { name: string; description: string; schema?: JsonSchema; extras?: object };
  if (!given.schema) return tool;
  const schema = provider.schema === "inline" ? inlineOnce(given.schema) : given.schema;
  const description = wellFormed(given.description);
  if (schema === given.schema && description === given.description) return tool;
  return { name: given.name, description, schema, extras: given.extras };
}
