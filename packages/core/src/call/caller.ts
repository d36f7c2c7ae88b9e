import type { Approval } from "../durable/call-state.js";
import type { Durable } from "../durable/durable.js";
import { earlierOwner } from "../durable/migrate.js";
import { type Thread, openThread } from "../durable/thread.js";
import { quote } from "../errors/quote.js";
import { failureIssue } from "../errors/report.js";
import { ThreadError } from "../errors/thread-error.js";
import type { CallOptions } from "../tools/call-options.js";
import { digest } from "../tools/digest.js";
import type { ApprovalRequest } from "../tools/host.js";
import type { Settings } from "./call.js";
import { watchedPause } from "./outcome.js";
import type { Runtime } from "./runtime.js";

/** Whose run it is, and for whom it goes on. The two differ when someone answers for a thread's owner. */
export interface Visit {
  readonly caller: string | undefined;
  readonly callerContext: unknown;
  readonly user: string | undefined;
  readonly context: unknown;
  readonly thread: Thread | undefined;
}

export type Caller = Pick<Visit, "caller" | "callerContext">;

const threads = new WeakMap<object, Thread>();

/** Who a context is for. Throws rather than let a run go on as nobody. */
function userOf(user: (context: unknown) => unknown, context: unknown): string {
  const advice = "Pass the run's `context`, on a resume too.";
  let found: unknown;
  try {
    found = user(context);
  } catch (cause) {
    if (context !== undefined) throw cause;
    throw new TypeError(`The toolbox cannot tell who this run is for, since it has no context. ${advice}`, {
      cause,
    });
  }
  if (typeof found === "string" && found !== "") return found;
  throw new TypeError(
    `The toolbox's \`user\` gave ${quote(found)}, and not a user's id as a string. ${advice}`,
  );
}

export function identify({ options }: Settings, given: unknown, { authenticated }: Runtime): Caller {
  const context = authenticated && !options.clientContext ? authenticated.context : given;
  return {
    callerContext: context,
    caller: options.user ? userOf(options.user, context) : authenticated?.user,
  };
}

/** Whether `caller` may decide an approval of one of `user`'s calls. */
export async function mayAnswer(
  { options, report }: Settings,
  { caller, callerContext: context }: Caller,
  user: string | undefined,
  request: ApprovalRequest,
): Promise<boolean> {
  try {
    return options.mayAnswer
      ? (await options.mayAnswer({ caller, context, user, request })) === true
      : caller === user;
  } catch (error) {
    report(failureIssue("hook_failed", "mayAnswer", "mayAnswer failed, so the answer was discarded", error));
    return false;
  }
}

/** The user whose approvals a run answers, if it does nothing else, and `mayAnswer` grants each of them. */
async function answersFor(
  settings: Settings,
  who: Caller,
  thread: Thread,
  durable: Durable,
): Promise<string | undefined> {
  const ids = Object.keys(durable.answers);
  if (!settings.options.mayAnswer || ids.length === 0) return undefined;
  await thread.journal.load("read");
  const approvals = Array.from(thread.journal.calls.byId.values(), ({ approval }) => approval).filter(
    (approval): approval is Approval => approval !== undefined && ids.includes(approval.id),
  );
  const user = approvals[0]?.user;
  if (approvals.length < ids.length || user === who.caller) return undefined;
  for (const { user: whose, request } of approvals) {
    if (whose !== user || !request || !(await mayAnswer(settings, who, user, request))) return undefined;
  }
  return (await durable.additions()).any ? undefined : user;
}

/** Whether the thread is `caller`'s. One that has no owner yet becomes theirs. */
async function isOwner(thread: Thread, durable: Durable, caller: string): Promise<boolean> {
  const { owner } = await thread.runs();
  if (owner !== undefined) return owner === caller;
  const earlier = await earlierOwner(durable);
  if (earlier !== undefined && earlier !== digest(caller)) return false;
  await thread.record({ type: "owned", user: caller });
  return true;
}

async function refuse(thread: Thread, durable: Durable): Promise<never> {
  const { messages } = await durable.additions();
  if (messages.length > 0) await thread.record({ type: "refused", messages });
  await durable.undoAdditions();
  throw new ThreadError(
    "wrong_user",
    "This thread belongs to another user, so the run was refused. To let others decide its approvals, give the toolbox mayAnswer. To let anyone go on with it, give it sharedThreads: true.",
  );
}

/** Lets a run in, for its own user or for the one whose approvals it answers. */
async function admit(
  settings: Settings,
  who: Caller & { caller: string },
  thread: Thread,
  durable: Durable,
): Promise<Visit> {
  const { sharedThreads, contextOf } = settings.options;
  const own = { ...who, user: who.caller, context: who.callerContext, thread };
  if (!sharedThreads && (await isOwner(thread, durable, who.caller))) return own;
  const user = await answersFor(settings, who, thread, durable);
  if (user === undefined) return sharedThreads ? own : refuse(thread, durable);
  const context = await contextOf?.(user);
  if (settings.options.user && userOf(settings.options.user, context) !== user)
    throw new TypeError("The toolbox's `contextOf` gave the context of another user than it was asked for.");
  return { ...who, user, context, thread };
}

const admissions = new WeakMap<Thread, Map<string, Promise<Visit>>>();

/**
 * Finds out whose run this is, and that it may go on with its thread. The answer holds for the whole run, since
 * someone who answers for the owner has nothing left to answer after the first step.
 */
export async function authorizeCaller(
  settings: Settings,
  call: CallOptions,
  runtime: Runtime,
): Promise<Visit> {
  const who = identify(settings, call.context, runtime);
  const { caller } = who;
  const { run, durable } = runtime;
  const own = { ...who, user: caller, context: who.callerContext };
  // Whose thread it is cannot be known without its log.
  if (runtime.fault && caller !== undefined && !settings.options.sharedThreads) throw runtime.fault;
  if (!run || !durable) return { ...own, thread: undefined };
  const thread = threads.get(run) ?? openThread(durable);
  threads.set(run, thread);

  let visit: Visit = { ...own, thread };
  if (caller !== undefined) {
    const known = admissions.get(thread) ?? new Map<string, Promise<Visit>>();
    admissions.set(thread, known);
    if (!known.has(caller)) known.set(caller, admit(settings, { ...who, caller }, thread, durable));
    const admitted = await (known.get(caller) as Promise<Visit>);
    if (admitted.user !== admitted.caller) {
      // A subagent that is handed the owner's context is still in the run of whoever answered.
      known.set(admitted.user as string, Promise.resolve(admitted));
      visit = admitted;
    }
  }
  await thread.arrive(durable, call.signal);
  return visit;
}

/** The options that a tool sees. A call's own host wins over the one that `open` was given. */
export function optionsFor(
  settings: Settings,
  opened: CallOptions,
  given: CallOptions,
  { user, context }: Visit,
): CallOptions {
  const host: Record<string, unknown> = { ...opened.host };
  for (const [name, member] of Object.entries(given.host ?? {})) host[name] = member ?? host[name];
  host.pause &&= watchedPause(host);
  host.store = settings.options.store ?? host.store;
  // A spread with members after it takes V8 several times as long.
  return Object.assign({}, given, {
    user,
    context,
    signal: given.signal ?? opened.signal,
    progress: given.progress ?? opened.progress,
    maxFileBytes: settings.maxFileBytes || undefined,
    host,
  });
}
