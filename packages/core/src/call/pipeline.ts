import type { ScriptTools } from "../code/script-calls.js";
import { changedTool } from "../catalog/entry.js";
import type { SavedStep } from "../durable/durable.js";
import { clip } from "../errors/quote.js";
import { failureIssue } from "../errors/report.js";
import { ToolError } from "../errors/tool-error.js";
import { SEPARATOR, splitName } from "../names/grammar.js";
import { fitError, fitResult, keepFiles } from "../results/fit-result.js";
import { argumentExcess } from "../schema/parse-arguments.js";
import type { QualifiedTool } from "../surface/surface.js";
import { untilAborted } from "../tools/abort.js";
import type { CallOptions } from "../tools/call-options.js";
import { digest, randomKey } from "../tools/digest.js";
import { endOf, logAttempt } from "./audit.js";
import type { Call, Scope, Trail } from "./call.js";
import { authorizeCaller, optionsFor } from "./caller.js";
import { ALREADY_MADE } from "./execute.js";
import { frameOf } from "./frames.js";
import { withJournal } from "./journals.js";
import { type CallName, openRecord } from "./open-record.js";
import { outcomeOf, stopsRun } from "./outcome.js";
import { keepWaiting } from "./pauses.js";
import { preparer } from "./prepare.js";
import { earlierResult, recorded } from "./recorded.js";
import { type Target, resolve, unknownIn } from "./resolve.js";
import type { Runtime } from "./runtime.js";
import type { Outcome, ToolCall } from "./session.js";
import { runPrepared, runSteps } from "./steps.js";

/** A call that another call makes. */
interface Nesting extends Pick<CallName, "parent" | "earlier"> {
  /** A script takes its results whole, with only their files kept by reference. */
  readonly isWhole?: boolean;
}

/** One attempt at a call, which ends at once if it is cancelled, and of which `onCall` hears however it ends. */
async function runCall(
  scope: Scope,
  request: ToolCall,
  runtime: Runtime,
  trail: Trail,
  nesting: Nesting = {},
): Promise<unknown> {
  const { settings, opened } = scope;
  const signal = request.options?.signal ?? opened.signal;
  signal?.throwIfAborted();
  const attempt = pipeline(scope, request, runtime, trail, nesting);
  const working = signal ? untilAborted(attempt, signal) : attempt;
  if (!settings.options.onCall) return working;

  const [ended] = await Promise.allSettled([working]);
  const error: unknown = ended.status === "rejected" ? ended.reason : undefined;
  const success = trail.isReplay ? "replayed" : "succeeded";
  const end =
    ended.status === "fulfilled" ? success : signal?.aborted ? "cancelled" : endOf(error, trail, runtime);
  const { name = request.name, options = request.options ?? {}, tool } = trail;
  if (tool?.pack !== "tools") await logAttempt(settings, options, trail, { name, end, error });
  return working;
}

/**
 * The way of every call, whether it came directly, through `tools__call` or from a script: check the user, resolve,
 * open its record, then inside the layers prepare, sign in, authorize and execute, and last fit the budget.
 */
async function pipeline(
  scope: Scope,
  request: ToolCall,
  runtime: Runtime,
  trail: Trail,
  nesting: Nesting,
): Promise<unknown> {
  const { settings, opened, catalog } = scope;
  const given = request.options ?? {};
  const { signal = opened.signal, context, idempotencyKey } = given;
  const visit = await authorizeCaller(settings, { signal, context: context ?? opened.context }, runtime);
  const { user, caller, callerContext, thread } = visit;
  const options = (trail.options = optionsFor(settings, opened, given, visit));

  const target = await resolve(scope, request.name, request.args);
  trail.name = target.name;
  trail.tool = target.entry?.shown ?? catalog.hidden(target.name);

  const canRecur = idempotencyKey !== undefined;
  const key = idempotencyKey ?? randomKey();
  const id = thread || !canRecur ? (request.id ?? key) : digest(user, key, request.name);
  const name: CallName = { ...nesting, id, key, canRecur };
  const begun = { scope, runtime, request, options, caller, callerContext, thread, trail };

  return withJournal(begun, name, async (journal) => {
    const { record, inner } = await openRecord(settings, journal, name, target, options, runtime);
    const call: Call = { ...begun, record };
    const owner = record.state()?.owner;
    if (owner !== undefined && owner !== digest(user)) await keepWaiting(call);
    // A server names the user of a toolbox that was opened for nobody in particular.
    if (user !== opened.user && (settings.options.user || opened.user !== undefined))
      throw new ToolError("these tools belong to another user.", { code: "denied" });
    return recorded(call, () => answer(call, target, inner, nesting.isWhole === true));
  });
}

/** Gives a call's result, within the budget. */
async function answer(
  call: Call,
  target: Target,
  inner: readonly SavedStep[],
  isWhole: boolean,
): Promise<unknown> {
  const { scope, runtime, options, record, request, trail } = call;
  const { settings, catalog } = scope;
  const { name, args, entry } = target;
  const earlier = earlierResult(call);
  if (earlier) return earlier.result;
  if (record.journal.calls.archived.has(record.id)) return ((trail.isReplay = true), ALREADY_MADE);
  if (!entry) {
    // The tool that signs in to a server is gone from its pack once it has worked.
    const { pack = "", tool } = splitName(name) ?? {};
    if (tool === "sign_in" && record.state()?.pause && catalog.hasPack(pack))
      return `Signed in. The tools of ${pack} can be used now.`;
    if (catalog.hidden(name)) trail.ruling = settings.policy.hiddenBy(trail.tool as QualifiedTool);
    throw unknownIn(scope, name);
  }

  async function present(running: Promise<unknown>): Promise<unknown> {
    try {
      const result = await keepFiles(await running, settings, options);
      return isWhole || runtime.isInstruction?.(result) ? result : await fitResult(result, settings, options);
    } catch (error) {
      throw fitError(error, settings);
    }
  }

  if (target.isBuiltin) {
    const prepared = await (await preparer(entry, options, settings))(args);
    const extras = { scriptTools: () => scriptTools(call, inner) };
    return present(runPrepared(call, record, prepared, record.key(), extras));
  }
  const work = () => present(runSteps(call, entry, bind(scope, entry.shown), args));
  // A dispatched call shows in a trace under its own name.
  return name !== request.name && runtime.trace ? runtime.trace(entry.shown, args, work) : work();
}

/** What the script of one call reaches: its user's tools, each by the whole pipeline, and none of the toolbox's own. */
function scriptTools(
  { scope, runtime, options, record, trail }: Call,
  inner: readonly SavedStep[],
): ScriptTools {
  const { settings, catalog } = scope;
  const { trace = (_tool, _args, work) => work(), isolate = (_place, work) => work() } = runtime;
  return {
    names: catalog.names(),
    results: settings.resultsOf(options),
    maxResultChars: settings.maxResultChars,
    record: runtime.durable && record,
    find: (name) => catalog.entry(name)?.shown,
    stopsRun: (error) => stopsRun(error, runtime),
    report: settings.report,
    tell: (notes) => void (trail.note = clip(notes.join("\n"), 4_000)),
    call(name, args, place, ids) {
      const request = { name, args, options: { ...options, ...ids, attempt: undefined } };
      const nesting = { parent: record.id, earlier: inner[place], isWhole: true };
      const tool = catalog.entry(name)?.shown;
      return outcomeOf(
        request,
        runtime,
        async (own) => {
          if (name.startsWith(`tools${SEPARATOR}`))
            throw new ToolError("a script cannot call the tools__ tools. Call them directly.", {
              code: "unknown_tool",
            });
          const work = () =>
            runCall(scope, request, runtime, own, nesting).finally(
              () => (trail.hasWritten ||= own.hasWritten),
            );
          return tool ? isolate(place, () => trace(tool, args, work)) : work();
        },
        onErrorOf(scope),
      );
    },
  };
}

function onErrorOf({ settings }: Scope): Runtime["onError"] {
  return (error, { name }) => settings.report(failureIssue("tool_failed", name, `${name} threw`, error));
}

export function answerCall(scope: Scope, request: ToolCall, runtime: Runtime = {}): Promise<Outcome> {
  return outcomeOf(request, runtime, (trail) => runCall(scope, request, runtime, trail), onErrorOf(scope));
}

/** A tool whose `call` is the whole pipeline, for this scope's user. */
export function bind(scope: Scope, tool: QualifiedTool): QualifiedTool {
  const name = tool.qualifiedName;
  async function call(args: unknown, options: CallOptions = {}): Promise<unknown> {
    const frame = frameOf(options);
    const { attempt, idempotencyKey } = options;
    if (!attempt)
      return runCall(
        scope,
        { ...frame?.request, name, args, options },
        frame?.runtime ?? {},
        frame?.trail ?? {},
      );
    // A call that a tool makes with its own options gets a key of its own, even beside an identical one.
    const alike = digest(idempotencyKey, name, argumentExcess(args, true) ?? args);
    const own = { ...options, attempt: undefined, idempotencyKey: digest(alike, attempt.count(alike) + 1) };
    return runCall(
      scope,
      { name, args, options: own },
      frame?.runtime ?? {},
      {},
      { parent: frame?.id ?? idempotencyKey },
    );
  }
  return changedTool(tool, { origin: { ...tool.origin, toolbox: true }, call });
}
