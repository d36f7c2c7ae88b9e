import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { isRecord } from "@namepack/core/internal";

export const SEARCH_NAME = "tools__search";

/** The names that a search's answer lists. The text serves where a client has dropped the artifact. */
export function namesFound(message: ToolMessage): string[] {
  const listed: unknown = isRecord(message.artifact) ? message.artifact.tools : undefined;
  if (Array.isArray(listed)) return listed;
  return message.text.match(/(?<=^- )[\w-]+(?=: )/gm) ?? [];
}

/**
 * The tools that a thread has found or called, worked out from its messages alone. They keep the order
 * in which they came. When more than `room` have come, the longest unused go.
 */
export function loadedTools(
  messages: readonly BaseMessage[],
  room: number,
  loadable: (name: string) => boolean,
): string[] {
  const lastUse = new Map<string, number>();
  let clock = 0;
  const use = (names: readonly string[]) => {
    // Of tools that come together, the first is the best match, and so the last to go.
    clock += names.length;
    names.filter(loadable).forEach((name, rank) => lastUse.set(name, clock - rank));
    if (lastUse.size <= room) return;
    const oldestFirst = [...lastUse].sort((a, b) => a[1] - b[1]);
    for (const [name] of oldestFirst.slice(0, lastUse.size - room)) lastUse.delete(name);
  };

  let searches = new Set<string | undefined>();
  for (const message of messages) {
    if (AIMessage.isInstance(message)) {
      const calls = message.tool_calls ?? [];
      searches = new Set(calls.filter((call) => call.name === SEARCH_NAME).map((call) => call.id ?? ""));
      use(calls.map((call) => call.name));
    } else if (ToolMessage.isInstance(message) && searches.has(message.tool_call_id)) {
      if ((message.name ?? SEARCH_NAME) === SEARCH_NAME) use(namesFound(message));
    }
  }
  return [...lastUse.keys()];
}
