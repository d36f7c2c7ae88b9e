import type { StandardSchemaV1 } from "@standard-schema/spec";
import { clip } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { NOT_A_FILE } from "./file-text.js";
import type { KeyMap } from "./property-keys.js";

/** Something wrong with one field of the arguments. An empty path means the arguments as a whole. */
export interface InputProblem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** A Standard Schema's issue. One for a union holds its branches' own: zod 4 in `errors`, zod 3 in `unionErrors`. */
interface Issue extends StandardSchemaV1.Issue {
  readonly expected?: string;
  /** What zod 4 would have taken for a literal or an enum. */
  readonly values?: readonly unknown[];
  readonly errors?: readonly (readonly Issue[])[];
  readonly unionErrors?: readonly { readonly issues: readonly Issue[] }[];
}

const MOST_PROBLEMS = 8;
export const NO_BRANCH_FITS = "one of the following must be fixed";

/** The issues of the one branch that is left, if all the others want another literal in the same field. */
function issuesOfIntended(branches: readonly (readonly Issue[])[]): readonly Issue[] | undefined {
  const literals = branches.map((issues) =>
    issues.flatMap(({ path = [], values }) => (path.length === 1 && values?.length === 1 ? path : [])),
  );
  const left = branches.filter((_, at) => literals[at]?.length === 0);
  const [first = [], ...others] = literals.filter((keys) => keys.length > 0);
  const isTagged = first.some((key) => others.every((keys) => keys.includes(key)));
  return isTagged && left.length === 1 ? left[0] : undefined;
}

/** Opens each failed union, of which zod says only "Invalid input". */
export function problemsOfIssues(
  issues: readonly Issue[],
  outer: readonly PropertyKey[] = [],
): InputProblem[] {
  return issues.flatMap(({ path: steps = [], message, expected, errors, unionErrors }) => {
    const path = [...outer, ...steps.map((step) => (typeof step === "object" ? step.key : step))];
    if (expected === "file") return [{ path, message: NOT_A_FILE }];
    const intended = Array.isArray(errors) && message === "Invalid input" && issuesOfIntended(errors);
    if (intended && intended.length > 0) return problemsOfIssues(intended, path);
    // zod 4's inner paths start at the union, and zod 3's at the root.
    const inner = Array.isArray(errors)
      ? problemsOfIssues(errors.flat(), path)
      : problemsOfIssues(unionErrors?.flatMap((branch) => branch.issues) ?? []);
    const bare = inner.length > 0 && message === "Invalid input";
    return [{ path, message: bare ? NO_BRANCH_FITS : message }, ...inner];
  });
}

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

/** The error for arguments that a zod or other Standard Schema has refused. */
export function issuesError(issues: Parameters<typeof problemsOfIssues>[0]): ToolError {
  return inputError(problemsOfIssues(issues), undefined);
}
