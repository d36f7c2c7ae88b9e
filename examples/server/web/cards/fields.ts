import type { JsonSchema } from "@namepack/core";

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind: "text" | "lines" | "number" | "integer" | "boolean" | "json";
  readonly value?: unknown;
  readonly choices?: readonly { const: string; title?: string }[];
  readonly hint?: string;
  readonly required?: boolean;
}

function kindOf(value: unknown): Field["kind"] {
  if (typeof value === "string") return "text";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  const isLine = (item: unknown) => typeof item === "string" && /^.+$/.test(item);
  return Array.isArray(value) && value.length > 0 && value.every(isLine) ? "lines" : "json";
}

/** A pause has no schema, so this says what a value alone cannot. */
const KNOWN: Record<string, Partial<Field>> = {
  amount: { kind: "integer", hint: "In the currency's smallest unit, such as cents" },
};

/** A call's arguments, each in a field that fits its value. None may be emptied: a refund with no amount is a full one. */
export function fieldsOfArguments(args: Record<string, unknown>): Field[] {
  return Object.entries(args).map(([name, value]) => {
    const kind = kindOf(value);
    const hint = kind === "lines" ? "One on each line" : undefined;
    return {
      name,
      label: name.replaceAll("_", " "),
      kind,
      value,
      hint,
      required: value !== "",
      ...KNOWN[name],
    };
  });
}

/** The flat schemas that MCP allows in a question. */
interface FormSchema {
  required?: string[];
  properties?: Record<
    string,
    {
      type?: string;
      title?: string;
      description?: string;
      default?: unknown;
      enum?: string[];
      oneOf?: Field["choices"];
    }
  >;
}

const KINDS: Record<string, Field["kind"]> = {
  number: "number",
  integer: "integer",
  boolean: "boolean",
  array: "lines",
};

export function fieldsOfSchema(schema: JsonSchema): Field[] {
  const { properties = {}, required = [] } = schema as FormSchema;
  return Object.entries(properties).map(([name, property]) => ({
    name,
    label: property.title ?? name,
    kind: KINDS[property.type ?? ""] ?? "text",
    value: property.default,
    choices: property.oneOf ?? property.enum?.map((choice) => ({ const: choice })),
    hint: property.description,
    required: required.includes(name),
  }));
}

export function toText({ kind, value }: Field): string {
  if (value === undefined) return "";
  if (kind === "lines" && Array.isArray(value)) return value.join("\n");
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

/** Gives `undefined` for an empty field, and throws if JSON does not parse. */
export function fromText({ kind, value }: Field, text: string): unknown {
  if (kind === "boolean") return text !== "";
  if (text === "") return value === "" ? "" : undefined;
  if (kind === "lines") return text.split("\n").flatMap((line) => line.trim() || []);
  if (kind === "number" || kind === "integer") return Number(text);
  return kind === "json" ? JSON.parse(text) : text;
}
