import type { CallOptions, InputOf, InputSchema, Preview, Tool } from "@namepack/core";
import type { ResponseType } from "../request/options.js";

export type HttpMethod = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";

/** The parts of a request, not yet encoded. */
export interface RequestParts {
  /** Values for the path's placeholders. */
  readonly params?: Readonly<Record<string, unknown>>;
  /**
   * Nested fields are spelled `created[gte]`. A list repeats its key, or under `bodyFormat: "form"` is
   * spelled `expand[0]`. `URLSearchParams` are sent as they are.
   */
  readonly query?: Readonly<Record<string, unknown>> | URLSearchParams;
  /** Encoded in the factory's `bodyFormat`. Bytes, a `File`, `FormData` and a string with a `contentType` are sent as they are. */
  readonly body?: unknown;
  readonly contentType?: string;
  /** These add to the factory's headers, and replace none but `Accept`. */
  readonly headers?: Readonly<Record<string, string | undefined>>;
}

interface Route {
  readonly method: HttpMethod;
  /** Joined to `baseUrl`. `{id}` is one segment, and `{+path}` keeps its slashes. */
  readonly path: string;
  /** Gives the reply as a string, a `Uint8Array` or a `File`, whatever its content type, or as an `HttpReply`. */
  readonly responseType?: ResponseType;
  /** The reply is JSON with a file in it as base64, so under a toolbox it may be as large as a file. */
  readonly holdsFile?: boolean;
  /** Sending it twice does no harm, as when its body carries `call.idempotencyKey`. So it may be retried. */
  readonly idempotent?: boolean;
}

/** A further request, made with `call.send`. */
export interface HttpRequest extends Route, RequestParts {
  /** Lets it be retried. By default true for GET and HEAD, and otherwise as the tool is. */
  readonly readOnly?: boolean;
  /** The tool can answer without it. It fails shortly before the tool's time-out, while there is still time to. */
  readonly dispensable?: boolean;
}

/** What an endpoint's functions are given, for one execution. */
export interface HttpCall extends CallOptions {
  /** Aborts when the caller cancels, or at the time-out. */
  readonly signal: AbortSignal;
  /** A UUID for this execution: the same for its retries, and for another attempt at the same call. */
  readonly idempotencyKey: string;
  /** Sends a request under the factory's credential and rules, and gives the decoded reply, unchecked. */
  readonly send: <Data = unknown>(request: HttpRequest) => Promise<Data>;
}

interface Described<Name extends string, Schema extends InputSchema> {
  readonly name: Name;
  readonly description: string;
  readonly title?: string;
  readonly input: Schema;
  /** False unless declared, even for a GET. It waives approval and allows retries. */
  readonly readOnly?: boolean;
  /** The OAuth scopes that it needs. */
  readonly scopes?: readonly string[];
  /** Requests that the tool serves. Search reads them, and the model never does. */
  readonly examples?: readonly string[];
  /** Says what a call would do. Its `call.send` takes only reads: a GET, a HEAD, or a request marked `readOnly`. */
  preview?(this: void, input: InputOf<Schema>, call: HttpCall): Preview | PromiseLike<Preview>;
}

/** A tool that is one request. Fields named in `path` go there; the rest to the query for GET and DELETE, else to the body. */
export interface Endpoint<
  Name extends string = string,
  Schema extends InputSchema = InputSchema,
  Data = unknown,
  Output = unknown,
> extends Described<Name, Schema>,
    Route {
  /** Fields that go to the query whatever the method. */
  readonly query?: readonly string[];
  /** A `query` or `body` that it gives replaces the one made from the input; its `params` add to the input's. */
  request?(this: void, input: InputOf<Schema>, call: HttpCall): RequestParts | PromiseLike<RequestParts>;
  /** Makes the result from the decoded reply. Annotate `data` with the type that you expect. */
  response?(this: void, data: Data, input: InputOf<Schema>, call: HttpCall): Output | PromiseLike<Output>;
}

/** A tool that makes its own requests, with `call.send`. */
export interface Procedure<
  Name extends string = string,
  Schema extends InputSchema = InputSchema,
  Output = unknown,
> extends Described<Name, Schema> {
  /** Running all of it again under the same idempotency key does no harm, so a call that was cut off may be. */
  readonly idempotent?: boolean;
  execute(this: void, input: InputOf<Schema>, call: HttpCall): Output | PromiseLike<Output>;
}

/** Declares the tools of one pack. */
export interface ToolFactory<PackKey extends string = string> {
  <const Name extends string, Schema extends InputSchema, Output>(
    procedure: Procedure<Name, Schema, Output>,
  ): Tool<Name, Output, PackKey, InputOf<Schema>>;
  <const Name extends string, Schema extends InputSchema, Data = unknown, Output = unknown>(
    endpoint: Endpoint<Name, Schema, Data, Output>,
  ): Tool<Name, Output, PackKey, InputOf<Schema>>;
}
