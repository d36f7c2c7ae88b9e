import type { Client, ElicitResult, FetchLike, Notification, Root } from "@modelcontextprotocol/client";
import type { Redaction } from "../session/redaction.js";
import type { ProtocolVersion, Listing } from "../session/session.js";

export type UpstreamEventType =
  | "connected"
  | "failed"
  | "disconnected"
  | "closed"
  | "sign_in_needed"
  | "tools_changed"
  | "prompts_changed"
  | "resources_changed"
  | "log";

/** One user's sign-in to one server. */
export interface Authorizer {
  /** Adds the token to each request, and renews it when the server refuses it. */
  readonly authorize: (send: FetchLike, onToken: (token: string) => void) => FetchLike;
  /**
   * Whether the stored token is another than at the last look, as after a sign-in or a sign-out elsewhere.
   * With `wasRefused`, whether it is another than the one that the server refused, whoever has sent it since.
   */
  readonly hasChanged: (wasRefused?: boolean) => Promise<boolean>;
  /** Whether the server refused the present token for want of a scope. */
  readonly lacksScope: () => boolean;
}

/** A session's hold on one of a limited number of slots. */
export interface Lease {
  /** To be called once the session has listed its tools. */
  readonly started: () => void;
  readonly release: () => void;
}

export interface UpstreamOptions {
  readonly startTimeoutMs: number;
  /** Follows the reason when a server does not start in time. */
  readonly timeoutHint?: string;
  /** A list that is older than this is read again in the background, since not every server announces a change. */
  readonly refreshMs?: number;
  /** The version that the client reports. */
  readonly version?: string;
  /** Which protocol version to try first. Defaults to `legacy`. */
  readonly prefer?: ProtocolVersion;
  /** Whether the server is told that it may ask the user questions. */
  readonly elicitation?: boolean;
  readonly roots?: () => Promise<readonly Root[]>;
  /** Runs on each new session once it has listed its tools, and before any call reaches it. */
  readonly prepare?: (client: Client) => Promise<void>;
  readonly fetch?: FetchLike;
  readonly authorizer?: Authorizer;
  /** Waits until another session may be opened. It calls `onStall` if that will take a while. */
  readonly acquire?: (upstream: Upstream, signal: AbortSignal, onStall: () => void) => Promise<Lease>;
  readonly onIdle?: () => void;
  /** No message holds a secret of the server's. */
  readonly onEvent?: (event: { readonly type: UpstreamEventType; readonly message: string }) => void;
  /** Receives every notice but progress and cancellation, as it came. */
  readonly onNotification?: (notification: Notification) => void;
}

/** A call in progress, to which a server of 2025 may put a question. */
export interface Caller {
  readonly user: string | undefined;
  isAsked: boolean;
  readonly ask: (params: unknown) => Promise<ElicitResult>;
}

export interface Failure {
  readonly reason: string;
  readonly status: number | undefined;
  readonly needsSignIn: boolean;
}

/** One server, for one user, across all its sessions. */
export interface Upstream {
  /** The last list. It is the same object until something in it changes, and it outlives its session. */
  readonly listing: Listing | undefined;
  /** Why the last try to connect or list failed, until one succeeds. */
  readonly failure: Failure | undefined;
  /** When it was last used, or `undefined` while it is in use. */
  readonly idleSince: number | undefined;
  readonly callers: Set<Caller>;
  readonly hide: Redaction["hide"];
  /** Connects, or reads the list again, if that is due, and waits for the outcome. It never rejects. */
  readonly start: () => Promise<void>;
  /** The same, but only a first start is waited for in full, and never a slot that is slow to come. */
  readonly catchUp: () => Promise<void>;
  /**
   * Runs one request, after connecting if need be. If the server no longer knows the session, and so has not
   * run the request, `work` runs once more on a new one. Throws a `ServerFailure` if there is no session to be had.
   */
  readonly use: <T>(work: (client: Client) => Promise<T>, signal?: AbortSignal) => Promise<T>;
  readonly lacksScope: Authorizer["lacksScope"];
  readonly roots: UpstreamOptions["roots"];
  /** Ends the session once its calls are done. The next use opens another. */
  readonly suspend: () => void;
  /** The same, to make room for another. Its list counts as current until it is due to be read again. */
  readonly evict: () => void;
  /** Ends all at once, for good. */
  readonly close: () => Promise<void>;
}
