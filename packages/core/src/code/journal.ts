import { ToolError } from "../errors/tool-error.js";
import type { ResultStore } from "../results/result-store.js";
import type { ByteStore, Replay } from "../tools/host.js";

/** What decides a script's path, beside its code and its answers. */
export interface Start {
  readonly version: 1;
  readonly seed: number;
  readonly now: number;
  /** The reference of the copy that stands in for steps which the run has lost. */
  readonly copy?: string;
}

/** The record of one script, from which it is replayed. Its steps are told apart by their order. */
export interface Journal {
  readonly start: Start;
  /** Whether an earlier run began this script. */
  readonly resumed: boolean;
  step<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** Copies the steps to the store, since `updateState` during a pause drops those in the checkpoint. */
  pause(): Promise<void>;
  end(): Promise<void>;
}

export interface JournalPlace {
  readonly replay: Replay | undefined;
  readonly store: ByteStore;
  readonly results: ResultStore;
  /** A digest that names the script among all users' scripts, in every run of it. */
  readonly id: string;
  readonly onStoreError: (error: unknown) => void;
}

interface Copy {
  readonly start: Start;
  /** With `null` for a step that has paused. */
  readonly steps: readonly unknown[];
}

async function readCopy(results: ResultStore, reference: string): Promise<Copy> {
  try {
    return JSON.parse(await results.text(reference));
  } catch (cause) {
    const message =
      "the record of this paused script is gone, so it cannot go on. It may have made writes: check before you repeat it.";
    throw new ToolError(message, { cause });
  }
}

export async function openJournal({
  replay,
  store,
  results,
  id,
  onStoreError,
}: JournalPlace): Promise<Journal> {
  const fresh: Start = { version: 1, seed: Number.parseInt(id.slice(0, 8), 16) | 0, now: Date.now() };
  if (!replay) {
    const nothing = async (): Promise<void> => {};
    return { start: fresh, resumed: false, step: (_name, work) => work(), pause: nothing, end: nothing };
  }

  const key = `namepack/1/script/${id}`;
  const useStore = async <T>(work: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await work();
    } catch (error) {
      onStoreError(error);
      return undefined;
    }
  };
  let resumed = true;
  const recorded = await replay.step("namepack_script", async (): Promise<Start> => {
    const [bytes] = (await useStore(() => store.mget([key]))) ?? [];
    resumed = bytes !== undefined;
    return bytes ? { ...fresh, copy: new TextDecoder().decode(bytes) } : fresh;
  });
  const copy = recorded.copy === undefined ? undefined : await readCopy(results, recorded.copy);
  const start = copy?.start ?? recorded;
  const steps = [...(copy?.steps ?? [])];
  let position = 0;

  return {
    start,
    resumed,
    async step<T>(name: string, work: () => Promise<T>) {
      const at = position++;
      const value = await replay.step(name, async () => (steps[at] as T | null | undefined) ?? work());
      steps[at] = value;
      return value;
    },
    pause: () =>
      useStore(async () => {
        const reference = await results.keepText(JSON.stringify({ start, steps } satisfies Copy));
        await store.mset([[key, new TextEncoder().encode(reference)]]);
      }),
    async end() {
      if (resumed) await useStore(() => store.mdelete?.([key]));
    },
  };
}
