/** The newest page of a log: what all earlier pages came to, and the batches that were appended since. */
export interface LogPage {
  readonly number: number;
  readonly snapshot: string;
  /** In any order. */
  readonly batches: readonly string[];
}

/** The logs of one thread, by name. They live and die with the thread. No method need be atomic. */
export interface LogStorage {
  read(log: string): Promise<LogPage | undefined>;
  /** Starts a page, which keeps any batches that it has already. */
  start(log: string, page: number, snapshot: string): Promise<void>;
  append(log: string, page: number, batch: string): Promise<void>;
}

export interface Pause {
  /** 32 hexadecimal digits, under which the answer comes. */
  readonly id: string;
  readonly value: object;
}

/** A task that release 0.1 left in a checkpoint. */
export interface EarlierTask {
  /** Nothing if it did not finish, or never began. */
  readonly result: unknown;
  child(name: string, index: number): EarlierTask;
}

export interface SavedStep {
  /** When it began. */
  readonly at: number;
  /** The pauses that it last raised. */
  readonly pauses: readonly Pause[];
  readonly task: EarlierTask;
}

/** What a framework whose runs can pause and resume gives a toolbox, for one step of one run. */
export interface Durable {
  readonly log: LogStorage;
  /** Whether the run took up a step that an earlier run had begun. */
  readonly resumed: boolean;
  /** The answers that the run came with, by the id of their pause. */
  readonly answers: Readonly<Record<string, unknown>>;
  /** Whether the run came with an answer that names no pause. */
  readonly hasBareAnswer: boolean;
  /** Where on the thread's branches this step lies, as JSON. */
  position(): unknown;
  /** Whether this branch of the thread went through a `position`, even if a summary has since replaced it. */
  includes(position: unknown): Promise<boolean>;
  /** Whether a `position` lies in another subagent, which ended with an error, and so told nobody what it did. */
  hasFailed(position: unknown): Promise<boolean>;
  /** Whether another run has moved the thread past this step. */
  isSuperseded(): Promise<boolean>;
  /** Whether this step is a subagent's, and another run has moved that subagent past it. */
  isSubagentSuperseded(): Promise<boolean>;
  /** Whether this run was under way at `time` already, with another that was saving its steps beside it. */
  hadRivalAt(time: number): Promise<boolean>;
  /** Leaves the thread in that rival's state, and not in this run's. */
  giveWay(): Promise<void>;
  /** What the run brought beside its answers: keys for the messages that it added, and whether there was anything. */
  additions(): Promise<{ readonly messages: readonly string[]; readonly any: boolean }>;
  /** Takes that out of the thread again, as far as the framework allows. */
  undoAdditions(): Promise<void>;
  /** What the checkpoint holds of the step that this call runs in. */
  savedStep(): Promise<SavedStep>;
  /** Gives the exception that pauses the run. */
  interrupt(pause: Pause): unknown;
  /** What release 0.1 left in the thread. */
  readonly earlier: {
    /** Whether the thread has replies from before this step, so that it may be that old. */
    readonly hasReplies: boolean;
    /** The results of the tasks in all its checkpoints. */
    results(): AsyncIterable<unknown>;
  };
}
