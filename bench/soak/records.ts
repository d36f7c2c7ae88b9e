// What the servers write down, and what the application reports. All of it is kept outside the application.

/** A soak in which one of these never happened has not tested it. */
export const FAULTS = [
  "reset before applying",
  "reset after applying",
  "5xx before applying",
  "5xx after applying",
  "429",
  "stall",
  "revoked token",
  "expired token",
  "token server outage",
  "replayed idempotency key",
  "HTTP cancellation",
  "MCP cancellation",
  "MCP server death",
  "MCP server restart",
] as const;

export type Fault = (typeof FAULTS)[number];

export type ServerRecord =
  /** `signIn` is whose token an HTTP request carried. */
  | { readonly kind: "request"; readonly call: number; readonly name: string; readonly signIn?: string }
  /** The receipt is random, so a result can hold it only by way of this call's reply. */
  | { readonly kind: "read" | "write"; readonly call: number; readonly receipt: string }
  | { readonly kind: "refresh" | "spent refresh token"; readonly signIn: string }
  | { readonly kind: "fault"; readonly fault: Fault };

export interface Result {
  readonly call: number;
  readonly status: "success" | "error" | "cancelled" | "thrown";
  readonly text: string;
  /** The id of the tool call that the message says it answers. */
  readonly answers?: string;
}

export type AppReport = { readonly result: Result } | { readonly megabytes: number };

export interface Evidence {
  readonly seed: number;
  readonly calls: number;
  readonly records: readonly ServerRecord[];
  readonly results: readonly Result[];
  /** The application's memory, at even steps through the calls. */
  readonly megabytes: readonly number[];
  /** Sign-ins whose stored refresh token the token server would no longer take. */
  readonly deadSignIns: readonly string[];
  /** How the application ended, unless by itself and without an error. */
  readonly badEnd: string | undefined;
}
