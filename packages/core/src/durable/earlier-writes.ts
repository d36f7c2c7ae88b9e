import { type CallState, type Write, invitesRepeat, mayHaveHappened } from "./call-state.js";
import type { Durable } from "./durable.js";
import type { Journal } from "./journal.js";

export interface EarlierWrite {
  /** The id of its call. */
  readonly id: string;
  readonly tool: string;
  readonly write: Write;
}

function writesOf({ calls }: Journal, keep: (id: string, state: CallState) => boolean): EarlierWrite[] {
  const found: EarlierWrite[] = [];
  for (const [id, state] of calls.byId) {
    if (mayHaveHappened(state.write) && keep(id, state))
      found.push({ id, tool: state.tool, write: state.write });
  }
  return found;
}

/** The writes of a tool that this branch of the thread does not know of, and that no person has acknowledged. */
export async function lostWrites(
  journal: Journal,
  durable: Durable,
  call: string,
  tool: string,
): Promise<EarlierWrite[]> {
  const isKnown = async ({ run, position }: Write) =>
    position === undefined ||
    (!(await durable.hasFailed(position)) && (run === journal.run || durable.includes(position)));

  // Each write looked for lost ones in its turn, so the latest that this branch knows vouches for those before it.
  const latestFirst = writesOf(journal, (id) => id !== call).reverse();
  for (const { id, write } of latestFirst) {
    if (write.position === undefined) continue;
    if (await isKnown(write)) break;
    if (!write.isLost) journal.note({ type: "lost", call: id });
  }

  // Subagents work side by side, so one may have failed since a later write looked.
  const ofTool = latestFirst.filter((each) => each.tool === tool);
  for (const { id, write } of ofTool.filter((each) => each.write.run === ofTool[0]?.write.run)) {
    if (write.position !== undefined && !write.isLost && (await durable.hasFailed(write.position)))
      journal.note({ type: "lost", call: id });
  }

  const lost: EarlierWrite[] = [];
  const suspects = writesOf(
    journal,
    (id, state) => id !== call && state.tool === tool && state.write?.isLost === true,
  );
  for (const each of suspects)
    if (!each.write.isAcknowledged && !(await isKnown(each.write))) lost.push(each);
  return lost;
}

/** The earlier calls that this one repeats, and whose effect is unknown. Twins in one reply are both wanted. */
export function repeatedWrites(
  journal: Journal,
  call: string,
  isAlike: (write: Write) => boolean,
  reply: string | undefined,
): EarlierWrite[] {
  return writesOf(
    journal,
    (id, { write }) =>
      invitesRepeat(write) &&
      isAlike(write) &&
      !write.isAcknowledged &&
      id !== call &&
      !journal.running.has(id) &&
      (reply === undefined || write.reply !== reply),
  );
}
