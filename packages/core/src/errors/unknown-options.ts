import type { DeclarationIssue } from "./declaration-error.js";
import { quote } from "./quote.js";

/** A misspelt option would otherwise leave an allow-list or an approval rule off, in silence. */
export function unknownOptions(given: unknown, known: readonly string[]): DeclarationIssue[] {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    return [{ code: "unsupported", name: "", message: `Give the options by name: { ${known.join(", ")} }.` }];
  }
  return Object.keys(given)
    .filter((name) => !known.includes(name))
    .map((name) => ({
      code: "unsupported",
      name,
      message: `${quote(name)} is not an option. Use ${known.join(", ")}.`,
    }));
}
