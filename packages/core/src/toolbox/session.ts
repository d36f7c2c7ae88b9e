import { CALL_NAME, builtin, builtinNames } from "../builtins/builtins.js";
import type { Scope } from "../call/call.js";
import type { Visit } from "../call/caller.js";
import { answerCall } from "../call/pipeline.js";
import type { Session, SessionThread, UnansweredCall } from "../call/session.js";
import { RUN_NAME } from "../code/run-tool.js";
import type { Thread } from "../durable/thread.js";
import { explainRecorded, explainUnrecorded } from "../durable/unanswered.js";
import { isRecord } from "../schema/json-schema.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";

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

async function explain(
  scope: Scope,
  thread: Thread | undefined,
  calls: readonly UnansweredCall[],
): Promise<string[]> {
  const toolOf = ({ name, args }: UnansweredCall) =>
    toolIn(scope, name === CALL_NAME && isRecord(args) && typeof args.name === "string" ? args.name : name);
  if (!thread) return calls.map((call) => explainUnrecorded(toolOf(call)));

  const { journal } = thread;
  await journal.load("read");
  const isTold = ({ id }: UnansweredCall) => journal.calls.reported.has(id);
  if (!calls.every(isTold)) {
    // A run of this release claims its thread before any write, so the journal is whole unless none ever has.
    const isWhole = (await thread.runs()).claims.length > 0;
    await journal.load("write");
    for (const call of calls.filter((each) => !isTold(each))) {
      const tool = toolOf(call);
      const isKnown =
        journal.calls.byId.has(call.id) || (isWhole && (call.name === RUN_NAME || tool?.readOnly === false));
      journal.note({
        type: "reported",
        call: call.id,
        text: isKnown ? explainRecorded(journal, call.id) : explainUnrecorded(tool),
      });
    }
    await journal.commit();
  }
  return calls.map(({ id }) => journal.calls.reported.get(id) as string);
}

async function sessionThread(thread: Thread, signal: AbortSignal | undefined): Promise<SessionThread> {
  const { journal } = thread;
  return {
    refused: (await thread.runs()).refused,
    hold: (work, next) => thread.hold(work, next, signal),
    claim: () => journal.load("write"),
    async reopen(calls) {
      await journal.load("read");
      const ids = new Set(calls.map(({ id }) => id).filter((id) => !journal.calls.reported.has(id)));
      const wasWaiting = [...journal.calls.byId].some(
        ([id, { parent = id, approval, pause, isFinished }]) =>
          ids.has(parent) && !isFinished && (approval ?? pause),
      );
      thread.ignoresAnswers ||= wasWaiting;
      return wasWaiting;
    },
  };
}

export async function sessionOf(
  scope: Scope,
  surface: () => Surface,
  { thread, context }: Visit,
  signal: AbortSignal | undefined,
): Promise<Session> {
  let offered: readonly QualifiedTool[] | undefined;
  return {
    user: scope.opened.user,
    context,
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
    thread: thread && (await sessionThread(thread, signal)),
  };
}
