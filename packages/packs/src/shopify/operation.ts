import { type Preview, ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { HttpCall } from "@namepack/http";
import { z } from "zod";
import type { TypedProcedure } from "../shared/procedures.js";
import { readAnswer } from "./replies.js";
import { toPage, toResult, toVariables } from "./spelling.js";

export const PATH = "admin/api/2026-10/graphql.json";

interface Operation<Name extends string, Shape extends z.ZodRawShape> {
  readonly name: Name;
  readonly description: string;
  readonly examples: readonly string[];
  readonly scopes: readonly string[];
  /** With `cursor` among them, the result is a page. */
  readonly input: Shape;
  /** Fixed text with one root field. `$key` is filled with the call's idempotency key. */
  readonly document: string;
  /** Arranges the arguments, if the variables are not just those. Keys may stay in snake case. */
  variables?(this: void, input: z.output<z.ZodObject<Shape>>): Record<string, unknown>;
  preview?(
    this: void,
    input: NoInfer<z.output<z.ZodObject<Shape>>>,
    call: HttpCall,
  ): Preview | Promise<Preview>;
}

/** Declares the tool for one GraphQL document. A query is read-only, and a mutation is not. */
export function operation<const Name extends string, Shape extends z.ZodRawShape>(
  declared: Operation<Name, Shape>,
): TypedProcedure<Name, Shape> {
  const { name, description, examples, scopes, input, variables, preview } = declared;
  const query = declared.document.replace(/\s+/g, " ");
  const readOnly = query.startsWith("query");
  const idempotent = query.includes("@idempotent(key: $key)");

  async function execute(args: Record<string, unknown>, call: HttpCall): Promise<unknown> {
    const values = variables ? variables(args as z.output<z.ZodObject<Shape>>) : args;
    const added = { cursor: args.cursor || undefined, key: idempotent ? call.idempotencyKey : undefined };
    const body = { query, variables: toVariables({ ...values, ...added }) };
    const reply = await call.send({ method: "POST", path: PATH, body, idempotent });
    const { value, withheld } = readAnswer(reply, !readOnly);
    if (!isRecord(value)) {
      if (readOnly) throw new ToolError("this shop has nothing with that id.");
      throw new ToolError("Shopify gave no result.", { effect: "unknown" });
    }
    const result = "cursor" in input ? toPage(value) : toResult(value);
    return withheld ? { ...(result as object), withheld } : result;
  }
  return {
    name,
    description,
    examples,
    scopes,
    readOnly,
    idempotent,
    input: z.strictObject(input),
    preview,
    execute,
  };
}
