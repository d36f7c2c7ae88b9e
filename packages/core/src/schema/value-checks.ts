import { format as FORMATS, validate } from "@cfworker/json-schema";
import { clip } from "../errors/quote.js";
import { type Check, fail } from "./check.js";
import { NOT_A_FILE, isFileText } from "./file-text.js";
import { type Schema, getOwn } from "./json-schema.js";
import { patternMatcher } from "./pattern-matcher.js";
import { type Work, keysOf, spend } from "./work.js";

/** The formats that models most often get nearly right, as by leaving out the offset. */
const FORMAT_EXAMPLES: Record<string, string> = {
  "date-time": "2030-01-31T09:00:00Z",
  date: "2030-01-31",
  time: "09:00:00Z",
  duration: "PT1H30M",
};

/** Each format's test takes linear time. That of `regex` compiles its text, where `\p{L}` is hundreds of ranges. */
const STEPS_PER_CHARACTER: Record<string, number> = { regex: 500, "date-time": 5 };

export function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

export function hasType(value: unknown, type: string): boolean {
  return type === "integer" ? Number.isInteger(value) : typeOf(value) === type;
}

/** A text that two JSON values share only if they are equal, whatever the order of their keys. */
export function fingerprint(value: unknown, work: Work): string {
  spend(work, typeof value === "string" ? 15 + value.length / 2 : 15);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => fingerprint(item, work)).join()}]`;
  const fields = keysOf(value, work)
    .toSorted()
    .map((key) => `${fingerprint(key, work)}:${fingerprint(Reflect.get(value, key), work)}`);
  return `{${fields.join()}}`;
}

function typeCheck({ type, isFile }: Schema): Check {
  const types = [type ?? []].flat();
  const expected = `expected "${types.join('", "')}", got `;
  return (value, pass) => {
    for (const each of types) if (hasType(value, each)) return true;
    if (isFile) return value instanceof File || fail(pass, NOT_A_FILE);
    return pass.problems !== undefined && fail(pass, expected + typeOf(value));
  };
}

function memberCheck(members: readonly unknown[], message: string): Check {
  const plain = new Set(members);
  const nested = members.filter((member) => typeof member === "object" && member !== null);
  let prints: Set<string> | undefined;
  return (value, pass) => {
    if (typeof value === "string") spend(pass.work, value.length / 64);
    if (plain.has(value)) return true;
    if (typeof value !== "object" || nested.length === 0) return fail(pass, message);
    prints ??= new Set(nested.map((member) => fingerprint(member, pass.work)));
    return prints.has(fingerprint(value, pass.work)) || fail(pass, message);
  };
}

function shown(value: unknown): string {
  return clip(JSON.stringify(value), 300);
}

export function mustBeOneOf(members: readonly unknown[]): string {
  return `must be one of ${shown(members)}`;
}

/** The checks that apply to a value of any type. */
export function valueChecks(schema: Schema): Check[] {
  const checks: Check[] = [];
  if (schema.type !== undefined) checks.push(typeCheck(schema));
  if (schema.const !== undefined) checks.push(memberCheck([schema.const], `must be ${shown(schema.const)}`));
  if (schema.enum) checks.push(memberCheck(schema.enum, mustBeOneOf(schema.enum)));
  return checks;
}

/** The library divides in decimal, so that 0.3 is a multiple of 0.1. That is slow, and whole numbers need none of it. */
function isMultiple(value: number, multipleOf: number, work: Work): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(multipleOf))
    return multipleOf > 0 && value % multipleOf === 0;
  spend(work, 200);
  return validate(value, { multipleOf }, "2020-12", {}).valid;
}

const BOUNDS: Record<string, [miss: string, holds: (value: number, bound: number, work: Work) => boolean]> = {
  minimum: ["less than", (value, bound) => value >= bound],
  maximum: ["greater than", (value, bound) => value <= bound],
  exclusiveMinimum: ["less than or equal to", (value, bound) => value > bound],
  exclusiveMaximum: ["greater than or equal to", (value, bound) => value < bound],
  multipleOf: ["not a multiple of", isMultiple],
};

export function numberChecks(schema: Schema): Check<number>[] {
  return Object.entries(BOUNDS).flatMap(([keyword, [miss, holds]]): Check<number>[] => {
    const bound = schema[keyword];
    if (typeof bound !== "number") return [];
    return [
      (value, pass) =>
        holds(value, bound, pass.work) ||
        (pass.problems !== undefined && fail(pass, `${value} is ${miss} ${bound}`)),
    ];
  });
}

function lengthCheck({ minLength = 0, maxLength = Infinity }: Schema): Check<string> {
  return (value, pass) => {
    // A character is one or two units, so most strings need no counting.
    if (value.length <= maxLength && value.length >= 2 * minLength) return true;
    spend(pass.work, value.length / 4);
    let length = 0;
    for (let at = 0; at < value.length; length++) at += (value.codePointAt(at) as number) > 0xffff ? 2 : 1;
    if (length >= minLength && length <= maxLength) return true;
    if (!pass.problems) return false;
    const miss = length < minLength ? `short (${length} < ${minLength})` : `long (${length} > ${maxLength})`;
    return fail(pass, `String is too ${miss}`);
  };
}

function formatCheck(name: string, test: (text: string) => boolean): Check<string> {
  const example = getOwn(FORMAT_EXAMPLES, name);
  const message = example
    ? `must be written in a form such as "${example}"`
    : `String does not match format "${name}"`;
  const stepsPerCharacter = getOwn(STEPS_PER_CHARACTER, name) ?? 1;
  return (value, pass) => {
    spend(pass.work, 20 + value.length * stepsPerCharacter);
    return test(value) || fail(pass, message);
  };
}

export function stringChecks(schema: Schema): Check<string>[] {
  if (schema.isFile) return [(value, pass) => isFileText(value) || fail(pass, NOT_A_FILE)];
  const { minLength, maxLength, pattern, format = "" } = schema;
  const checks: Check<string>[] = [];
  if (minLength !== undefined || maxLength !== undefined) checks.push(lengthCheck(schema));
  if (pattern !== undefined) {
    const matches = patternMatcher(pattern);
    const message = `String does not match pattern ${clip(pattern, 200)}`;
    checks.push((value, pass) => matches(value, pass.work) || fail(pass, message));
  }
  // No draft defines `url`, and the library's test for it refuses local addresses and takes exponential time.
  const test = format === "url" ? undefined : getOwn(FORMATS, format);
  if (test) checks.push(formatCheck(format, test));
  return checks;
}
