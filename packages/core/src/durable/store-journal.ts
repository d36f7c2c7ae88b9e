import { type Report, failureIssue } from "../errors/report.js";
import { ToolError } from "../errors/tool-error.js";
import { digest, randomKey } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";
import { isInDoubt } from "./call-state.js";
import { CALLS_LOG, type CallsEvent } from "./calls-log.js";
import { type Journal, createDraft } from "./journal.js";
import { memoryRecords } from "./memory-records.js";

/** Runs `work` with the journal of one call that no framework keeps a log for. Without an `id` it cannot come again. */
export type WithJournal = <T>(
  id: string | undefined,
  call: CallOptions,
  work: (journal: Journal) => Promise<T>,
) => Promise<T>;

const VERSION = 1;
/** How long a process that met a rival gives that one to say that it has won. */
const CONTEST_MS = 1_000;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

async function readText(store: ByteStore, key: string): Promise<string | undefined> {
  const [bytes] = await store.mget([key]);
  return bytes && new TextDecoder().decode(bytes);
}

function eventsOf(text: string | undefined): CallsEvent[] {
  const { version = VERSION, events = [] } = text === undefined ? {} : JSON.parse(text);
  if (version !== VERSION) throw new Error(`A record has version ${version}, so a later release wrote it.`);
  return events;
}

const textOf = (events: readonly CallsEvent[]): string => JSON.stringify({ version: VERSION, events });
const entriesOf = (text: string | undefined): unknown[] =>
  eventsOf(text).flatMap((event) => (event.type === "spent" ? [event.entry] : []));

/** Gives each entry a key of its own, so that no process overwrites another's. */
function listedLedger(store: ByteStore, prefix: string): Journal["ledger"] {
  return {
    async read() {
      const keys = new Set<string>();
      for await (const key of store.yieldKeys?.(prefix) ?? []) if (key.startsWith(prefix)) keys.add(key);
      const values = keys.size > 0 ? await store.mget([...keys]) : [];
      return values.flatMap((bytes) => entriesOf(bytes && new TextDecoder().decode(bytes)));
    },
    append: (entry) => store.mset([[prefix + randomKey(), encode(textOf([{ type: "spent", entry }]))]]),
  };
}

/** Replaces a value unless another process does so first, with reads and writes alone: Lamport's fast mutex. */
async function replace(
  store: ByteStore,
  key: string,
  before: string | undefined,
  after: string,
): Promise<boolean> {
  const me = randomKey();
  const round = digest(before);
  await store.mset([[`${key}.entered`, encode(me)]]);
  if ((await readText(store, key)) !== before) return false;
  await store.mset([[key, encode(after)]]);
  if (((await readText(store, `${key}.entered`)) ?? me) !== me) {
    await new Promise((resolve) => setTimeout(resolve, CONTEST_MS));
    if ((await readText(store, `${key}.won`)) === round || (await readText(store, key)) !== after)
      return false;
  }
  await store.mset([[`${key}.won`, encode(round)]]);
  return true;
}

/** Gives a toolbox's journals for an OpenAI loop, an MCP server or a direct call. They lie in its store, or in memory. */
export function storeJournals(report: Report): WithJournal {
  const memory = memoryRecords();
  const queues = new Map<string, Promise<unknown>>();
  const running = new Set<string>();
  let instance: string | undefined;

  function inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (queues.get(key) ?? Promise.resolve()).then(work);
    const leave = () => queues.get(key) === last && queues.delete(key);
    const last: Promise<unknown> = result.then(leave, leave);
    queues.set(key, last);
    return result;
  }

  function open(id: string | undefined, { host, user }: CallOptions): Journal {
    const store = host?.store;
    const callKey = id && `namepack.1.call.${id}`;
    const threadKey =
      host?.thread === undefined ? undefined : `namepack.1.thread.${digest(host.thread, user)}`;
    const draft = createDraft();
    /** The call's own events, and the text in which they were last read or written. */
    const own: CallsEvent[] = [];
    let saved: string | undefined;
    let loading: Promise<void> | undefined;
    let isShared = false;

    const get = async (key: string | undefined) =>
      key === undefined ? key : store ? readText(store, key) : memory.get(key);
    const set = async (key: string, text: string, isPinned: boolean) =>
      store ? store.mset([[key, encode(text)]]) : memory.set(key, text, user, isPinned);
    const hasDoubt = () => [...draft.calls.byId.values()].some(({ write }) => isInDoubt(write));

    async function orFail<T>(work: () => Promise<T>): Promise<T> {
      try {
        return await work();
      } catch (cause) {
        report(failureIssue("store_failed", "store", "The store failed, so a call was not recorded", cause));
        throw new ToolError("it could not be recorded, so it did not run. Try again later.", { cause });
      }
    }

    async function load(): Promise<void> {
      const [ofThread, ofCall] = await Promise.all([get(threadKey), get(callKey)]);
      saved = ofCall;
      own.push(...eventsOf(ofCall));
      const others = eventsOf(ofThread).filter(
        (event) => !own.some((each) => digest(each) === digest(event)),
      );
      draft.rebase([...others, ...own].reduce((calls, event) => CALLS_LOG.apply(calls, event), draft.calls));
    }

    async function share(events: readonly CallsEvent[]): Promise<void> {
      if (!threadKey || events.length === 0) return;
      await inTurn(threadKey, async () => {
        const all = [...eventsOf(await get(threadKey)), ...events];
        await set(threadKey, textOf(all), true);
      });
    }

    /** Says whether the events were saved, which they are not if `isContested` and another process came first. */
    async function save(isContested: boolean): Promise<boolean> {
      const events = draft.unsaved.splice(0);
      const isOwn = (event: CallsEvent) => "call" in event && event.type !== "acknowledged";
      own.push(...events.filter(isOwn));
      // The thread learns of a write only once it is in doubt, since the model may then repeat it.
      const isNews =
        !isShared && events.some((event) => event.type === "ended" && event.status === "unknown");
      const shared = isShared ? events : [...(isNews ? own : []), ...events.filter((event) => !isOwn(event))];
      isShared ||= isNews;
      await share(shared);
      if (!callKey || !events.some(isOwn)) return true;
      const text = textOf(own);
      if (!store || !isContested) await set(callKey, text, hasDoubt());
      else if (!(await replace(store, callKey, saved, text))) return false;
      saved = text;
      return true;
    }

    // Parallel calls have a journal each, so the thread's counts are read anew each time.
    const ledger: Journal["ledger"] = store?.yieldKeys
      ? listedLedger(store, `${threadKey}.`)
      : {
          read: async () => entriesOf(await get(threadKey)),
          append: (entry) => share([{ type: "spent", entry }]),
        };

    let isLost = false;
    return {
      ledger,
      run: (instance ??= randomKey()),
      running,
      get calls() {
        return draft.calls;
      },
      note: draft.note,
      discard: draft.discard,
      load: () => (loading ??= orFail(load)),
      commit: async () => void (isLost || (await orFail(() => save(false)))),
      async commitIntent() {
        // Until its intent is saved, a process has nothing to say about the call that a rival needs to hear.
        isLost = true;
        if (!(await orFail(() => save(true))))
          throw new ToolError("another process has started this call, so it was not run again.", {
            effect: "unknown",
          });
        isLost = false;
      },
    };
  }

  // The second of two calls under one key waits, and then finds what the first has done.
  return (id, call, work) =>
    id === undefined ? work(open(id, call)) : inTurn(id, () => work(open(id, call)));
}
