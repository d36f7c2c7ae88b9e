import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Notification, ProtocolError } from "@modelcontextprotocol/client";
import { ToolError } from "@namepack/core";
import { untilAborted } from "@namepack/core/internal";
import { ServerFailure, remoteFailure, statusOf } from "../session/failures.js";
import type { Launch } from "../session/launch.js";
import { TOO_LARGE } from "../session/limits.js";
import type { RemoteHooks } from "../session/open-remote.js";
import { createRedaction } from "../session/redaction.js";
import type { Listing } from "../session/session.js";
import { within } from "../session/within.js";
import { askCaller } from "./ask-caller.js";
import { createBackOff } from "./back-off.js";
import {
  AFTER_CHANGE_MS,
  AFTER_LOSS_MS,
  CALL_WAIT_MS,
  REFRESH_MS,
  RELIST_WAIT_MS,
  RETRY_WAIT_MS,
  isSteady,
} from "./pacing.js";
import { CLOSED, type Held, StartTimeout, createSessions } from "./sessions.js";
import type { Caller, Upstream, UpstreamEventType, UpstreamOptions } from "./upstream.js";

/** Keeps one server usable. Nothing is started until it is first used. */
export function createUpstream(launch: Launch, options: UpstreamOptions): Upstream {
  const { authorizer, refreshMs = REFRESH_MS } = options;
  const redaction = createRedaction(launch.secrets);
  const backOff = createBackOff();
  const callers = new Set<Caller>();
  let session: Held | undefined;
  let listing: Listing | undefined;
  let failure: ServerFailure | undefined;
  /** The connecting or listing that is under way, and the part of it that a step waits for. */
  let attempt: Promise<void> | undefined;
  let stepWait: Promise<unknown> | undefined;
  let relistTimer: NodeJS.Timeout | undefined;
  let checkedAt = 0;
  let usedAt = performance.now();
  let uses = 0;
  let isStale = false;
  let isDown = false;
  let isEvicted = false;
  let isClosed = false;

  function emit(type: UpstreamEventType, message: string): void {
    if (!isClosed) options.onEvent?.({ type, message });
  }

  function relistIn(ms: number): void {
    isStale = true;
    if (!session || (relistTimer && ms > AFTER_CHANGE_MS)) return;
    clearTimeout(relistTimer);
    relistTimer = setTimeout(() => {
      relistTimer = undefined;
      if (session && isStale) void sync();
    }, ms).unref();
  }

  function onNotification(notification: Notification): void {
    const { method } = notification;
    if (method === "notifications/tools/list_changed") relistIn(AFTER_CHANGE_MS);
    else if (method === "notifications/prompts/list_changed") emit("prompts_changed", "its prompts changed");
    else if (method === "notifications/resources/list_changed")
      emit("resources_changed", "its resources changed");
    options.onNotification?.(notification);
  }

  const hooks: RemoteHooks = {
    version: options.version ?? "0.0.0",
    // Finding out again could cost a local server a second start.
    get prefer() {
      return ("command" in launch ? listing?.protocol : undefined) ?? options.prefer ?? "legacy";
    },
    startTimeoutMs: options.startTimeoutMs,
    redaction,
    roots: options.roots,
    fetch: options.fetch,
    elicit: options.elicitation ? (params) => askCaller(callers, params) : undefined,
    authorize: authorizer && ((send) => authorizer.authorize(send, redaction.addToken)),
    onLog: (line) => options.onEvent?.({ type: "log", message: line }),
    onNotification,
    onNoticesLost: () => relistIn(AFTER_LOSS_MS),
    onOutage(reason) {
      isStale = true;
      if (!isDown) emit("disconnected", reason);
      isDown = true;
    },
  };
  const sessions = createSessions(launch, hooks, options);

  function retire(old: Held | undefined): void {
    if (session === old) {
      session = undefined;
      clearTimeout(relistTimer);
      relistTimer = undefined;
    }
    if (old?.requests === 0) void old.close();
  }

  async function onEnded(old: Held): Promise<void> {
    if (session !== old) return;
    retire(old);
    if (isSteady(old)) backOff.reset();
    backOff.fail();
    const wasDown = isDown;
    const reason = await old.close();
    if (!wasDown) emit("disconnected", reason);
  }

  function succeed(fresh: Listing, isNewSession: boolean): void {
    const hasChanged = !isDeepStrictEqual(fresh.tools, listing?.tools);
    if (!isDeepStrictEqual(fresh, listing))
      listing = hasChanged || !listing ? fresh : { ...fresh, tools: listing.tools };
    const isBack = isNewSession || isDown || failure !== undefined;
    failure = undefined;
    isDown = false;
    if (isBack) emit("connected", "it is connected");
    if (hasChanged)
      emit("tools_changed", `it lists ${fresh.tools.length} tool${fresh.tools.length === 1 ? "" : "s"}`);
  }

  function fail(error: unknown): ServerFailure {
    const before = failure;
    const status = statusOf(error);
    if (authorizer && (status === 401 || (status === 403 && authorizer.lacksScope()))) {
      retire(session);
      listing = undefined;
      isStale = false;
      checkedAt = performance.now();
      failure = new ServerFailure("it needs a sign-in", status, true);
      if (!before?.needsSignIn) emit("sign_in_needed", failure.reason);
      return failure;
    }
    backOff.fail();
    isStale = true;
    failure = remoteFailure(error, redaction);
    if (failure.reason !== before?.reason) emit("failed", failure.reason);
    return failure;
  }

  /** A session keeps a server's state, so it is given up only if a new one may do better. */
  function isWorthKeeping(old: Held, error: unknown): boolean {
    if (error instanceof StartTimeout) return old.requests > 0;
    const status = statusOf(error);
    if (status !== undefined) return status === 401 || status === 429 || status >= 500;
    return session === old && !(error instanceof ProtocolError && "url" in launch && isDown);
  }

  async function connectOrList(onStall: () => void): Promise<void> {
    isStale = isEvicted = false;
    const old = session;
    if (old) {
      try {
        succeed(await sessions.timed(old.list), false);
        if (isSteady(old)) backOff.reset();
        return;
      } catch (error) {
        if (isWorthKeeping(old, error)) throw error;
        retire(old);
      }
    }
    await sessions.open(upstream, onStall, async (opened, signal) => {
      isStale = false;
      const fresh = await opened.list(signal);
      if (options.prepare) await untilAborted(options.prepare(opened.client), signal);
      session = opened;
      void opened.ended.then(() => onEnded(opened));
      if (isStale) relistIn(AFTER_CHANGE_MS);
      succeed(fresh, true);
    });
  }

  function leave(): void {
    if (--uses === 0) options.onIdle?.();
  }

  function sync(): Promise<void> {
    if (attempt) return attempt;
    const isRoutine = !isStale && (session !== undefined || failure?.needsSignIn);
    uses++;
    let onStall = () => {};
    const stalled = new Promise<void>((resolve) => (onStall = resolve));
    attempt = connectOrList(onStall)
      .catch((error: unknown) => void fail(error))
      .finally(() => {
        attempt = stepWait = undefined;
        checkedAt = performance.now();
        if (isStale && !failure) relistIn(AFTER_CHANGE_MS);
        leave();
      });
    if (isRoutine || failure instanceof StartTimeout) stepWait = undefined;
    else if (failure && !failure.needsSignIn) stepWait = within(attempt, RETRY_WAIT_MS);
    else stepWait = listing ? within(attempt, Math.min(RELIST_WAIT_MS, options.startTimeoutMs)) : attempt;
    stepWait &&= Promise.race([stepWait, stalled]);
    return attempt;
  }

  function syncIfDue(): void {
    if (isClosed || backOff.remainingMs() > 0) return;
    const isSettled = session !== undefined || isEvicted || failure?.needsSignIn;
    if (isStale || !isSettled || performance.now() - checkedAt > refreshMs) void sync();
  }

  async function noticeSignIn(): Promise<void> {
    usedAt = performance.now();
    if (!(await authorizer?.hasChanged(failure?.needsSignIn))) return;
    isStale = true;
    backOff.reset();
  }

  async function connected(signal: AbortSignal | undefined): Promise<Held> {
    await noticeSignIn();
    const waitMs = attempt ? 0 : backOff.remainingMs();
    if (waitMs > 0 && waitMs <= CALL_WAIT_MS && !isClosed) await sleep(waitMs, undefined, { signal });
    // The attempt that is under way may be a listing on the session that has just been lost.
    for (let round = 0; round < 2 && !session && waitMs <= CALL_WAIT_MS; round++) {
      const isShared = attempt !== undefined;
      await (signal ? untilAborted(sync(), signal) : sync());
      if (!isShared || failure) break;
    }
    if (isClosed) throw new ServerFailure(CLOSED);
    if (session) return session;
    throw failure ?? new ServerFailure("it keeps ending");
  }

  const use: Upstream["use"] = async (work, signal) => {
    uses++;
    try {
      for (let isRepeat = false; ; isRepeat = true) {
        const current = session ?? (await connected(signal));
        current.requests++;
        try {
          const answer = await work(current.client);
          backOff.reset();
          return answer;
        } catch (error) {
          if (current.hasOverflowed()) throw new ToolError(`${TOO_LARGE}.`, { effect: "unknown" });
          if (authorizer && statusOf(error) === 401) throw fail(error);
          // The next step checks that a server which left a call unanswered still answers at all.
          if (signal?.aborted && signal.reason?.code === "timeout") isStale = true;
          if (!current.isForgotten(error)) throw error;
          retire(current);
          if (isRepeat) throw error;
          // It has answered, so it is up, however long it was down.
          if (failure) backOff.reset();
        } finally {
          if (--current.requests === 0 && current !== session) retire(current);
        }
      }
    } finally {
      usedAt = performance.now();
      leave();
    }
  };

  const upstream: Upstream = {
    get listing() {
      return listing;
    },
    get failure() {
      return failure;
    },
    get idleSince() {
      return uses > 0 ? undefined : usedAt;
    },
    callers,
    hide: redaction.hide,
    lacksScope: () => authorizer?.lacksScope() === true,
    roots: options.roots,
    use,
    async start() {
      await noticeSignIn();
      syncIfDue();
      await attempt;
    },
    async catchUp() {
      await noticeSignIn();
      const wasUnderWay = attempt !== undefined;
      syncIfDue();
      await stepWait;
      // What was under way may have read the list just before it changed.
      if (!wasUnderWay || !isStale || (failure && !failure.needsSignIn)) return;
      syncIfDue();
      await stepWait;
    },
    suspend() {
      if (session) emit("closed", "its connection was closed");
      retire(session);
    },
    evict() {
      isEvicted = true;
      upstream.suspend();
    },
    close() {
      isClosed = true;
      retire(session);
      return sessions.close();
    },
  };
  return upstream;
}
