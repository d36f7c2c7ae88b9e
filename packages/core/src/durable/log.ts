import { ThreadError } from "../errors/thread-error.js";
import type { LogStorage } from "./durable.js";

/** How a log's events add up to its state, and how that is written at the top of a new page. */
export interface LogFormat<State, Event> {
  readonly name: string;
  /** Takes the `data` of a snapshot, or nothing for a log that has none. */
  restore(data: unknown): State;
  apply(state: State, event: Event): State;
  compact(state: State): unknown;
}

export interface Log<State, Event> {
  read(): Promise<State>;
  /** Batches apply in the order of their `epoch`, and within one in the order in which a run appended them. */
  append(events: readonly Event[], epoch: number): Promise<void>;
  /** Starts a new page, from `state`. */
  turnPage(state: State): Promise<void>;
  /** Whether the log was empty when it was last read. */
  isEmpty(): boolean;
  /** Whether the page has grown so that a new one would be quicker to read. */
  isLong(): boolean;
}

interface Batch<Event> {
  readonly epoch: number;
  readonly sequence: number;
  readonly events: readonly Event[];
}

const VERSION = 1;
const LONG_PAGE = { batches: 40, characters: 250_000 };

function parse<T>(text: string): T {
  const stored = JSON.parse(text);
  if (stored.version !== VERSION)
    throw new Error(`It has version ${stored.version}, so a later release of namepack wrote it.`);
  return stored;
}

async function orFail<T>(action: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const message = `The thread's log could not be ${action}, so the run was stopped before it made another write. Resume it once the checkpointer works. ${cause instanceof Error ? cause.message : ""}`;
    throw new ThreadError("record_failed", message.trim(), { cause });
  }
}

/** An append-only log in pages, of which only the newest is ever read. */
export function openLog<State, Event>(
  storage: LogStorage,
  format: LogFormat<State, Event>,
): Log<State, Event> {
  const { name } = format;
  let page: number | undefined;
  let starting: Promise<void> | undefined;
  let sequence = 0;
  let size = { batches: 0, characters: 0 };

  const start = async (number: number, data: unknown): Promise<void> => {
    await storage.start(name, number, JSON.stringify({ version: VERSION, data }));
    page = number;
    size = { batches: 0, characters: 0 };
  };

  return {
    isEmpty: () => page === undefined,
    isLong: () => size.batches > LONG_PAGE.batches || size.characters > LONG_PAGE.characters,
    turnPage: (state) => orFail("written", () => start((page ?? -1) + 1, format.compact(state))),

    read: () =>
      orFail("read", async () => {
        const known = page;
        const found = await storage.read(name);
        if (!found && known !== undefined)
          throw new Error("The checkpointer does not give back what was saved, or the thread was deleted.");
        if (!found) return format.restore(undefined);
        page = Math.max(page ?? 0, found.number);
        size = { batches: found.batches.length, characters: found.batches.join("").length };
        return found.batches
          .map(parse<Batch<Event>>)
          .sort((a, b) => a.epoch - b.epoch || a.sequence - b.sequence)
          .flatMap(({ events }) => events)
          .reduce(
            (state, event) => format.apply(state, event),
            format.restore(parse<{ data: unknown }>(found.snapshot).data),
          );
      }),

    append: (events, epoch) =>
      orFail("written", async () => {
        const batch = JSON.stringify({ version: VERSION, epoch, sequence: sequence++, events });
        if (page === undefined)
          await (starting ??= start(0, undefined).finally(() => (starting = undefined)));
        await storage.append(name, page ?? 0, batch);
        size = { batches: size.batches + 1, characters: size.characters + batch.length };
      }),
  };
}
