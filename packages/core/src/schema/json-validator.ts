import { type OutputUnit, type Schema as LibrarySchema, validate } from "@cfworker/json-schema";
import { type InputProblem, NO_BRANCH_FITS } from "./input-problems.js";
import { DEFS, type Schema, getOwn } from "./json-schema.js";
import { allParts } from "./keywords.js";
import { measure } from "./measure.js";

/** These only say that something inside failed, and that has its own entry. */
const WRAPPERS = new Set(
  `$ref allOf if properties patternProperties additionalProperties unevaluatedProperties dependentSchemas
   items prefixItems unevaluatedItems`.split(/\s+/),
);

/** Finding every problem can cost far more than finding one, so it is done for small arguments only. */
const THOROUGH = { depth: 6, bytes: 20_000 };

/** The formats that models most often get nearly right, as by leaving out the offset. */
const FORMAT_EXAMPLES: Record<string, string> = {
  "date-time": "2030-01-31T09:00:00Z",
  date: "2030-01-31",
  time: "09:00:00Z",
  duration: "PT1H30M",
};

/** Any arguments may have this many references followed for them; larger ones, more. */
const REFERENCES_FOR_ANY_INPUT = 50_000;

function problemOf({ keyword, instanceLocation, error }: OutputUnit): InputProblem {
  const steps = instanceLocation.split("/").slice(1);
  const path = steps.map((step) => decodeURI(step).replaceAll("~1", "/").replaceAll("~0", "~"));
  const missing = keyword === "required" ? /"(.*)"\.$/s.exec(error)?.[1] : undefined;
  if (missing !== undefined) return { path: [...path, missing], message: "is required" };
  if (keyword === "false" || keyword === "not") return { path, message: "is not allowed here" };
  if (keyword === "anyOf") return { path, message: NO_BRANCH_FITS };
  if (keyword === "oneOf") {
    const none = error.includes("(0 matches)");
    return {
      path,
      message: none ? NO_BRANCH_FITS : "fits several forms, and may fit only one",
    };
  }
  const example = keyword === "format" && getOwn(FORMAT_EXAMPLES, /"(.*)"/.exec(error)?.[1] ?? "");
  if (example) return { path, message: `must be written in a form such as "${example}"` };
  if (keyword === "maxProperties") return { path, message: error.replace(/.*at least/, "must have at most") };
  const message = error
    .replace(/^Instance type "(\w+)" is invalid\. Expected (.*)\.$/, "expected $2, got $1")
    .replace(/^Instance does not match (?:any of )?/, keyword === "enum" ? "must be one of " : "must be ")
    .replace(/^Instance /, "");
  return { path, message };
}

/**
 * Drops the format `url`. No draft defines it, and the library's test for it refuses local
 * addresses and takes exponential time on some strings.
 */
function dropUrlFormat(parts: readonly Schema[]): void {
  for (const part of parts) if (part.format === "url") part.format = undefined;
}

/**
 * Validates against a normalised schema, whose look-up table is built once and not for each call.
 * A recursive choice can double the work at each level of the input, so the references followed are
 * counted: more than all of them for each character of the input is a `RangeError`.
 */
export function jsonValidator(original: Schema): (input: unknown) => InputProblem[] {
  // The library lists an object's properties at each call, which V8 does far faster on parsed JSON.
  const schema: Schema = JSON.parse(JSON.stringify(original));
  const parts = allParts(schema);
  dropUrlFormat(parts);
  const references = parts.filter((part) => part.$ref).length;
  const definitions = new Map([["#", schema]]);
  for (const [name, definition] of Object.entries(schema.$defs ?? {}))
    definitions.set(DEFS + name, definition);

  const run = (input: unknown, stopAtFirst: boolean) => {
    let followed = 0;
    let most: number | undefined;
    const get = (_: object, ref: string) => {
      if (
        ++followed > REFERENCES_FOR_ANY_INPUT &&
        followed > (most ??= references * JSON.stringify(input).length)
      ) {
        throw new RangeError("Too many references were followed.");
      }
      return definitions.get(ref);
    };
    return validate(
      input,
      schema as LibrarySchema,
      "2020-12",
      references > 0 ? new Proxy({}, { get }) : {},
      stopAtFirst,
    );
  };

  return (input) => {
    const first = run(input, true);
    if (first.valid) return [];
    const { errors } = measure(input, THOROUGH.depth, THOROUGH.bytes) === "json" ? run(input, false) : first;
    const causes = errors.filter((error) => !WRAPPERS.has(error.keyword));
    return (causes.length > 0 ? causes : errors).map(problemOf);
  };
}
