import { UNKNOWN_EFFECT } from "../errors/tool-error.js";
import type { Tool } from "../tools/tool.js";
import { type CallState, isInDoubt, mayHaveHappened } from "./call-state.js";
import type { Journal } from "./journal.js";

const NO_RESULT = "Error: this call has no result, since the run was interrupted.";
const DID_NOT_RUN = `${NO_RESULT} It did not run.`;
const MAX_LISTED = 50;

/** What a model is told of a call that has no result, and of which nothing was recorded. */
export function explainUnrecorded(tool: Pick<Tool, "readOnly"> | undefined): string {
  return tool?.readOnly ? `${NO_RESULT} It changed nothing.` : `${NO_RESULT} ${UNKNOWN_EFFECT}`;
}

function listed(heading: string, states: readonly CallState[]): string[] {
  const lines = states.slice(0, MAX_LISTED).map(({ tool, write }) => `- ${tool}(${write?.shown})`);
  if (states.length > lines.length) lines.push(`- and ${states.length - lines.length} more`);
  return states.length > 0 ? [heading, ...lines] : [];
}

/** The same for a call whose writes, if it began any, are all in the journal. */
export function explainRecorded({ calls }: Journal, id: string): string {
  const own = calls.byId.get(id)?.write;
  if (own?.status === "done" || calls.archived.has(id))
    return "This call ran and succeeded, but the run was interrupted before its result was saved. Do not repeat it.";
  if (isInDoubt(own)) return explainUnrecorded(undefined);

  const inner = [...calls.byId.values()].filter(
    ({ parent, write }) => parent === id && mayHaveHappened(write),
  );
  if (inner.length === 0) return DID_NOT_RUN;
  return [
    NO_RESULT,
    ...listed(
      "It ran in part. These writes were already made. Do not repeat them:",
      inner.filter(({ write }) => !isInDoubt(write)),
    ),
    ...listed(
      "These writes may have taken effect:",
      inner.filter(({ write }) => isInDoubt(write)),
    ),
  ].join("\n");
}
