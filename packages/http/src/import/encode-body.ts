import { isRecord, longIntegers } from "@namepack/core/internal";
import { type BodyFormat, invalidArgument } from "./operation.js";
import { type Field, encodeField, fieldsFor, guardFields, textOf } from "./styles.js";

export interface EncodedBody {
  readonly body: string | Uint8Array;
  readonly contentType: string;
}

interface Part extends Field {
  readonly isJson?: boolean;
  readonly file?: File;
}

const BYTES = "application/octet-stream";

function essence(type: string): string {
  return type.replace(/;.*/s, "").trim().toLowerCase();
}

/**
 * The type to label a file with. It is the file's own, unless that says nothing or the API wants plain bytes.
 * A file of a type that is not on offer is not passed off as one that is: the API has the last word.
 */
export function fileType({ type }: Blob, offered: readonly string[]): string {
  const own = essence(type);
  if (own === "" || own === BYTES) {
    const exact = offered.filter((each) => !each.includes("*"));
    return exact.length === 1 && offered.length === 1 ? (exact[0] as string) : BYTES;
  }
  const accepted = offered.map(essence);
  const fits = accepted.some((each) => each === own || each === "*/*" || each === own.replace(/\/.*/, "/*"));
  return !fits && accepted.includes(BYTES) ? BYTES : type;
}

/** With no style, a list repeats its name and an object is JSON. */
function partsFor(name: string, value: unknown, { spellings }: BodyFormat): Part[] {
  const spelling = spellings?.get(name);
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (spelling && !items.some((item) => item instanceof File)) {
    return fieldsFor(name, value, spelling).map((field) => ({ ...field, isJson: spelling.style === "json" }));
  }
  return items.map((item) =>
    item instanceof File
      ? { name, items: [], file: item }
      : { name, items: [textOf(item)], isJson: typeof item === "object" && item !== null },
  );
}

async function multipart(parts: readonly Part[], { partTypes }: BodyFormat): Promise<EncodedBody> {
  const form = new FormData();
  // Servers that stream an upload want the fields that describe it first.
  for (const { name, items, delimiter, isJson } of parts.filter(({ file }) => !file)) {
    const text = items.join(delimiter);
    // Only a file can have a content type, and one with no name is sent as a plain field.
    if (isJson) form.append(name, new Blob([text], { type: "application/json" }), "");
    else form.append(name, text);
  }
  for (const { name, file } of parts) {
    if (!file) continue;
    const type = fileType(file, partTypes?.get(name)?.split(/\s*,\s*/) ?? []);
    // `FormData` escapes quotes and line breaks, but a parser may take a backslash as escaping the last quote.
    form.append(name, new Blob([file], { type }), file.name.replaceAll("\\", "%5C") || "file");
  }
  const encoded = new Response(form);
  const contentType = encoded.headers.get("content-type") ?? "";
  return { body: new Uint8Array(await encoded.arrayBuffer()), contentType };
}

/** Where an API takes several media types, the value decides which is sent. */
export function formatFor(format: BodyFormat, value: unknown): BodyFormat {
  if (Array.isArray(value)) return format.forLists ?? format;
  if (!format.forFiles) return format;
  const items = isRecord(value) && !(value instanceof File) ? Object.values(value).flat() : [value];
  return items.some((item) => item instanceof File) ? format.forFiles : format;
}

/** The body for a model's value and the fields that presets give, or `undefined` if there is neither. */
export async function encodeBody(
  format: BodyFormat,
  value: unknown,
  filled: readonly (readonly [string, unknown])[],
): Promise<EncodedBody | undefined> {
  const { kind, contentType, presets = [] } = format;
  if (value === undefined && filled.length === 0) return undefined;
  if (value instanceof File) {
    const body = new Uint8Array(await value.arrayBuffer());
    return { body, contentType: fileType(value, format.fileTypes ?? []) };
  }
  if (kind === "json") return { body: longIntegers.stringify(value), contentType };
  if (kind === "text") return { body: textOf(value), contentType };

  const fields = value ?? {};
  if (!isRecord(fields)) throw invalidArgument("body", "must be an object");
  const given = Object.entries(fields).flatMap(([name, field]) => partsFor(name, field, format));
  const parts = [
    ...filled.flatMap(([name, field]) => partsFor(name, field, format)),
    ...guardFields(given, presets),
  ];
  return kind === "form" ? { body: parts.map(encodeField).join("&"), contentType } : multipart(parts, format);
}
