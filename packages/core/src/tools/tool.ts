import type { JsonSchema } from "../schema/json-schema.js";

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** The model's id for this call. */
  readonly callId?: string;
  /** The application's value for this run, such as who the user is. No model sees it. */
  readonly context?: unknown;
}

export interface Tool<
  Name extends string = string,
  Output = unknown,
  PackKey extends string | undefined = string | undefined,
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
  /** The OAuth scopes that it needs. */
  readonly scopes: readonly string[];
  /** The portable schema, which is what a model is shown. */
  readonly inputSchema: JsonSchema;
  /** Validates `input` against the original schema, then runs the tool. */
  readonly call: (input: unknown, call?: CallOptions) => Promise<Output>;
}

/**
 * Where an adapter keeps what it knows of a tool that it adopted, such as LangChain's `returnDirect`.
 * The entry travels with every copy of the tool.
 */
export const ORIGIN: unique symbol = Symbol.for("namepack.origin");

export interface WithOrigin {
  [ORIGIN]?: unknown;
}

export const NO_SCOPES: readonly string[] = Object.freeze([]);

/** A copy of a tool as a member of a pack, not yet frozen. */
export function copyTool(
  tool: Tool,
  pack: string,
  provider: string | undefined,
): Tool<string, unknown, string> {
  const copy: Tool<string, unknown, string> & WithOrigin = {
    name: tool.name,
    pack,
    provider: tool.provider ?? provider,
    baseUrl: tool.baseUrl,
    title: tool.title,
    description: tool.description,
    readOnly: tool.readOnly,
    scopes: tool.scopes,
    inputSchema: tool.inputSchema,
    // A method of a class needs its object. Our own tools' `call` does not, and lets the original go.
    call: Object.hasOwn(tool, "call") && Object.isFrozen(tool) ? tool.call : tool.call.bind(tool),
  };
  if (ORIGIN in tool) copy[ORIGIN] = tool[ORIGIN];
  return copy;
}

export function isTool(value: unknown): value is Tool {
  const { call, inputSchema } = (value ?? {}) as Partial<Tool>;
  return typeof call === "function" && typeof inputSchema === "object";
}
