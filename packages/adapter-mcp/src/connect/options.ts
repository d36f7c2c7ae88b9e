import type { CallOptions, DeclarationIssue, DynamicSource, Pack } from "@namepack/core";
import { isRecord, unknownOptions } from "@namepack/core/internal";
import type { OAuthField } from "./config/read-oauth.js";
import type { Lock } from "./naming/adoptable.js";
import { MAX_TIMER_MS } from "./session/limits.js";
import type { SignInOptions } from "./sign-in/create-sign-in.js";

type Values = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** One server, as under a host's `mcpServers`. It has a `command` or a `url`. */
export interface ServerEntry {
  readonly command?: string;
  readonly args?: readonly string[];
  /** Added to a few harmless variables, such as `PATH`. The rest of the environment is not passed on. */
  readonly env?: Values;
  readonly envFile?: string;
  readonly cwd?: string;
  readonly url?: string | URL;
  readonly httpUrl?: string;
  readonly serverUrl?: string;
  /** `stdio`, `http` or `sse`. By default it is found out. */
  readonly type?: string;
  readonly headers?: Values;
  readonly oauth?: OAuthField;
  readonly enabled?: boolean;
  readonly disabled?: boolean;
  readonly includeTools?: readonly string[];
  readonly excludeTools?: readonly string[];
  readonly disabledTools?: readonly string[];
  /** What people read. Defaults to the entry's name. */
  readonly title?: string;
  /** Tells the model what this pack is for. */
  readonly description?: string;
  /** Upstream name to tool name. An entry wins over the lock's. */
  readonly rename?: Readonly<Record<string, string>>;
  /** Which tools change nothing, given upstream's name and hint. Without it, none: a hint is not believed. */
  readonly readOnly?: (tool: { readonly name: string; readonly hint: boolean }) => boolean;
  /** One connection, and one sign-in, serves every user. */
  readonly shared?: boolean;
  /** With `false`, the lock holds only the names of its tools, for a server whose descriptions vary. */
  readonly lockDefinitions?: boolean;
  /** How long a call may take. Ten minutes by default. */
  readonly timeoutMs?: number;
  readonly [comment: `//${string}`]: unknown;
}

/** Servers by name. A string is a comment, under a name that starts with `//`. */
export type Servers = Readonly<Record<string, ServerEntry | string | undefined>>;

/** What happened to a server. It holds no secret of the server's entry. */
export interface McpEvent {
  readonly type:
    | "connected"
    | "failed"
    | "disconnected"
    | "closed"
    | "sign_in_needed"
    | "tools_changed"
    | "left_out"
    | "ignored"
    | "log";
  /** The name of its entry. */
  readonly server: string;
  /** Its key, if it has one. */
  readonly pack?: string;
  /** Whose connection it is, if it is one user's. */
  readonly user?: string;
  readonly message: string;
}

export interface ConnectOptions {
  /** The file that `namepack lock` writes, parsed. */
  readonly lock?: Lock & { readonly version?: number };
  /** Lets users sign in to servers that ask for OAuth. */
  readonly signIn?: SignInOptions;
  /**
   * Lets the entries that a function gives run a `command` or reach a private address, and lets a public server
   * name an authorization server on one.
   */
  readonly local?: boolean;
  /** How long a server may take to start and list its tools. 30 s by default. */
  readonly startTimeoutMs?: number;
  /** A connection that is not used for this long is closed. Five minutes by default. */
  readonly idleMs?: number;
  /** How many processes and sessions may be open at once. 100 by default. */
  readonly maxConnections?: number;
  /** A list that is older than this is read again in the background. One minute by default. */
  readonly refreshMs?: number;
  /** What a host will put before each qualified name. It counts toward the 64. */
  readonly hostPrefix?: string;
  /** Sends every HTTP request, such as through a proxy. */
  readonly fetch?: (url: string | URL, init?: RequestInit) => Promise<Response>;
  /** By default, what fails, is left out or is ignored goes to `console.warn`. */
  readonly onEvent?: (event: McpEvent) => void;
}

export interface Connections extends AsyncDisposable {
  /**
   * A pack for each server. One that has not listed its tools is empty, and `unavailable`. The function is bound, so
   * it is a toolbox's source. If the servers are a plain object, `keys` has the key of each.
   */
  readonly packs: ((call?: CallOptions) => Promise<readonly Pack[]>) & Pick<DynamicSource, "keys">;
  /** The page where `call.user` signs in to the server with this key. */
  readonly startSignIn: (key: string, call?: CallOptions) => Promise<URL>;
  /** Takes the URL that the user was sent back to, and gives the thread that waits. `call.user` must be who started it. */
  readonly finishSignIn: (callbackUrl: string | URL, call?: CallOptions) => Promise<{ thread?: string }>;
  readonly signOut: (key: string, call?: CallOptions) => Promise<void>;
  /** Ends every process and session, for good. */
  readonly close: () => Promise<void>;
}

const OPTIONS = [
  "lock",
  "signIn",
  "local",
  "startTimeoutMs",
  "idleMs",
  "maxConnections",
  "refreshMs",
  "hostPrefix",
  "fetch",
  "onEvent",
];
const SIGN_IN_OPTIONS = ["store", "redirectUrl", "clientName", "clientMetadataUrl"];

function isStrings(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every((each) => typeof each === "string");
}

function isStringsByKey(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every(isStrings);
}

function lockProblem(lock: unknown): string | undefined {
  const {
    version = 1,
    names,
    keys,
    renames,
    definitions = {},
  } = isRecord(lock) ? lock : ({} as Record<string, unknown>);
  if (version !== 1 && version !== 2)
    return "lock is not of version 1 or 2. If a newer namepack wrote it, upgrade";
  const hasNames = Array.isArray(names) && names.every((name) => typeof name === "string");
  if (hasNames && isStrings(keys) && [renames, definitions].every(isStringsByKey)) return undefined;
  return "lock must be the parsed lock file, with its names, keys and renames";
}

function signInProblems({ store, redirectUrl, clientMetadataUrl }: SignInOptions): (string | false)[] {
  const methods = ["get", "set", "delete", "withLock"] as const;
  const document = URL.parse(clientMetadataUrl ?? "");
  return [
    methods.some((method) => typeof store?.[method] !== "function") &&
      "signIn.store must be a token store, such as postgresTokenStore(pool)",
    !URL.canParse(String(redirectUrl)) && "signIn.redirectUrl must be an absolute URL",
    clientMetadataUrl !== undefined &&
      (document?.protocol !== "https:" || document.pathname === "/") &&
      "signIn.clientMetadataUrl must be an https URL with a path",
  ];
}

export function serversProblem(servers: unknown): string | undefined {
  if (!isRecord(servers) || Symbol.iterator in servers || typeof servers.then === "function") {
    return "the servers must be an object with an entry for each, as under a host's mcpServers";
  }
  const inner = servers.mcpServers;
  const isWholeFile = isRecord(inner) && !("command" in inner) && !("url" in inner);
  return isWholeFile ? "this is a whole config. Pass its mcpServers" : undefined;
}

export function connectIssues(...problems: (string | false | undefined)[]): DeclarationIssue[] {
  return problems.flatMap((problem) =>
    problem ? [{ code: "unsupported", name: "", message: `connectMcp: ${problem}.` }] : [],
  );
}

export function optionIssues(options: ConnectOptions): DeclarationIssue[] {
  const issues = unknownOptions(options, OPTIONS);
  if (!isRecord(options as unknown)) return issues;
  const { lock, signIn, startTimeoutMs = 1, maxConnections = 1, hostPrefix = "" } = options;
  const isPositive = (value: unknown = 1) => typeof value === "number" && value > 0;
  if (signIn !== undefined) issues.push(...unknownOptions(signIn, SIGN_IN_OPTIONS));
  return issues.concat(
    connectIssues(
      lock !== undefined && lockProblem(lock),
      ...(signIn ? signInProblems(signIn) : []),
      !(isPositive(startTimeoutMs) && startTimeoutMs <= MAX_TIMER_MS) &&
        `startTimeoutMs must be from 1 to ${MAX_TIMER_MS}`,
      !(isPositive(maxConnections) && Math.floor(maxConnections) === maxConnections) &&
        "maxConnections must be a whole number above 0, or Infinity",
      typeof (options.local ?? false) !== "boolean" && "local must be true or false",
      typeof hostPrefix !== "string" && "hostPrefix must be a string",
      ...(["idleMs", "refreshMs"] as const).map(
        (name) => !isPositive(options[name]) && `${name} must be above 0, or Infinity`,
      ),
      ...(["fetch", "onEvent"] as const).map(
        (name) =>
          options[name] !== undefined && typeof options[name] !== "function" && `${name} must be a function`,
      ),
    ),
  );
}
