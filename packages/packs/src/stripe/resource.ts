import { type Preview, ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { HttpCall, HttpRequest, Procedure } from "@namepack/http";
import { z } from "zod";
import { page, pagingFields } from "../shared/paging.js";
import type { TypedProcedure } from "../shared/procedures.js";
import { id } from "./inputs.js";
import { trimmer } from "./trim.js";

type Fields = Record<string, unknown>;

interface Declared<
  Name extends string,
  Path extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Input = Fields,
> {
  readonly name: Name;
  readonly description: string;
  readonly examples: readonly string[];
  /** Follows the resource's path. `{id}` in it adds the argument `id`. */
  readonly path?: Path;
  /** Arguments, under Stripe's own names. */
  readonly input?: Shape;
  /** Replaces the resource's kept fields. */
  readonly kept?: string;
  /** A kept field that Stripe leaves out unless it is asked for. */
  readonly expand?: string;
  readonly readOnly?: boolean;
  readonly preview?: (input: Input, call: HttpCall) => Preview | Promise<Preview>;
}

type Kind = "list" | "search" | "get" | "post" | "delete";

/** The arguments that a tool has for its kind and path. */
type Implied<K extends Kind, Path extends string> = (Path extends `${string}{id}${string}`
  ? { id: typeof id }
  : unknown) &
  (K extends "search" ? { query: typeof query } : unknown) &
  (K extends "list" | "search" ? typeof PAGING : unknown);

type Declare<K extends Kind> = <
  const Name extends string,
  const Path extends string = "",
  Shape extends z.ZodRawShape = Record<never, never>,
>(
  tool: Declared<Name, Path, Shape, NoInfer<z.output<z.ZodObject<Implied<K, Path> & Shape>>>>,
) => TypedProcedure<Name, NoInfer<Implied<K, Path> & Shape>>;

const CLIENT_SECRET = /\b[a-z]+_\w+_secret_\w*/g;
const PAGING = pagingFields(100, 10);
const query = z
  .string()
  .min(1)
  .describe("In Stripe's search syntax. Text goes in quotes; a time is Unix seconds");

async function send(call: HttpCall, request: HttpRequest): Promise<Fields> {
  const data = await call.send(request).catch((error: unknown) => {
    if (!ToolError.isInstance(error)) throw error;
    // The error for a declined payment quotes the whole payment intent.
    const message = error.message.replace(CLIENT_SECRET, "[redacted]");
    throw message === error.message ? error : new ToolError(message, error);
  });
  if (isRecord(data)) return data;
  throw new ToolError("the reply is not a Stripe object.", { effect: request.readOnly ? "none" : "unknown" });
}

/** A form has no spelling for an empty list, and Stripe clears a field that is sent empty. */
function formFields(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, Array.isArray(value) && !value.length ? "" : value]),
  );
}

function nextCursor(reply: Fields, items: Fields[], kind: Kind): string | undefined {
  const next = kind === "search" ? reply.next_page : items.at(-1)?.id;
  return reply.has_more && typeof next === "string" ? next : undefined;
}

function declare<Name extends string>(
  kind: Kind,
  path: string,
  kept: string,
  tool: Declared<Name>,
): Procedure<Name, z.ZodObject> {
  const method = kind === "post" ? "POST" : kind === "delete" ? "DELETE" : "GET";
  const { name, description, examples, preview, readOnly = method === "GET" } = tool;
  const paged = kind === "list" || kind === "search";
  const trim = trimmer(kept);
  const input = z.strictObject({
    ...(path.includes("{id}") && { id }),
    ...(kind === "search" && { query }),
    ...tool.input,
    ...(paged && PAGING),
  });

  async function execute({ id, cursor, ...rest }: Fields, call: HttpCall): Promise<unknown> {
    const fields = formFields(rest);
    if (cursor) fields[kind === "search" ? "page" : "starting_after"] = cursor;
    if (tool.expand) fields.expand = [paged ? `data.${tool.expand}` : tool.expand];
    const parts = method === "POST" ? { body: fields } : { query: fields };
    const reply = await send(call, { method, path, params: { id }, readOnly, ...parts });
    if (!paged) return trim(reply);
    const items = Array.isArray(reply.data) ? reply.data.filter(isRecord) : [];
    return page(items.map(trim), nextCursor(reply, items, kind));
  }
  // Only a POST carries an idempotency key.
  return { name, description, examples, readOnly, idempotent: method === "POST", input, preview, execute };
}

/** The ways to declare a tool on one of Stripe's resources, such as `customers`. */
export function resource(name: string, kept: string): { readonly [K in Kind]: Declare<K> } {
  const as =
    <K extends Kind>(kind: K): Declare<K> =>
    (tool) => {
      const path = ["v1", name, kind === "search" ? "search" : tool.path].filter(Boolean).join("/");
      return declare(kind, path, tool.kept ?? kept, tool as never) as never;
    };
  return { list: as("list"), search: as("search"), get: as("get"), post: as("post"), delete: as("delete") };
}
