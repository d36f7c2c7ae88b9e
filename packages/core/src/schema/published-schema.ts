import { DeclarationError } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { inlineSchema } from "./inline.js";
import type { JsonSchema } from "./json-schema.js";

export interface SchemaOptions {
  /** `portable` by default. `inline` is the subset that Gemini's `parameters` takes, which the middleware picks by itself. */
  readonly schema?: "portable" | "inline";
}

/** How an adapter gets the schema to publish for a tool, in the form that its options ask for. */
export function schemaPublisher({
  schema = "portable",
}: SchemaOptions): (portable: JsonSchema) => JsonSchema {
  if (schema === "portable") return (portable) => portable;
  if (schema === "inline") return inlineSchema;
  const message = `${quote(schema)} is not a form of schema. Use "portable" or "inline".`;
  throw new DeclarationError([{ code: "unsupported", name: String(schema), message }]);
}
