import { type ContentPart, isToolResult, toolResult } from "@namepack/core";
import { blankOut, holdsSpelling, isRecord, spellings } from "@namepack/core/internal";

type Spellings = ReturnType<typeof spellings>;

/** A result is data that a model acts on, so a short secret, which may occur by chance, is left in it. */
const MIN_LENGTH = 8;

/** What cannot be written as JSON reaches no model. */
function jsonOf(data: unknown): string {
  try {
    return JSON.stringify(data) ?? "";
  } catch {
    return "";
  }
}

function redactData(data: unknown, spelled: Spellings): unknown {
  if (typeof data === "string") return blankOut(data, spelled);
  // An instance of a class may be a framework's own, such as a LangGraph `Command`, and a copy would not do.
  const isPlain = isRecord(data) && [Object.prototype, null].includes(Object.getPrototypeOf(data));
  const text = isPlain || Array.isArray(data) ? jsonOf(data) : "";
  if (!holdsSpelling(text, spelled)) return data;
  return JSON.parse(text, (_, value: unknown) => {
    if (typeof value === "string") return blankOut(value, spelled);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [blankOut(key, spelled), field]));
  });
}

function redactPart(part: ContentPart, spelled: Spellings): ContentPart {
  if ("data" in part) return part;
  if (part.type !== "resource" || !("blob" in part.resource)) return redactData(part, spelled) as ContentPart;
  const { blob, ...labels } = part.resource;
  return { ...part, resource: { ...(redactData(labels, spelled) as typeof labels), blob } };
}

/** A tool's result without the credentials that an API has echoed in it. */
export function redactResult<T>(result: T, credentials: readonly string[]): T {
  const spelled = spellings(credentials.filter((credential) => credential.length >= MIN_LENGTH));
  if (spelled.length === 0) return result;
  if (!isToolResult(result)) return redactData(result, spelled) as T;
  const content = result.content.map((part) => redactPart(part, spelled));
  return toolResult({ content, structured: redactData(result.structured, spelled) }) as T;
}
