import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { isRecord } from "../schema/json-schema.js";
import type { Pattern } from "../surface/surface.js";
import type { ByteStore } from "../tools/host.js";
import type { RuleCall } from "./rule.js";

export const WINDOW_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 } as const;

/** A cap on how often some tools run, or on what their calls cost together. */
export interface Limit<Context = unknown, Name extends string = string> {
  readonly tools: Pattern<Name> | readonly Pattern<Name>[];
  readonly max: number;
  /** A rolling window, or the life of a thread. A window needs the toolbox's `store`. */
  readonly per: "thread" | keyof typeof WINDOW_MS;
  /** Defaults to 1. If it throws, or gives no finite number of 0 or more, the call is denied. */
  cost?(call: RuleCall<Record<string, unknown>, Context>): number | undefined | Promise<number | undefined>;
  /** What becomes of a call that would pass `max`. Defaults to `"deny"`. */
  readonly over?: "deny" | "ask";
  /** Counts all users together, and not each by themselves. */
  readonly shared?: boolean;
}

/** Limits by name. A count is kept under its limit's name. */
export type Limits<Context = unknown, Name extends string = string> = Readonly<
  Record<string, Limit<Context, Name>>
>;

const isPattern = (value: unknown): boolean => typeof value === "string" && value !== "";

export function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}

const FIELDS: Record<keyof Limit, readonly [fits: (value: unknown) => boolean, wanted: string]> = {
  tools: [
    (value) => isPattern(value) || (Array.isArray(value) && value.length > 0 && value.every(isPattern)),
    'a pattern or a list of patterns, such as "stripe__refunds_create"',
  ],
  max: [isAmount, "a finite number of 0 or more"],
  per: [
    (value) => value === "thread" || (typeof value === "string" && Object.hasOwn(WINDOW_MS, value)),
    '"thread", "minute", "hour" or "day"',
  ],
  cost: [(value) => value === undefined || typeof value === "function", "a function of the call"],
  over: [(value) => value === undefined || value === "deny" || value === "ask", '"deny" or "ask"'],
  shared: [(value) => value === undefined || typeof value === "boolean", "true or false"],
};

function problemsOf(place: string, limit: unknown, store: ByteStore | undefined): string[] {
  const problems = unknownOptions(limit, Object.keys(FIELDS)).map(({ message }) => `${place}: ${message}`);
  if (!isRecord(limit)) return problems;
  for (const [field, [fits, wanted]] of Object.entries(FIELDS))
    if (!fits(limit[field])) problems.push(`${place}.${field} must be ${wanted}.`);
  const canCount = typeof store?.yieldKeys === "function" && typeof store.mdelete === "function";
  if (Object.hasOwn(WINDOW_MS, String(limit.per)) && !canCount)
    problems.push(
      `${place} outlasts a thread, so the toolbox needs a store of its own that has yieldKeys and mdelete, such as postgresByteStore(pool) from @namepack/http/postgres-store, or LangChain's InMemoryStore for one process.`,
    );
  return problems;
}

/** What is wrong with the form of the limits. Their patterns are checked against the tools later. */
export function limitIssues(options: {
  readonly limits?: unknown;
  readonly store?: ByteStore | undefined;
}): DeclarationIssue[] {
  const { limits, store } = options;
  if (limits === undefined) return [];
  if (!isRecord(limits) || Symbol.iterator in limits) {
    const message =
      'limits must be an object of limits by name, such as { mail: { tools: "gmail__*", max: 20, per: "thread" } }.';
    return [{ code: "unsupported", name: "limits", message }];
  }
  return Object.entries(limits).flatMap(([name, limit]) =>
    problemsOf(`limits[${quote(name)}]`, limit, store).map(
      (message): DeclarationIssue => ({ code: "unsupported", name, message }),
    ),
  );
}
