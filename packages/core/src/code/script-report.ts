import { clip } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { errorBudget } from "../results/fit-result.js";
import { dataText } from "../tools/result-text.js";
import type { ScriptResult } from "./run-script.js";
import type { Answer } from "./script-calls.js";

/** The most that the error's own message takes, and the last logs. */
const EXCERPT_LENGTH = 3_000;
/** The room for the headings, and for what an adapter puts before a failure. */
const FRAME = 200;
/** The most writes that a list spells out, and the fewest characters that one of them gets. */
const MAX_LISTED = 200;
const SHORTEST_LINE = 100;

/** Spells out the first writes, and counts the rest by tool, in at most `room` characters. */
function listed(answers: readonly Answer[], room: number): string {
  const writes = answers.map(({ write = "" }) => write);
  const spelling = Math.min(room * 0.8, MAX_LISTED * (SHORTEST_LINE + 1));
  let left = spelling;
  const shown = writes
    .slice(0, MAX_LISTED)
    .map((write) => `- ${write}`)
    .filter((line) => (left -= Math.min(line.length, SHORTEST_LINE) + 1) >= 0);
  const width = Math.max(SHORTEST_LINE, Math.floor(spelling / shown.length) - 1);
  const rest = new Map<string, number>();
  for (const write of writes.slice(shown.length)) {
    const name = write.slice(0, write.indexOf("("));
    rest.set(name, (rest.get(name) ?? 0) + 1);
  }
  const counts = Array.from(rest, ([name, count]) => `- and ${count} more of ${name}`);
  return clip([...shown.map((line) => clip(line, width)), ...counts].join("\n"), room);
}

function writesText(answers: readonly Answer[], room: number): string[] {
  const writes = answers.filter(({ write }) => write !== undefined);
  const made = writes.filter(({ error }) => !error);
  const doubtful = writes.filter(({ error }) => error?.effect === "unknown");
  const lists = [
    { heading: "These writes were already made. Do not repeat them:", some: made },
    { heading: "These writes failed, but may have taken effect:", some: doubtful },
  ].filter(({ some }) => some.length > 0);
  if (lists.length === 0) return ["It made no writes."];
  return lists.flatMap(({ heading, some }) => [heading, listed(some, Math.floor(room / lists.length))]);
}

/** What the model reads of a script: its logs and what it returned. Throws a `ToolError` if it failed. */
export function scriptReport({ json, logs, error, answers }: ScriptResult, maxResultChars: number): string {
  const logged = logs.join("\n");
  if (!error) {
    const returned = json === undefined ? undefined : dataText(JSON.parse(json));
    if (logs.length === 0) return returned || (json ?? "The script ended, and returned nothing.");
    return returned === undefined ? `Logged:\n${logged}` : `Logged:\n${logged}\nReturned:\n${returned}`;
  }
  // A failure past the budget would be cut to its start, and lose the writes.
  const room = errorBudget(maxResultChars) - FRAME;
  const excerpt = Math.min(EXCERPT_LENGTH, Math.floor(room / 5));
  const message = clip(error.message, excerpt);
  const lastLogs =
    logged.length > excerpt ? `…${logged.slice(-excerpt).replace(/^[\udc00-\udfff]/, "")}` : logged;
  const lines = [
    `the script stopped${error.line ? ` at line ${error.line}` : ""}: ${message}`,
    ...writesText(answers, room - message.length - lastLogs.length),
    ...(logs.length > 0 ? ["Logged:", lastLogs] : []),
  ];
  // A refusal's code would say that nothing ran, which holds only for the one call.
  throw new ToolError(lines.join("\n"), {
    code: error.code === "timeout" ? "timeout" : "failed",
    effect: "none",
  });
}
