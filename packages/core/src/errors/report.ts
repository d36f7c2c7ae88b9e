import type { DeclarationIssue, IssueCode } from "./declaration-error.js";
import { clip } from "./quote.js";

export type Report = (issue: DeclarationIssue) => void;

/** Tells the application, whose listener cannot fail a call. */
export function reporter(onIssue: Report | undefined): Report {
  return (issue) => {
    try {
      if (onIssue) onIssue(issue);
      else if (issue.code === "tool_failed") console.error(`namepack: ${issue.name} threw:`, issue.cause);
      else console.warn(`namepack: ${issue.message}`);
    } catch (error) {
      console.error("namepack: onIssue threw:", error);
    }
  };
}

/** An exception from the application's own rule, listener or store. No model reads it. */
export function failureIssue(code: IssueCode, name: string, what: string, error: unknown): DeclarationIssue {
  const reason = clip(error instanceof Error ? error.message : String(error), 300);
  return { code, name, message: `${what}. ${reason}`, cause: error };
}
