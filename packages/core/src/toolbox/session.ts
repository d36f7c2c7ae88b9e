import { CALL_NAME, builtin, builtinNames } from "../builtins/builtins.js";
import { logAttempt } from "../call/audit.js";
import type { Scope, Settings } from "../call/call.js";
import { type Visit, authorizeCaller, identify } from "../call/caller.js";
import { answerCall } from "../call/pipeline.js";
import type { Runtime } from "../call/runtime.js";
import type { Session, SessionThread, ToolCall, UnansweredCall } from "../call/session.js";
import { RUN_NAME } from "../code/run-tool.js";
import type { Durable } from "../durable/durable.js";
import type { Thread } from "../durable/thread.js";
import { explainRecorded, explainUnrecorded } from "../durable/unanswered.js";
import { markUnchecked } from "../durable/unchecked.js";
import { ThreadError } from "../errors/thread-error.js";
import { isRecord } from "../schema/json-schema.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import type { CallOptions } from "../tools/call-options.js";

/** What a model is shown at the start. */
export function offeredIn(scope: Scope): QualifiedTool[] {
  const { settings, catalog } = scope;
  const builtins = builtinNames(scope).map((name) => builtin(scope, name));
  return settings.search ? [...builtins, ...catalog.alwaysVisible] : [...catalog.surface.tools, ...builtins];
}

export function toolIn(scope: Scope, name: string): QualifiedTool | undefined {
  return (
    scope.catalog.entry(name)?.shown ??
    (builtinNames(scope).includes(name) ? builtin(scope, name) : undefined)
  );
}

/** The tool of a pack that a call is for, also through `tools__call`. */
function calledTool(
  { catalog }: Scope,
  { name, args }: Pick<ToolCall, "name" | "args">,
): QualifiedTool | undefined {
  return catalog.entry(name === CALL_NAME && isRecord(args) ? String(args.name) : name)?.shown;
}

function mayWrite(scope: Scope, call: Pick<ToolCall, "name" | "args">): boolean {
  return call.name === RUN_NAME || calledTool(scope, call)?.readOnly === false;
}

async function explain(
  scope: Scope,
  thread: Thread | undefined,
  calls: readonly UnansweredCall[],
): Promise<string[]> {
  const unrecorded = (call: UnansweredCall) =>
    explainUnrecorded(calledTool(scope, call) ?? toolIn(scope, call.name));
  if (!thread) return calls.map(unrecorded);

  const { journal } = thread;
  await journal.load("read");
  const untold = calls.filter(({ id }) => id !== undefined && !journal.calls.reported.has(id));
  if (untold.length > 0) {
    // A run of this release claims its thread before any write, so the journal is whole unless none ever has.
    const isWhole = (await thread.runs()).claims.length > 0;
    await journal.load("write");
    for (const call of untold) {
      const id = call.id as string;
      const text =
        journal.calls.byId.has(id) || (isWhole && mayWrite(scope, call))
          ? explainRecorded(journal, id)
          : unrecorded(call);
      journal.note({ type: "reported", call: id, text });
    }
    await journal.commit();
  }
  return calls.map((call) => journal.calls.reported.get(call.id ?? "") ?? unrecorded(call));
}

async function sessionThread(
  scope: Scope,
  thread: Thread,
  durable: Durable,
  { context }: Visit,
  { signal, context: given }: CallOptions,
): Promise<SessionThread> {
  const { journal } = thread;
  return {
    refused: (await thread.runs()).refused,
    trusted: context === given ? undefined : { context },
    markUnchecked: (waiting) => markUnchecked(thread, durable, waiting),
    hold: (work, next) => thread.hold(work, next, signal),
    async claimFor(calls) {
      if (calls.some((call) => mayWrite(scope, call))) await journal.load("write");
    },
    async reopen(calls) {
      await journal.load("read");
      const ids = new Set(calls.map(({ id }) => id).filter((id) => !journal.calls.reported.has(id ?? "")));
      const wasWaiting = [...journal.calls.byId].some(
        ([id, { parent = id, approval, pause, isFinished }]) =>
          ids.has(parent) && !isFinished && (approval ?? pause),
      );
      thread.ignoresAnswers ||= wasWaiting;
      return wasWaiting;
    },
  };
}

/** Lets a session's run in. `onCall` hears of a call that is refused here, with whoever made the run as its `user`. */
export function visitOf(settings: Settings, call: CallOptions, runtime: Runtime): Promise<Visit> {
  return authorizeCaller(settings, call, runtime).catch(async (error: unknown) => {
    const { calling } = runtime;
    if (calling && ThreadError.isInstance(error)) {
      const user = identify(settings, call.context, runtime).caller;
      const origin = { user, callId: calling.id, host: call.host };
      await logAttempt(settings, origin, {}, { name: calling.name, end: "refused", error });
    }
    throw error;
  });
}

export async function sessionOf(
  scope: Scope,
  surface: () => Surface,
  visit: Visit,
  call: CallOptions,
  { durable }: Runtime,
): Promise<Session> {
  const { thread } = visit;
  let offered: readonly QualifiedTool[] | undefined;
  return {
    user: scope.opened.user,
    get surface() {
      return surface();
    },
    get offered() {
      return (offered ??= offeredIn(scope));
    },
    tool: (name) => toolIn(scope, name),
    names: () => [...builtinNames(scope), ...scope.catalog.names()],
    call: (request, runtime) => answerCall(scope, request, runtime),
    explain: (calls) => explain(scope, thread, calls),
    thread: thread && durable && (await sessionThread(scope, thread, durable, visit, call)),
  };
}
