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
const ISSUES_IN_MESSAGE = 100;

function summarise(issues: readonly DeclarationIssue[]): string {
  const lines = issues.slice(0, ISSUES_IN_MESSAGE).map((issue) => issue.message);
  if (issues.length <= 1) return lines.join("");
  if (issues.length > lines.length) lines.push(`… and ${issues.length - lines.length} more, in \`issues\`.`);
  return [`${issues.length} problems in this declaration:`, ...lines].join("\n  ");
}

/** Something that the developer must fix. It carries every issue found, not only the first. */
export class DeclarationError extends Error {
  override readonly name = "DeclarationError";
  readonly issues: readonly DeclarationIssue[];

  constructor(issues: readonly DeclarationIssue[]) {
    super(summarise(issues));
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
