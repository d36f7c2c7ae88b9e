import { isRecord } from "../schema/json-schema.js";
import type { Preview } from "../tools/preview.js";

const isText = (value: unknown): boolean => typeof value === "string";
const isFlag = (value: unknown): boolean => typeof value === "boolean";

const FIELDS: Record<keyof Preview, readonly [fits: (value: unknown) => boolean, wanted: string]> = {
  summary: [isText, "text"],
  amount: [
    (amount) => isRecord(amount) && Number.isFinite(amount.value) && isText(amount.currency),
    "{ value, currency }, with a finite number and a text",
  ],
  targets: [(targets) => Array.isArray(targets) && targets.every(isText), "a list of texts"],
  severe: [isFlag, "true or false"],
  incomplete: [isFlag, "true or false"],
};

/** A copy of what a tool's `preview` gave, as JSON. It throws on a wrong field, which a rule would misread. */
export function checkedPreview(given: unknown): Preview {
  if (!isRecord(given)) throw new TypeError("A preview must be an object, such as { targets: [address] }.");
  const preview: Record<string, unknown> = {};
  for (const [field, [fits, wanted]] of Object.entries(FIELDS)) {
    const value = given[field];
    if (value === undefined || value === null) continue;
    if (!fits(value)) throw new TypeError(`A preview's ${field} must be ${wanted}.`);
    preview[field] = value;
  }
  return JSON.parse(JSON.stringify(preview));
}
