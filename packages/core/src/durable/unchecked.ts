import type { Durable } from "./durable.js";
import type { Thread } from "./thread.js";

/**
 * A framework saves a run's messages before the toolbox can see whose run it is. If the run then dies, they may be
 * anyone's. They stay, since they are most often the owner's, but rules do not take them for the owner's words.
 * `waiting` has the keys of the messages that no model has replied to.
 */
export async function markUnchecked(
  thread: Thread,
  durable: Durable,
  waiting: readonly string[],
): Promise<void> {
  const { owner, unchecked = [] } = await thread.runs();
  const hasInput = !durable.resumed && Object.keys(durable.answers).length === 0;
  // Reading what a run brought takes queries, and the usual turn has only its own message.
  if (owner === undefined || (hasInput && waiting.length <= 1)) return;
  const own = hasInput ? (await durable.additions()).messages : [];
  const messages = waiting.filter((key) => !own.includes(key) && !unchecked.includes(key));
  if (messages.length > 0) await thread.record({ type: "unchecked", messages });
}
