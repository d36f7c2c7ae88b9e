import { quote } from "../errors/quote.js";
import type { CallOptions } from "../tools/tool.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Settings } from "./settings.js";

/** A toolbox as it was opened for one context. */
export interface Session {
  readonly settings: Settings;
  readonly catalog: Catalog;
  /** What `open` was given, with its user. */
  readonly opened: CallOptions;
  /** Whether the adapter loads what a search finds. Otherwise a search dispatches. */
  readonly loads: boolean;
}

/** Who a context is for. Throws rather than let a run go on as nobody. */
export function userOf({ options }: Settings, context: unknown): string | undefined {
  if (!options.user) return undefined;
  const advice = "Pass the run's `context`, on a resume too.";
  let user: unknown;
  try {
    user = options.user(context);
  } catch (cause) {
    if (context !== undefined) throw cause;
    throw new TypeError(`The toolbox cannot tell who this run is for, since it has no context. ${advice}`, {
      cause,
    });
  }
  if (typeof user === "string" && user !== "") return user;
  throw new TypeError(
    `The toolbox's \`user\` gave ${quote(user)}, and not a user's id as a string. ${advice}`,
  );
}

/** The options that a tool sees. A call's own context and host win over those that `open` was given. */
export function callFor(
  settings: Settings,
  opened: CallOptions,
  given: CallOptions,
  user: string | undefined,
): CallOptions {
  const host: Record<string, unknown> = { ...opened.host };
  for (const [name, member] of Object.entries(given.host ?? {})) host[name] = member ?? host[name];
  host.store = settings.options.store ?? host.store;
  // A spread with members after it takes V8 several times as long.
  return Object.assign({}, given, {
    user,
    context: given.context ?? opened.context,
    signal: given.signal ?? opened.signal,
    progress: given.progress ?? opened.progress,
    maxFileBytes: settings.maxFileBytes || undefined,
    host,
  });
}
