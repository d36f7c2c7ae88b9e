import type { JsonSchema } from "../schema/json-schema.js";
import type { InputParser } from "../schema/parser.js";
import type { CallOptions } from "./call-options.js";
import type { Preview } from "./preview.js";

export type { CallOptions };

/** What adapters know of a tool that they adopted or made. It travels with every copy of the tool. */
export interface ToolOrigin {
  /** Gives the settings that it had in the framework that it was adopted from. A function, so that no log shows them. */
  readonly settings?: () => object;
  /** What an MCP server said of the tool. */
  readonly mcp?: object;
  /** What the tool's maker said of the pack with this key, for a list that has the tool without a `Pack`. */
  readonly pack?: {
    readonly key: string;
    readonly id?: string;
    readonly title?: string;
    readonly description?: string;
  };
  /** The tool only starts a sign-in, so no rule judges it. */
  readonly signIn?: true;
  /** The tool has a toolbox's whole pipeline inside its `call`. */
  readonly toolbox?: true;
}

/** How a tool reaches its user's account. The tools of one credential share one. */
export interface Connection {
  /**
   * Names the host and the account that a call would reach, so that an approval holds for those alone.
   * The account is a credential's id or an API key, and never an access token. Only a digest is stored.
   */
  account?(call: CallOptions): Promise<string | undefined>;
  /**
   * Gives the address at which the user must sign in before `tool` can be called, or nothing if there is no need.
   * `others` were called in the same reply, so that one consent can cover those that share the credential.
   */
  signIn?(call: CallOptions, tool: Tool, others: readonly Tool[]): Promise<URL | undefined>;
}

export interface Tool<
  Name extends string = string,
  Output = unknown,
  PackKey extends string | undefined = string | undefined,
  // What `execute` receives. No member mentions it, so that it never makes two tools' types differ.
  // oxlint-disable-next-line no-unused-vars
  _Input = unknown,
> {
  /** The tool's own name, never qualified. */
  readonly name: Name;
  /** The key of the pack that it belongs to. */
  readonly pack: PackKey;
  /** Which credential it uses. This describes the tool, and never names or finds anything. */
  readonly provider: string | undefined;
  /** Which host it calls, where that is fixed. This too only describes. */
  readonly baseUrl: string | undefined;
  readonly title: string | undefined;
  readonly description: string;
  /** False unless declared. It waives approval and allows retries. */
  readonly readOnly: boolean;
  /** It is safe to run again under the same `idempotencyKey`. */
  readonly idempotent?: boolean;
  /** How long the API remembers a key. Past this, an `idempotent` write that was cut off is not sent again. */
  readonly idempotencyWindowMs?: number;
  /** Requests that the tool serves. Search reads them, and the model never does. */
  readonly examples?: readonly string[];
  /** Further words that search reads, such as an imported operation's path and tags. */
  readonly keywords?: readonly string[];
  /** Says what a call with this validated input would do. It may read, and never writes. */
  preview?(this: void, input: unknown, call: CallOptions): Preview | Promise<Preview>;
  readonly connection?: Connection;
  /** The OAuth scopes that it needs. */
  readonly scopes: readonly string[];
  /** The portable schema, which is what a model is shown. */
  readonly inputSchema: JsonSchema;
  /**
   * An imported tool works out its `inputSchema` when that is first read, which can be costly. This form costs
   * nothing: it is not made portable, and its `$defs` are those of the whole API.
   */
  readonly rawSchema?: JsonSchema;
  /** Validates `input` against the original schema, then runs the tool. */
  readonly call: (input: unknown, call?: CallOptions) => Promise<Output>;
  /** Validates without running. A tool that has none is validated against `inputSchema` by a toolbox. */
  readonly parser?: InputParser;
  readonly origin?: ToolOrigin;
}

/** A tool while it is being made. */
export type Unfrozen<T> = { -readonly [Field in keyof T]: T[Field] };

export const NO_SCOPES: readonly string[] = Object.freeze([]);

function schemaOfParser(this: Tool): JsonSchema | undefined {
  return this.parser?.schema;
}

/** Makes a tool work out its `inputSchema` only when that is read. By default it asks its parser. */
export function deferSchema(tool: Tool, outline: JsonSchema, get: () => unknown = schemaOfParser): void {
  // A wrapper that spreads the tool, and may publish another schema, does not take this along.
  Object.defineProperty(tool, "rawSchema", { value: outline });
  Object.defineProperty(tool, "inputSchema", { get, enumerable: true });
}

/** A copy of a tool as a member of a pack, not yet frozen. */
export function copyTool(
  tool: Tool,
  pack: string,
  provider: string | undefined,
): Tool<string, unknown, string> {
  const lazy: { get?: () => unknown } | undefined =
    tool.rawSchema && Object.getOwnPropertyDescriptor(tool, "inputSchema");
  const outline = lazy?.get && tool.rawSchema;
  const copy: Unfrozen<Tool<string, unknown, string>> = {
    name: tool.name,
    pack,
    provider: tool.provider ?? provider,
    baseUrl: tool.baseUrl,
    title: tool.title,
    description: tool.description,
    readOnly: tool.readOnly,
    scopes: tool.scopes,
    inputSchema: outline ?? tool.inputSchema,
    // A method of a class needs its object. Our own tools' `call` does not, and lets the original go.
    call: Object.hasOwn(tool, "call") && Object.isFrozen(tool) ? tool.call : tool.call.bind(tool),
  };
  if (tool.parser) copy.parser = tool.parser;
  if (outline) deferSchema(copy, outline, lazy?.get);
  copyTraits(tool, copy);
  return copy;
}

type OptionalTraits = Pick<
  Tool,
  "idempotent" | "idempotencyWindowMs" | "examples" | "keywords" | "preview" | "connection" | "origin"
>;

/** Sets only the traits that `from` has, so that a tool without them stays small. */
export function copyTraits(from: OptionalTraits, to: Unfrozen<OptionalTraits>): void {
  if (from.idempotent === true) to.idempotent = true;
  if (from.idempotencyWindowMs !== undefined) to.idempotencyWindowMs = from.idempotencyWindowMs;
  if (from.examples) to.examples = from.examples;
  if (from.keywords) to.keywords = from.keywords;
  if (from.preview) to.preview = from.preview;
  if (from.connection) to.connection = from.connection;
  if (from.origin) to.origin = from.origin;
}

export function isTool(value: unknown): value is Tool {
  const tool = (value ?? {}) as Partial<Tool>;
  return typeof tool.call === "function" && typeof (tool.rawSchema ?? tool.inputSchema) === "object";
}
