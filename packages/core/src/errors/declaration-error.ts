import { brand, isBranded } from "./brand.js";

export type IssueCode =
  | "missing_pack"
  | "invalid_pack_key"
  | "invalid_tool_name"
  | "name_too_long"
  | "duplicate_name"
  | "duplicate_pack"
  | "invalid_schema"
  | "unmatched_pattern"
  | "unsupported"
  | "limit_exceeded"
  // These happen at run time, and reach only `onIssue`.
  | "answer_discarded"
  | "hook_failed"
  | "nobody_to_ask"
  | "preview_failed"
  | "record_failed"
  | "rule_failed"
  | "search_degraded"
  | "store_failed"
  | "tool_failed";

export interface DeclarationIssue {
  readonly code: IssueCode;
  /** The key, tool name or pattern at fault, as it was given. */
  readonly name: string;
  /** What is wrong, where, and the fix. */
  readonly message: string;
  /** A key, name or pattern that would be accepted in its place. */
  readonly suggestion?: string;
  /** The exception behind an issue at run time. */
  readonly cause?: unknown;
}

const MARK = Symbol.for("namepack.DeclarationError");
const MOST_SHOWN_WHOLE = 10;
const EXAMPLES_OF_A_CODE = 3;

/** Of a long list, the first few of each code, so that a common fault does not hide a rare one. */
function examplesOf(issues: readonly DeclarationIssue[]): readonly DeclarationIssue[] {
  if (issues.length <= MOST_SHOWN_WHOLE) return issues;
  const counts = new Map<IssueCode, number>();
  return issues.filter(({ code }) => {
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    return count <= EXAMPLES_OF_A_CODE;
  });
}

function summarise(issues: readonly DeclarationIssue[], fix: string | undefined): string {
  const lines = examplesOf(issues).map((issue) => issue.message);
  if (issues.length <= 1) return lines.join("");
  if (issues.length > lines.length) lines.push(`… and ${issues.length - lines.length} more, in \`issues\`.`);
  return [`${issues.length} problems in this declaration${fix ? `. ${fix}` : ":"}`, ...lines].join("\n  ");
}

/** Something that the developer must fix. It carries every issue found, not only the first. */
export class DeclarationError extends Error {
  override readonly name = "DeclarationError";
  readonly issues: readonly DeclarationIssue[];

  /** `fix` is one step that solves many of the issues. It heads the message. */
  constructor(issues: readonly DeclarationIssue[], { fix }: { readonly fix?: string | undefined } = {}) {
    super(summarise(issues, fix));
    this.issues = issues;
    brand(this, MARK);
  }

  /** Like `instanceof`, but also true for an error from another copy of this package. */
  static isInstance(error: unknown): error is DeclarationError {
    return isBranded(error, MARK);
  }
}

export function throwIfAny(issues: readonly DeclarationIssue[]): void {
  if (issues.length > 0) throw new DeclarationError(issues);
}
