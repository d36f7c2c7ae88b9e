import { clip } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import type { KeyMap } from "./property-keys.js";

/** Something wrong with one field of the arguments. An empty path means the arguments as a whole. */
export interface InputProblem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

const MOST_PROBLEMS = 8;

export function invalidInput(message: string): ToolError {
  return new ToolError(message, { code: "invalid_input" });
}

/** A short error that names each field as the model saw it spelled. */
export function inputError(problems: readonly InputProblem[], keys: KeyMap | undefined): ToolError {
  const lines = new Set<string>();
  let seen = 0;
  for (const { path, message } of problems) {
    if (lines.size === MOST_PROBLEMS) break;
    const field = path.map((step) => keys?.get(String(step)) ?? String(step)).join(".");
    lines.add(`${field && `${clip(field, 120)}: `}${clip(message.replace(/\.$/, ""), 240)}`);
    seen++;
  }
  const more = problems.length > seen ? `; and ${problems.length - seen} more` : "";
  return invalidInput(`invalid arguments. ${[...lines].join("; ")}${more}.`);
}
