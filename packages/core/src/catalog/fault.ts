import type { DeclarationIssue } from "../errors/declaration-error.js";
import type { QualifiedTool } from "../surface/surface.js";

/** An option that does not fit a pack, and the tools that would be unsafe to offer because of it. */
export interface Fault {
  readonly issue: DeclarationIssue;
  readonly withheld: readonly QualifiedTool[];
  /** With a static pack, the toolbox fails at declaration. */
  readonly fatal?: boolean;
}

/** The issue, saying which tools are withheld because of it. */
export function issueOf({ issue, withheld }: Fault): DeclarationIssue {
  if (withheld.length === 0) return issue;
  const names = withheld.slice(0, 3).map((tool) => tool.qualifiedName);
  const more = withheld.length > names.length ? ` and ${withheld.length - names.length} more` : "";
  return { ...issue, message: `${issue.message} Withheld until this is fixed: ${names.join(", ")}${more}.` };
}
