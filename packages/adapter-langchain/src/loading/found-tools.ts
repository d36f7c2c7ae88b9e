import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { SEARCH_NAME, namesFound } from "./loaded-tools.js";
import { type Definition, type Sent, sentBefore } from "./sent-record.js";

/** The results of one step that loaded something. */
export interface Load {
  /** The place of the step's last result. */
  readonly end: number;
  /** What no earlier step had loaded. */
  readonly added: readonly Definition[];
  /** By each search's place, the loaded tools that it found. */
  readonly references: ReadonlyMap<number, readonly string[]>;
  /** False where the request that first held it had the references alone, as later ones then must. */
  readonly withText: boolean;
  /** No reply has recorded it yet. */
  readonly isNew: boolean;
}

/** What a way of loading adds to a request's tools, and makes of its messages. */
export interface Loaded {
  readonly tools: readonly object[];
  readonly messages: BaseMessage[];
}

/** What a thread's searches have loaded: as it was sent before, or else as `define` gives it now. */
export function loadsOf(
  messages: readonly BaseMessage[],
  now: Sent,
  define: (name: string) => Definition | undefined,
): Load[] {
  const loads: Load[] = [];
  const loaded = new Set<string>();
  let searches = new Set<string | undefined>();
  let found = new Map<number, string[]>();

  messages.forEach((message, at) => {
    if (AIMessage.isInstance(message))
      searches = new Set(message.tool_calls?.filter(({ name }) => name === SEARCH_NAME).map(({ id }) => id));
    if (!ToolMessage.isInstance(message)) return;
    if (searches.has(message.tool_call_id) && (message.name ?? SEARCH_NAME) === SEARCH_NAME)
      found.set(at, namesFound(message));
    if (found.size === 0 || ToolMessage.isInstance(messages[at + 1])) return;

    const reply = messages.slice(at).find((each) => AIMessage.isInstance(each));
    const sent = sentBefore(reply, now);
    const names = [...new Set([...found.values()].flat())];
    // A summary may have removed the step that first loaded one of them.
    const definitions = names
      .filter((name) => !loaded.has(name))
      .flatMap((name) => sent?.loaded?.find((each) => each.name === name) ?? define(name) ?? []);
    for (const { name } of definitions) loaded.add(name);
    const references = new Map(
      Array.from(found, ([place, some]) => [place, some.filter((name) => loaded.has(name))]),
    );
    loads.push({
      end: at,
      added: definitions,
      references,
      withText: !sent || sent.withText === true,
      isNew: !reply,
    });
    found = new Map();
  });
  return loads;
}
