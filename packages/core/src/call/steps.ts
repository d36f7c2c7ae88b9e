import type { Entry } from "../catalog/entry.js";
import type { CallRecord } from "../durable/call-record.js";
import { ToolError } from "../errors/tool-error.js";
import type { QualifiedTool } from "../surface/surface.js";
import { digest } from "../tools/digest.js";
import { authorize } from "./authorize.js";
import type { Call } from "./call.js";
import { executeWrite, planFor, replay } from "./execute.js";
import { type Frame, hostIn } from "./frames.js";
import { subjectOf } from "./judge.js";
import { throughLayers } from "./layers.js";
import { stopsRun } from "./outcome.js";
import { answerOrPause, durableHost } from "./pauses.js";
import { type Prepared, preparer } from "./prepare.js";
import { type AskToSignIn, isSignedOut, signIn } from "./sign-in.js";

/** Runs a prepared call's tool. `extras` is what the tool can find of the call around it. */
export function runPrepared(
  call: Call,
  record: CallRecord,
  prepared: Prepared,
  key: string,
  extras?: Partial<Frame>,
): Promise<unknown> {
  const { runtime, request, trail, options } = call;
  const abilities = runtime.durable && durableHost(call, runtime.durable, record);
  const host = hostIn(
    { runtime, request, trail, id: record.id, ...extras },
    { ...options.host, ...abilities },
  );
  return prepared.run(Object.assign({}, options, { idempotencyKey: key, host }));
}

function signInStep(call: Call, tool: QualifiedTool, record: CallRecord): () => Promise<void> {
  const { scope, request, options } = call;
  const { durable } = call.runtime;
  const ask: AskToSignIn | undefined = durable
    ? (value) => answerOrPause(call, durable, record, { id: digest(record.id, "sign_in"), value })
    : options.host?.pause?.bind(options.host);
  const others = () => (request.reply?.names ?? []).flatMap((name) => scope.catalog.entry(name)?.tool ?? []);
  return async () => tool.connection && signIn(tool, others, options, ask);
}

/** The record of the call under these arguments. A decision or a write that is still open holds for its own alone. */
function recordFor(call: Call, tool: QualifiedTool, prepared: Prepared, isFirst: boolean): CallRecord {
  const before = call.record.state();
  const record = call.record.about(tool.qualifiedName, prepared.identity);
  if (!isFirst || record === call.record || before?.isFinished || !(before?.approval || before?.write))
    return record;
  call.trail.ruling = { verdict: "deny", reason: "The call changed while it was paused" };
  throw new ToolError("its tool, account or arguments changed while it was paused. It did not run.", {
    code: "denied",
  });
}

/** Layers, then for each `next`: prepare, sign in, authorize and execute. `tool` is the one that layers and rules see. */
export function runSteps(call: Call, entry: Entry, tool: QualifiedTool, args: unknown): Promise<unknown> {
  const { scope, runtime, options, trail } = call;
  const results = new Map<CallRecord, unknown>();
  let passes = 0;

  async function steps(sent: unknown): Promise<unknown> {
    const prepare = await preparer(entry, options, scope.settings);
    const prepared = await prepare(sent);
    const record = recordFor(call, tool, prepared, passes++ === 0);
    if (results.has(record)) return results.get(record);
    const plan = tool.readOnly ? "run" : planFor(tool, record, prepared);
    if (plan !== "run" && plan !== "resend") return ((trail.isReplay = true), replay(plan, record));

    const ensureSignedIn = signInStep(call, entry.tool, record);
    await ensureSignedIn();
    // No rule judges a tool that only signs in.
    if (tool.origin?.signIn) return runPrepared(call, record, prepared, record.key());

    const { refused = [], unchecked = [] } = (await call.thread?.runs()) ?? {};
    const conversation = runtime.conversation?.([...refused, ...unchecked]);
    const subject = subjectOf(scope, tool, prepared, options, conversation);
    const edit = async (edited: unknown) =>
      subjectOf(scope, tool, await prepare(edited), options, conversation);
    const clearance = await authorize(call, { record, subject, edit, signIn: ensureSignedIn });
    options.signal?.throwIfAborted();

    const run = () =>
      runPrepared(call, record, clearance.prepared, clearance.key).catch(async (error: unknown) => {
        if (isSignedOut(error)) await ensureSignedIn();
        throw error;
      });
    if (tool.readOnly) return run();
    const result = await executeWrite(call, record, clearance, async () => {
      const value = await run();
      // The tool caught its own pause, and so has not done its work.
      if (call.stop) throw call.stop.error;
      return value;
    });
    results.set(record, result);
    return result;
  }

  return throughLayers(scope.settings.options.use ?? [], { ...options, tool, args }, async (sent) => {
    if (call.stop) throw call.stop.error;
    return steps(sent).catch((error: unknown) => {
      if (stopsRun(error, runtime)) call.stop ??= { error };
      throw error;
    });
  });
}
