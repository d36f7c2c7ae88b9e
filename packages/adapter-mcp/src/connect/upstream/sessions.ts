import { untilAborted } from "@namepack/core/internal";
import { ServerFailure } from "../session/failures.js";
import type { Launch } from "../session/launch.js";
import type { RemoteHooks } from "../session/open-remote.js";
import type { Session } from "../session/session.js";
import type { Upstream, UpstreamOptions } from "./upstream.js";

export const CLOSED = "the connections were closed";

/** A session, and how many requests are on it. */
export interface Held extends Session {
  readonly openedAt: number;
  requests: number;
}

/** Opens one server's sessions within the time limit, and knows all that has yet to be closed. */
export interface Sessions {
  /** Runs `work` under a signal that aborts, with a `ServerFailure`, at the start time-out or at `close`. */
  readonly timed: <T>(work: (signal: AbortSignal) => Promise<T>) => Promise<T>;
  /** Opens a session and runs `first` on it, all within one start time-out. If that fails, it is closed. */
  readonly open: (
    owner: Upstream,
    onStall: () => void,
    first: (session: Held, signal: AbortSignal) => Promise<void>,
  ) => Promise<void>;
  readonly close: () => Promise<void>;
}

/** A server that does not answer in time. */
export class StartTimeout extends ServerFailure {}

// Each is imported once: Deno's notebook kernel fails an import of a module that is still being imported.
let local: Promise<typeof import("../session/open-local.js")> | undefined;
let remote: Promise<typeof import("../session/open-remote.js")> | undefined;

/** Each kind loads its own libraries, so that a program pays only for the kind that it uses. */
async function opener(
  launch: Launch,
): Promise<(hooks: RemoteHooks, signal: AbortSignal) => Promise<Session>> {
  if ("command" in launch)
    return (await (local ??= import("../session/open-local.js"))).openLocal.bind(null, launch);
  return (await (remote ??= import("../session/open-remote.js"))).openRemote.bind(null, launch);
}

export function createSessions(launch: Launch, hooks: RemoteHooks, options: UpstreamOptions): Sessions {
  const { startTimeoutMs, timeoutHint, acquire } = options;
  const limits = new Set<AbortController>();
  const live = new Set<Promise<Session | undefined>>();
  const seconds = startTimeoutMs / 1000;
  const late = `it did not list its tools within ${seconds} s${timeoutHint ? `. ${timeoutHint}` : ""}`;
  let isClosed = false;

  async function timed<T>(
    work: (signal: AbortSignal) => Promise<T>,
    failure = (): ServerFailure => new StartTimeout(late),
  ): Promise<T> {
    if (isClosed) throw new ServerFailure(CLOSED);
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(failure()), startTimeoutMs);
    limits.add(limit);
    try {
      return await untilAborted(work(limit.signal), limit.signal);
    } finally {
      clearTimeout(timer);
      limits.delete(limit);
    }
  }

  const open: Sessions["open"] = async (owner, onStall, first) => {
    const connect = await opener(launch);
    const full = `no connection was free within ${seconds} s. To allow more, raise maxConnections`;
    const lease =
      acquire &&
      (await timed(
        (signal) => acquire(owner, signal, onStall),
        () => new ServerFailure(full),
      ));
    await timed(async (signal) => {
      const opening = connect(hooks, signal);
      const tracked = opening.catch(() => undefined);
      const forget = (): void => void (live.delete(tracked) && lease?.release());
      live.add(tracked);
      const session = await opening.catch((error: unknown) => {
        forget();
        throw error;
      });
      const close = () => session.close().finally(forget);
      try {
        await first({ ...session, close, openedAt: performance.now(), requests: 0 }, signal);
        lease?.started();
      } catch (error) {
        const hasEnded = session.client.transport === undefined;
        const ending = close();
        // A session that ends as it lists says best why.
        throw hasEnded ? new ServerFailure(await ending) : error;
      }
    });
  };

  async function close(): Promise<void> {
    isClosed = true;
    for (const limit of limits) limit.abort(new ServerFailure(CLOSED));
    await Promise.all([...live].map(async (opening) => (await opening)?.close()));
  }

  return { timed, open, close };
}
