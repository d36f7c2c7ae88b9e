import { throwIfAny } from "../errors/declaration-error.js";
import { isToolName } from "../names/grammar.js";
import { keyIssues, nameIssues } from "../names/name-issues.js";
import type { JsonSchema } from "../schema/json-schema.js";
import type { StandardSchema } from "../schema/standard-schema.js";
import { type ToolTraits, buildTool } from "./build-tool.js";
import type { CallOptions, Tool } from "./tool.js";

/**
 * A zod 4 schema, another Standard Schema that gives JSON Schema, or a plain JSON Schema.
 * The last member admits one whose type is an interface, such as `JSONSchema7`.
 */
export type InputSchema = StandardSchema | JsonSchema | { readonly properties?: object };

/** What `execute` receives: the schema's output, or for a JSON Schema the checked arguments. */
export type InputOf<Schema> = Schema extends StandardSchema<infer Output> ? Output : Record<string, unknown>;

export interface ToolDefinition<
  Name extends string = string,
  Schema extends InputSchema = InputSchema,
  Output = unknown,
  PackKey extends string | undefined = string | undefined,
> extends ToolTraits<InputOf<Schema>> {
  /** The plain name: letters, digits, `_` and `-`. */
  readonly name: Name;
  readonly description: string;
  readonly input: Schema;
  /** Lets the tool stand alone in a list. `definePack` sets it otherwise. */
  readonly pack?: PackKey;
  /** Returns a JSON value or a `toolResult`. Throws a `ToolError` for a failure that the model should read. */
  execute(this: void, input: InputOf<Schema>, call: CallOptions): Output | PromiseLike<Output>;
}

/** Declares a tool. Throws a `DeclarationError` if its name, pack or schema cannot be published. */
export function defineTool<
  const Name extends string,
  Schema extends InputSchema,
  Output,
  const PackKey extends string | undefined = undefined,
>(
  definition: ToolDefinition<Name, Schema, Output, PackKey>,
): Tool<Name, Output, NoInfer<PackKey>, NoInfer<InputOf<Schema>>> {
  const { name, pack, input, execute } = definition;
  const tool = buildTool(definition, { name, given: name, pack, input, execute });
  const issues = Array.isArray(tool) ? tool : [];
  if (pack !== undefined) issues.unshift(...keyIssues(pack), ...nameIssues(pack, [name]));
  // With no pack yet, the name must fit under the shortest key.
  else if (!isToolName(name, "-")) issues.unshift(...nameIssues(undefined, [name]));
  throwIfAny(issues);
  return Object.freeze(tool) as Tool<Name, Output, PackKey, InputOf<Schema>>;
}
