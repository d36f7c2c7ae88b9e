import type { CallOptions } from "@namepack/core";

/** A value, or a function that gives it for each call. Giving nothing makes the call `unauthorized`. */
export type PerCall<Value> =
  Value | ((call: CallOptions) => Value | undefined | PromiseLike<Value | undefined>);

export async function valueFor<Value>(
  option: PerCall<Value> | undefined,
  call: CallOptions,
): Promise<Value | undefined> {
  return typeof option === "function" ? (option as (call: CallOptions) => Value)(call) : option;
}

/** The sets of scopes that would each let a tool run. The first is the one to ask for. */
export type ScopeChoices = readonly (readonly string[])[];

export interface OAuthAddresses {
  readonly authorizeUrl?: string | undefined;
  readonly tokenUrl?: string | undefined;
}

/** What passes between an OAuth credential and the tools that are declared with it. */
export interface OAuthLink {
  /** Offers the addresses in an API's description. Gives the reason if the credential cannot serve that API. */
  readonly takeAddresses: (described?: OAuthAddresses) => string | undefined;
  /** Present if the credential can ask for a user's consent. */
  readonly signIn?: {
    readonly addTool: (needs: ScopeChoices) => void;
    /** Where the user must sign in before a tool is called, if anywhere. `others` were called in the same reply. */
    readonly addressFor: (
      call: CallOptions,
      needs: ScopeChoices,
      others: readonly ScopeChoices[],
    ) => Promise<URL | undefined>;
    /** Is told that the API refused a tool for want of a scope, and gives a sentence on how to get it. */
    readonly onMissingScope: (call: CallOptions, scopes: readonly string[]) => Promise<string>;
  };
}

/** Where tokens come from. Packs share a sign-in by being handed the same one. */
export interface Credential {
  /**
   * The access token for this call, or a `ToolError`. Given `rejected`, which the API has just answered
   * with a 401, it gives a fresh token if it can; the request is then sent once more.
   */
  token(call: CallOptions, rejected?: string): string | PromiseLike<string>;
  /** The header that carries the bare token, in place of `Authorization: Bearer`. */
  readonly header?: string;
  /** Names the account that the call's token is for, so that an approval holds for that one alone. Never a token. */
  account?(call: CallOptions): string | undefined | PromiseLike<string | undefined>;
  /** Set by `oauthCredential`. A credential that wraps one passes it on. */
  readonly oauth?: OAuthLink;
}

/** What an API answered. */
export interface HttpReply {
  readonly status: number;
  readonly headers: Headers;
  /** The decoded body, or `undefined` if there was none. */
  readonly data: unknown;
}

/**
 * `"quota"`: a quota that refills within a minute is spent, and nothing was done. `"in_progress"`: an earlier
 * request under the same idempotency key is still running. Both are retried for as long as the time-out allows.
 */
export type RetryOpinion = boolean | number | "quota" | "in_progress" | undefined;

/** What all the requests to one API have in common. */
export interface ApiOptions {
  readonly baseUrl: PerCall<string>;
  /** Sent with each request, and kept from models. An entry with no value makes the call `unauthorized`. */
  readonly headers?: PerCall<Readonly<Record<string, string | undefined>>>;
  /** Reads each successful reply, and gives the API's message if it is a failure after all. */
  envelope?(this: void, data: unknown, reply: HttpReply): string | undefined;
  /** The header for an idempotency key. Every method but GET and HEAD then carries one, and may be retried. */
  readonly idempotencyHeader?: string;
  /** How long the API remembers a key. A write that was cut off is not sent again later. With an `idempotencyHeader`, 24 hours by default. */
  readonly idempotencyWindowMs?: number;
  /** Sees each reply: retry it, do not, retry after so many milliseconds, or `undefined` for the usual rules. */
  shouldRetry?(this: void, reply: HttpReply): RetryOpinion | PromiseLike<RetryOpinion>;
  /** The limit on a whole call, with its retries. 30 seconds by default. */
  readonly timeoutMs?: number;
  /** The limit on a reply's body, once decompressed. 10 MB by default. */
  readonly maxResponseBytes?: number;
  /** Is given a `Request`, and must follow no redirect of its own accord. */
  readonly fetch?: typeof fetch;
}

export interface SenderOptions extends ApiOptions {
  readonly credential?: Credential;
}

/** By default a reply is decoded by its content type. `"reply"` gives that with the status and headers. */
export type ResponseType = "text" | "bytes" | "file" | "reply";

/** A request with every part already serialised. */
export interface WireRequest {
  /** In upper case. */
  readonly method: string;
  /** Percent-encoded, and joined to the base URL whether or not it starts with a slash. */
  readonly path: string;
  /** Percent-encoded, with no `?`. */
  readonly query?: string;
  /** Replaces the sender's, for an operation with a server of its own. Never from a model. */
  readonly baseUrl?: string;
  /** May come from a model: one that is configured, carries a credential or steers the transport is dropped. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Encoded `name=value` pairs, which may come from a model: one that names a configured cookie is dropped. */
  readonly cookies?: readonly string[];
  /** The application's own, such as presets. They win over configured headers; a `cookie` joins the others. */
  readonly trustedHeaders?: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array | Blob | FormData;
  /** Used unless a content type is configured. Leave it out for `FormData`. */
  readonly contentType?: string;
  readonly responseType?: ResponseType;
  /** The reply is JSON with a file in it as base64, so it may be as large as the call's `maxFileBytes` needs. */
  readonly holdsFile?: boolean;
  /** For the `idempotencyHeader`, in place of one that is derived from the request. */
  readonly idempotencyKey?: string;
  /** Either of these lets the request be sent again after a 5xx or a broken connection. */
  readonly readOnly?: boolean;
  readonly idempotent?: boolean;
  /** Given up shortly before the execution's time-out, so that the execution can still answer. */
  readonly dispensable?: boolean;
  /** Named in the error if the API says that a scope is missing. */
  readonly scopes?: readonly string[];
  /** Further values to keep out of errors and from other origins, and out of results if sent under a credential's name. */
  readonly secrets?: readonly string[];
  /** Those of `secrets` that are known to be credentials, and so are kept out of results in any case. */
  readonly credentials?: readonly string[];
}
