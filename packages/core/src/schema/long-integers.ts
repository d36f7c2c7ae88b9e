// An id may have more digits than a number holds. A reply gives such an integer as a string, so an argument
// takes that string, and it is sent as the integer that the API expects.
import { quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { DEFS, type JsonSchema, type Schema, getOwn, inPlace, isRecord } from "./json-schema.js";
import { allParts } from "./keywords.js";

type Input = Readonly<Record<string, unknown>>;

/** Any number of this many digits survives being parsed. */
const EXACT_DIGITS = 15;
const DIGITS = "[1-9][0-9]{15,99}$";
const LONG_INTEGER = new RegExp(`^-?${DIGITS}`);
const LONG_NUMBER = /(?:^|[\s:,[])-?\d{16}/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.e+-]*/gi;

function holds(value: unknown, test: (leaf: unknown) => boolean): boolean {
  if (typeof value !== "object" || value === null) return test(value);
  return Object.values(value).some((item) => holds(item, test));
}

/** A 64-bit integer that was parsed from more digits than a number holds. A round one, such as 1e18, was not. */
function isRounded(value: unknown): boolean {
  if (typeof value !== "number") return false;
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size <= 2 ** 64 && Number(size.toPrecision(EXACT_DIGITS)) !== size;
}

/** A long id that came as a number has lost its last digits before a tool sees it, and would name another record. */
function refuseRoundedIntegers(input: Input): void {
  for (const [name, value] of Object.entries(input)) {
    if (!holds(value, isRounded)) continue;
    const problem = "has an integer with too many digits to be sent exactly. Give it as a string of digits";
    throw new ToolError(`${quote(name)} ${problem}.`, { code: "invalid_input" });
  }
}

function isLongInteger(value: unknown): value is string {
  return typeof value === "string" && LONG_INTEGER.test(value);
}

function holdsLongInteger(input: Input): boolean {
  return holds(input, isLongInteger);
}

function typesOf({ type }: Schema): string[] {
  return type === undefined ? [] : [type].flat();
}

/** What a reference within `root` names. */
function referent(root: Schema, ref: string): unknown {
  const steps = ref
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  return (
    getOwn(root.$defs, ref.slice(DEFS.length)) ??
    steps.reduce<unknown>((within, step) => getOwn(Object(within), step), root)
  );
}

function isNumeric(types: readonly string[]): boolean {
  return (types.includes("integer") || types.includes("number")) && !types.includes("string");
}

/** The parts of a schema that take a number, and do not keep it small. */
function longParts(schema: Schema): Schema[] {
  const roots = [schema, ...Object.values(Object(schema.definitions))].filter(isRecord);
  return roots.flatMap(allParts).filter((part) => {
    const bounds = [part.maximum, part.exclusiveMaximum].filter((bound) => typeof bound === "number");
    const isSmall =
      String(part.format).endsWith("int32") || bounds.some((bound) => bound < Number.MAX_SAFE_INTEGER);
    return isNumeric(typesOf(part)) && !isSmall;
  });
}

/** A copy of a tool's schema in which an integer that may be long may be a string of its digits. */
function allowLongIntegers(schema: JsonSchema, only?: "integer"): JsonSchema {
  const copy: Schema = structuredClone(schema);
  for (const part of longParts(copy)) {
    if (only && !typesOf(part).includes(only)) continue;
    const floor = part.minimum ?? part.exclusiveMinimum;
    const isSigned = !(Number(floor) > -Number.MAX_SAFE_INTEGER) && part.format !== "uint64";
    const anyOf = [{ ...part }, { type: "string", pattern: `^${isSigned ? "-?" : ""}${DIGITS}` }];
    for (const keyword of Object.keys(part)) if (keyword !== "default") delete part[keyword];
    part.anyOf = anyOf;
  }
  return copy;
}

/** The arguments, with a `bigint` for each string of digits that stands where `root` has only a number. */
function withBigInts(input: Input, root: Schema): Input {
  function restore(value: unknown, schemas: readonly unknown[]): unknown {
    if (!holds(value, isLongInteger)) return value;
    const views = new Set(schemas.filter((schema): schema is Schema => isRecord(schema)));
    for (const view of views) {
      const target = view.$ref && referent(root, view.$ref);
      for (const part of [...inPlace(view), ...(isRecord(target) ? [target] : [])])
        if (part !== view.not) views.add(part);
    }
    const all = [...views];
    if (isLongInteger(value)) return isNumeric(all.flatMap(typesOf)) ? BigInt(value) : value;
    if (Array.isArray(value)) {
      const itemOf = ({ prefixItems, items }: Schema, at: number) =>
        Array.isArray(items) ? items[at] : (prefixItems?.[at] ?? items);
      return value.map((item, at) =>
        restore(
          item,
          all.map((view) => itemOf(view, at)),
        ),
      );
    }
    const fieldOf = ({ properties, patternProperties = {}, additionalProperties }: Schema, key: string) =>
      getOwn(properties, key) ?? [...Object.values(patternProperties), additionalProperties];
    return Object.fromEntries(
      Object.entries(value as Input).map(([key, item]) => [
        key,
        restore(
          item,
          all.flatMap((view) => fieldOf(view, key)),
        ),
      ]),
    );
  }
  return restore(input, [root]) as Input;
}

/** `JSON.stringify`, with every digit of a `bigint`. */
function exactJson(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (!holds(value, (leaf) => typeof leaf === "bigint")) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(exactJson).join()}]`;
  const fields = Object.entries(value as Input).map(
    ([key, item]) => `${JSON.stringify(key)}:${exactJson(item)}`,
  );
  return `{${fields.join()}}`;
}

/** `JSON.parse`, but an integer that a number cannot hold, such as a 64-bit id, is kept as a string of its digits. */
function parseJson(
  text: string,
  isKept = (digits: string) => !Number.isSafeInteger(Number(digits)),
): unknown {
  const data: unknown = JSON.parse(text);
  if (!LONG_NUMBER.test(text)) return data;
  // A reviver sees a number's source only from Node 21.
  let inString = false;
  const exact = text.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') inString = !inString;
    return !inString && /^-?\d{16,}$/.test(token) && isKept(token) ? `"${token}"` : token;
  });
  return exact.length === text.length ? data : JSON.parse(exact);
}

export const longIntegers = {
  /** Whether a JSON text may hold one. */
  mayBeIn: (text: string): boolean => LONG_NUMBER.test(text),
  /** Whether a schema has a place for one. */
  fitIn: (schema: JsonSchema): boolean => longParts(schema).length > 0,
  /** Whether some arguments hold a string that may stand for one. */
  areIn: holdsLongInteger,
  allow: allowLongIntegers,
  isRounded,
  refuseRounded: refuseRoundedIntegers,
  restore: withBigInts,
  parse: parseJson,
  stringify: exactJson,
};
