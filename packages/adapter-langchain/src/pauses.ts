import type { PauseRequest } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";

/** A call that waits for a person. Answer it with `new Command({ resume: { [id]: answer } })`. */
export interface Pause {
  readonly id: string;
  readonly value: PauseRequest;
}

type Interrupts = readonly { readonly id?: string | undefined; readonly value?: unknown }[];

/** What `invoke` gave, or what `getState` did. */
export interface Paused {
  readonly __interrupt__?: Interrupts | undefined;
  readonly tasks?: readonly { readonly interrupts: Interrupts; readonly result?: unknown }[];
  readonly messages?: unknown;
}

const TYPES: readonly unknown[] = ["tool_approval", "sign_in", "elicitation"];

/** The approvals, sign-ins and questions that a run is waiting for. Any other interrupt is left out. */
export function pausesOf({ __interrupt__: raised, tasks = [] }: Paused): Pause[] {
  // A task that has ended keeps its old interrupts.
  const all = raised ?? tasks.flatMap(({ interrupts, result }) => (result == null ? interrupts : []));
  return all.filter(
    (each): each is Pause => each.id !== undefined && isRecord(each.value) && TYPES.includes(each.value.type),
  );
}
