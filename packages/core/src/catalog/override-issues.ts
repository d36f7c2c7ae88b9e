import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { isRecord } from "../schema/json-schema.js";
import type { Override } from "./rules.js";

const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

const CHECKS: Record<keyof Override, readonly [fits: (value: unknown) => boolean, wanted: string]> = {
  description: [isText, "a text that is not empty"],
  examples: [isTexts, 'a list of requests, such as ["give the money back"]'],
  preview: [(value) => typeof value === "function", "a function of the call's input"],
  input: [isTexts, 'a list of arguments, such as ["owner", "body.title"]'],
  output: [isTexts, 'a list of fields, such as ["items.user.login"]'],
};

/** What is wrong with the form of `overrides`. Its patterns and paths are checked against the tools later. */
export function overrideIssues(overrides: Readonly<Record<string, unknown>>): DeclarationIssue[] {
  return Object.entries(overrides).flatMap(([pattern, override]) => {
    const issue = (rest: string): DeclarationIssue => ({
      code: "unsupported",
      name: pattern,
      message: `overrides[${quote(pattern)}]${rest}`,
    });
    if (!isRecord(override)) return [issue(' must be an object, such as { output: ["id"] }.')];
    return [
      ...unknownOptions(override, Object.keys(CHECKS)).map(({ message }) => issue(`: ${message}`)),
      ...Object.entries(CHECKS)
        .filter(([field, [fits]]) => override[field] !== undefined && !fits(override[field]))
        .map(([field, [, wanted]]) => issue(`.${field} must be ${wanted}.`)),
    ];
  });
}
