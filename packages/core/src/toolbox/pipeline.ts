import { fitError, fitResult, keepFiles } from "../results/fit-result.js";
import type { QualifiedTool } from "../surface/surface.js";
import { untilAborted } from "../tools/abort.js";
import { type CallOptions, startAttempt } from "../tools/call-options.js";
import { admit } from "./admit.js";
import { createGate } from "./approval.js";
import type { CallRecord } from "./call-record.js";
import { changedTool } from "../catalog/catalog.js";
import { throughLayers } from "./layers.js";
import { prepare } from "./prepare.js";
import { type Target, resolveCall } from "./resolve-call.js";
import type { Session } from "./session.js";

/** A tool whose `call` is the whole way below, for this session's user. */
export function bind(session: Session, tool: QualifiedTool): QualifiedTool {
  return changedTool(tool, {
    origin: { ...tool.origin, toolbox: true },
    call: (args, call) => runCall(session, tool.qualifiedName, args, call),
  });
}

/**
 * The way of every call:
 * check the user, resolve, layers, presets, repair and validate, policy, ask, execute, back through the layers, budget.
 * A script takes its results `whole`, with only their files kept by reference.
 */
export async function runCall(
  session: Session,
  name: string,
  args: unknown,
  given: CallOptions = {},
  whole = false,
): Promise<unknown> {
  const work = admit(session, name, args, given).then(({ call, record }) =>
    record.settle(async () => {
      const target = await resolveCall(session, name, args, record);
      const answer = () => withinBudget(run(session, target, call, record), session, call, whole);
      const { shown } = target.entry;
      // A dispatched call shows in a trace under its own name.
      return shown.qualifiedName !== name && call.host?.trace
        ? call.host.trace(shown, target.args, answer)
        : answer();
    }),
  );
  const signal = given.signal ?? session.opened.signal;
  return signal ? untilAborted(work, signal) : work;
}

function run(
  session: Session,
  { entry, args, judged }: Target,
  call: CallOptions,
  record: CallRecord,
): Promise<unknown> {
  const { settings } = session;
  const tool = bind(session, entry.shown);
  const pass = createGate(settings, tool, call, record, judged);

  return throughLayers(judged ? (settings.options.use ?? []) : [], { ...call, tool, args }, async (sent) => {
    const url = call.host?.pause && (await entry.tool.connection?.signIn?.(call, entry.tool, []));
    if (url) await call.host?.pause?.({ type: "sign_in", pack: tool.pack, url: url.href });
    const parse = await prepare(entry, call, settings);
    const { parsed, identity } = await pass(await parse(sent), parse);
    return record.runOnce(entry.tool, identity, (idempotencyKey) =>
      entry.tool.call(parsed.args, { ...call, idempotencyKey, attempt: startAttempt(), parsed }),
    );
  });
}

async function withinBudget(
  running: Promise<unknown>,
  { settings }: Session,
  call: CallOptions,
  whole: boolean,
): Promise<unknown> {
  try {
    const result = await keepFiles(await running, settings, call);
    return whole ? result : await fitResult(result, settings, call);
  } catch (error) {
    throw fitError(error, settings);
  }
}
