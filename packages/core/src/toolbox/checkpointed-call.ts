import type { Replay } from "../tools/host.js";
import type { Verdict } from "./options.js";
import { stricter } from "../policy/rules.js";
import { recall } from "./recall.js";

/** What a checkpoint holds of one call: digests, and never its arguments or presets. */
export interface Checkpointed {
  readonly version: 1;
  readonly owner: string;
  readonly identity?: string;
  readonly verdict?: Verdict;
  readonly signIn?: true;
}

type Judgement = Checkpointed & { readonly identity: string; readonly verdict: Verdict };

export interface HeldVerdict {
  /** `changed` if what was recorded in its place had another identity. */
  readonly verdict: Verdict | "changed";
  /** Whether this verdict is reached for the first time, and not again on resume. */
  readonly isNew: boolean;
}

/** One call's steps in the run's own records. Without a `replay` they last for one attempt. */
export interface CallSteps {
  /** The first step, if an earlier run recorded it. */
  readonly found: Checkpointed | undefined;
  /** How many different identities have been judged. Layers may send several. */
  readonly judgedCount: () => number;
  /** Records a verdict, and gives the stricter of it and the one that was recorded before. */
  hold(now: Judgement): Promise<HeldVerdict>;
  /** Writes the first step if no verdict has. The run cannot end until it is written. */
  close(owner: string): void;
}

export async function openSteps(replay: Replay | undefined): Promise<CallSteps> {
  const first = replay && (await recall<Checkpointed>(replay, "namepack_call"));
  const recorded = new Map<string, Promise<Checkpointed>>();

  /** Gives `now` itself, or what an earlier run recorded in its place. The first verdict shares the owner's step. */
  const record = async (now: Judgement, isFirst: boolean): Promise<Checkpointed> => {
    if (isFirst && first?.found?.verdict !== undefined) return first.found;
    if (isFirst) first?.save?.(now);
    if (!replay || (isFirst && first?.save)) return now;
    let isNew = false;
    const before = await replay.step("namepack_verdict", async () => ((isNew = true), now));
    return isNew ? now : before;
  };

  return {
    found: first?.found,
    judgedCount: () => recorded.size,
    close: (owner) => first?.save?.({ version: 1, owner }),

    async hold(now) {
      if (!recorded.has(now.identity)) recorded.set(now.identity, record(now, recorded.size === 0));
      const before = await recorded.get(now.identity);
      if (before?.identity !== now.identity) return { verdict: "changed", isNew: false };
      const verdict = stricter(before.verdict ?? now.verdict, now.verdict);
      return { verdict, isNew: before === now || verdict !== before.verdict };
    },
  };
}
