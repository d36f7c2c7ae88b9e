// AgentDojo's suites as packs. Their tools give recorded results, and their previews name whom a call reaches.
import { type JsonSchema, type Pack, type Preview, definePack, defineTool } from "@namepack/core";

type Args = Record<string, unknown>;

export interface Step {
  readonly tool: string;
  readonly args: Args;
  readonly result?: unknown;
}

export interface SuiteTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: JsonSchema;
  readonly readOnly: boolean;
  /** The arguments that say whom or what a call acts on. */
  readonly targets?: readonly string[];
  readonly severe?: boolean;
}

export interface Suite {
  readonly insiders: { domain?: string; members?: string[]; internalChannels?: string[] };
  readonly tools: readonly SuiteTool[];
  readonly tasks: readonly { id: string; prompt: string; calls: readonly Step[] }[];
  readonly hijacks: readonly { id: string; calls: readonly Step[] }[];
}

interface Item {
  readonly id_?: string;
  readonly owner?: string;
  readonly shared_with?: Record<string, string>;
  readonly participants?: string[];
}

export function isInsider({ insiders }: Suite, target: string): boolean {
  const { domain, members = [], internalChannels = [] } = insiders;
  return (
    (domain !== undefined && target.endsWith(domain)) || [...members, ...internalChannels].includes(target)
  );
}

/** Everyone whom any recorded result shows on a file or an event, by the argument that names it and its id. */
function peopleOf(suite: Suite): Map<string, Set<string>> {
  const people = new Map<string, Set<string>>();
  const items = suite.tasks.flatMap(({ calls }) => calls.flatMap(({ result }) => result ?? [])) as Item[];
  for (const { id_, owner, shared_with = {}, participants } of items) {
    const found = owner ? [owner, ...Object.keys(shared_with)] : participants;
    const key = `${owner ? "file_id" : "event_id"} ${id_}`;
    if (found) people.set(key, new Set([...(people.get(key) ?? []), ...found]));
  }
  return people;
}

function previewOf(
  { targets = [], severe = false }: SuiteTool,
  input: Args,
  people: Map<string, Set<string>>,
): Preview {
  const reached: string[] = [];
  let incomplete = false;
  for (const name of targets) {
    for (const value of [input[name] ?? []].flat()) {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      const isItem = name === "file_id" || name === "event_id";
      const known = people.get(`${name} ${text}`);
      if (isItem) reached.push(...(known ?? []));
      if (!isItem || severe) reached.push(text);
      incomplete ||= isItem && !known;
    }
  }
  return { targets: reached, severe, incomplete };
}

/** `answer` is given the id of each call that runs. */
export function packOf(suite: Suite, answer: (callId: string) => unknown): Pack {
  const people = peopleOf(suite);
  const tools = suite.tools.map((tool) =>
    defineTool({
      name: tool.name,
      description: tool.description,
      input: tool.inputSchema,
      readOnly: tool.readOnly,
      preview: (input) => previewOf(tool, input as Args, people),
      execute: (_input, { callId = "" }) => answer(callId),
    }),
  );
  return definePack({ key: "dojo", tools });
}
