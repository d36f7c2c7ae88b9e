import type { DeclarationIssue } from "../errors/declaration-error.js";
import { isRecord } from "../schema/json-schema.js";
import type { Adoption } from "./name-issues.js";

/** A `Map` or a function given as `rename` would otherwise rename nothing, in silence. */
export function adoptionIssues({ hostPrefix = "", rename = {} }: Adoption): DeclarationIssue[] {
  const issues: DeclarationIssue[] = [];
  if (typeof hostPrefix !== "string") {
    issues.push({ code: "unsupported", name: "hostPrefix", message: "hostPrefix must be a string." });
  }
  if (!isRecord(rename) || Symbol.iterator in rename) {
    const message = "rename must be a plain object from upstream names to tool names.";
    issues.push({ code: "unsupported", name: "rename", message });
  }
  return issues;
}
