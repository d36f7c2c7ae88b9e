import { isRecord } from "@namepack/core/internal";
import type { BodyFormat } from "./operation.js";
import { type Field, encodeField, fieldsFor, guardFields, invalidArgument, textOf } from "./styles.js";

export interface EncodedBody {
  readonly body: string | Uint8Array;
  readonly contentType: string;
}

interface Part extends Field {
  readonly isJson?: boolean;
}

/** With no style, a list repeats its name and an object is JSON. */
function partsFor(name: string, value: unknown, { spellings }: BodyFormat): Part[] {
  const spelling = spellings?.get(name);
  if (spelling) {
    return fieldsFor(name, value, spelling).map((field) => ({ ...field, isJson: spelling.style === "json" }));
  }
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.map((item) => ({
    name,
    items: [textOf(item)],
    isJson: typeof item === "object" && item !== null,
  }));
}

async function multipart(parts: readonly Part[]): Promise<EncodedBody> {
  const form = new FormData();
  for (const { name, items, delimiter, isJson } of parts) {
    const text = items.join(delimiter);
    // Only a file can have a content type, and one with no name is sent as a plain field.
    if (isJson) form.append(name, new Blob([text], { type: "application/json" }), "");
    else form.append(name, text);
  }
  const encoded = new Response(form);
  const contentType = encoded.headers.get("content-type") ?? "";
  return { body: new Uint8Array(await encoded.arrayBuffer()), contentType };
}

/** The body for a model's value and the fields that presets give, or `undefined` if there is neither. */
export async function encodeBody(
  format: BodyFormat,
  value: unknown,
  filled: readonly (readonly [string, unknown])[],
): Promise<EncodedBody | undefined> {
  const { kind, contentType, presets = [] } = format;
  if (value === undefined && filled.length === 0) return undefined;
  if (kind === "json") return { body: JSON.stringify(value), contentType };
  if (kind === "text") return { body: textOf(value), contentType };

  const fields = value ?? {};
  if (!isRecord(fields)) throw invalidArgument("body", "must be an object");
  const given = Object.entries(fields).flatMap(([name, field]) => partsFor(name, field, format));
  const parts = [
    ...filled.flatMap(([name, field]) => partsFor(name, field, format)),
    ...guardFields(given, presets),
  ];
  return kind === "form" ? { body: parts.map(encodeField).join("&"), contentType } : multipart(parts);
}
