import type { Entry } from "../config/read-entry.js";
import type { ConnectOptions, McpEvent } from "../options.js";
import { CLOSED } from "../upstream/sessions.js";
import { ServerFailure } from "../session/failures.js";
import { MAX_TIMER_MS } from "../session/limits.js";
import { signInAccount } from "../sign-in/account.js";
import type { WatchingAuthorizer } from "../sign-in/authorizer.js";
import type { SignIn } from "../sign-in/create-sign-in.js";
import { createUpstream } from "../upstream/create-upstream.js";
import type { Upstream } from "../upstream/upstream.js";
import { createSlots } from "./slots.js";

const START_TIMEOUT_MS = 30_000;
const IDLE_MS = 300_000;
const MAX_CONNECTIONS = 100;

/** One entry's connection, for one user or for all. */
export interface Link {
  readonly key: string;
  readonly user: string | undefined;
  readonly upstream: Upstream;
  readonly authorizer: WatchingAuthorizer | undefined;
  readonly report: (type: McpEvent["type"], message: string) => void;
}

export interface Pool {
  readonly linkFor: (entry: Entry, key: string, user: string | undefined) => Link;
  readonly close: () => Promise<void>;
}

interface PoolSettings {
  readonly signIn: SignIn | undefined;
  /** Whether the entries are the same at every call. */
  readonly isStatic: boolean;
  readonly emit: (event: McpEvent) => void;
}

export function createPool(options: ConnectOptions, { signIn, isStatic, emit }: PoolSettings): Pool {
  const { startTimeoutMs = START_TIMEOUT_MS, idleMs = IDLE_MS, refreshMs, fetch } = options;
  const slots = createSlots(options.maxConnections ?? MAX_CONNECTIONS);
  const links = new Map<string, Link>();
  let sweeper: NodeJS.Timeout | undefined;
  let isClosed = false;

  /** A link that was dropped lives on in the tools that someone still holds, and may have connected again. */
  const everyUpstream = () =>
    new Set([...slots.upstreams(), ...[...links.values()].map(({ upstream }) => upstream)]);

  function sweep(): void {
    const isIdle = ({ idleSince }: Upstream) =>
      idleSince !== undefined && performance.now() - idleSince >= idleMs;
    for (const upstream of slots.upstreams()) if (isIdle(upstream)) upstream.suspend();
    // Only links that can grow in number are dropped. The others keep their packs.
    const droppable = [...links].filter(([, { user }]) => user !== undefined || !isStatic);
    for (const [id, { upstream }] of droppable) if (isIdle(upstream)) links.delete(id);
    if (droppable.length > 0 || slots.upstreams().length > 0) return;
    clearInterval(sweeper);
    sweeper = undefined;
  }

  function keepSweeping(): void {
    if (idleMs < Infinity) sweeper ??= setInterval(sweep, Math.min(idleMs / 4, MAX_TIMER_MS)).unref();
  }

  function createLink(entry: Entry, key: string, user: string | undefined): Link {
    const account = signInAccount(entry, user);
    const authorizer = account && signIn?.authorizer(account);
    const report: Link["report"] = (type, message) =>
      emit({ type, server: entry.name, pack: key, ...(user !== undefined && { user }), message });
    const upstream = createUpstream(entry.launch, {
      startTimeoutMs,
      timeoutHint: "To wait longer, raise startTimeoutMs",
      refreshMs,
      prefer: "modern",
      elicitation: true,
      fetch,
      authorizer,
      async acquire(asker, signal, onStall) {
        if (isClosed) throw new ServerFailure(CLOSED);
        keepSweeping();
        return slots.acquire({ upstream: asker, server: entry.id, user, onStall }, signal);
      },
      onIdle: slots.onIdle,
      onEvent({ type, message }) {
        if (type === "prompts_changed" || type === "resources_changed") return;
        const lacksOption = type === "failed" && account && !signIn && upstream.failure?.status === 401;
        report(
          type,
          lacksOption
            ? `${message}. If it takes an OAuth sign-in, give connectMcp the signIn option`
            : message,
        );
      },
    });
    return { key, user, upstream, authorizer, report };
  }

  return {
    linkFor(entry, key, user) {
      const owner = entry.shared ? undefined : user;
      const id = JSON.stringify([entry.fingerprint, key, owner]);
      const link = links.get(id) ?? createLink(entry, key, owner);
      links.set(id, link);
      return link;
    },
    async close() {
      isClosed = true;
      clearInterval(sweeper);
      const all = everyUpstream();
      links.clear();
      await Promise.all([...all].map((upstream) => upstream.close()));
    },
  };
}
