import { clip } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { failureIssue } from "../errors/report.js";
import type { ResultSettings } from "./settings.js";
import { dataText, partText, shownParts } from "../tools/result-text.js";
import type { CallOptions } from "../tools/tool.js";
import { type ContentPart, isToolResult, toolResult } from "../tools/tool-result.js";
import { isFileLink } from "./file-links.js";
import { decodeInSlices, readInSlices } from "./large-files.js";
import { piece, preview } from "./preview.js";

/** A preview takes a quarter of the budget, but at least this much of it. */
const LEAST_PREVIEW = 4_000;

interface Binary {
  readonly name: string;
  readonly type: string;
  readonly size: number;
  bytes(): Promise<Uint8Array>;
}

export function fileTooLarge(size: number, limit: number): string {
  return `the file has ${size.toLocaleString("en")} bytes, and the limit is ${limit.toLocaleString("en")}`;
}

function encoded(data: string, type = "application/octet-stream", name?: string): Binary {
  const size = Math.floor((data.length * 3) / 4) - (/=*$/.exec(data.slice(-2))?.[0].length ?? 0);
  const [, kind = "file", ending = "bin"] = /^(image|audio)\/([a-z0-9]+)/.exec(type) ?? [];
  return { name: name || `${kind}.${ending}`, type, size, bytes: () => decodeInSlices(data) };
}

function binaryOf(part: ContentPart): Binary | undefined {
  if (part.type === "image" || part.type === "audio") return encoded(part.data, part.mimeType);
  if (part.type !== "resource" || !("blob" in part.resource)) return undefined;
  const { blob, mimeType, uri, name } = part.resource;
  return encoded(blob, mimeType, name ?? /([^/:?#]+)(?:[?#].*)?$/s.exec(uri.slice(-1_000))?.[1]);
}

/** The call has succeeded by now, so a file that cannot be kept is a note, and no failure. */
async function keepFile(file: Binary, settings: ResultSettings, call: CallOptions): Promise<ContentPart> {
  const name = clip(file.name, 255);
  const type = clip(file.type, 255);
  const lost = (why: string): ContentPart => ({
    type: "text",
    text: `[The call succeeded, but its file ${JSON.stringify(name)} of type ${type} was not kept: ${why}.]`,
  });
  if (file.size > settings.maxFileBytes) return lost(fileTooLarge(file.size, settings.maxFileBytes));
  const keep = async (): Promise<ContentPart> => {
    const bytes = await file.bytes();
    const uri = await settings.resultsOf(call).keepFile({ name, type }, bytes);
    const description = `${type}, ${bytes.length} bytes. Pass the reference to a tool that takes a file.`;
    return { type: "resource_link", uri, name, mimeType: type, size: bytes.length, description };
  };
  try {
    return await settings.inTurn(call.user, file.size, keep);
  } catch (error) {
    settings.report(failureIssue("store_failed", "store", "A result's file could not be kept", error));
    return lost("it could not be stored");
  }
}

/** The result with a reference in place of each file. One that has none is given back as it is. */
export async function keepFiles(
  result: unknown,
  settings: ResultSettings,
  call: CallOptions,
): Promise<unknown> {
  if (settings.maxFileBytes === 0) return result;
  if (result instanceof File) {
    const { name, type, size } = result;
    const bytes = () => readInSlices(result);
    return toolResult({
      content: [
        await keepFile({ name, type: type || "application/octet-stream", size, bytes }, settings, call),
      ],
    });
  }
  if (!isToolResult(result)) return result;
  const files = result.content.map(binaryOf);
  if (!files.some(Boolean)) return result;
  const parts = result.content.map(async (part, at) =>
    files[at] ? keepFile(files[at], settings, call) : part,
  );
  return toolResult({ content: await Promise.all(parts), structured: result.structured });
}

async function keepText(
  text: string,
  settings: ResultSettings,
  call: CallOptions,
): Promise<string | undefined> {
  try {
    return await settings.resultsOf(call).keepText(text);
  } catch (error) {
    settings.report(failureIssue("store_failed", "store", "A long result could not be kept", error));
    return undefined;
  }
}

function shortened(texts: readonly string[], ref: string | undefined, budget: number): string {
  const { length } = texts.join("\n");
  const note = ref
    ? `[Shortened from ${length} characters. tools__read({"ref":"${ref}"}) gives it all.]`
    : `[The call succeeded. Its result has ${length} characters, and the rest could not be kept.]`;
  return `${preview(texts, Math.min(budget - note.length - 1, Math.max(budget / 4, LEAST_PREVIEW)))}\n${note}`;
}

/** An artifact may be anything, and what is not JSON is the application's own affair. */
function jsonOf(structured: unknown): string {
  try {
    return structured === undefined ? "" : dataText(structured);
  } catch {
    return "";
  }
}

/** The result within the budget: what is past it is kept by reference. One that fits is given back as it is. */
export async function fitResult(
  result: unknown,
  settings: ResultSettings,
  call: CallOptions,
): Promise<unknown> {
  const budget = settings.maxResultChars;
  if (budget === Infinity) return result;
  if (!isToolResult(result)) {
    const text = dataText(result);
    return text.length <= budget ? result : shortened([text], await keepText(text, settings, call), budget);
  }

  const parts = shownParts(result);
  const textOf = (some: readonly ContentPart[]) => some.map(partText).join("\n");
  const data = jsonOf(result.structured);
  const isLong = textOf(parts).length > budget;
  if (!isLong && data.length <= budget) return result;

  // Files stay beside the preview, unless there are so many that they are what is long.
  const files = parts.filter((part) => isFileLink(part) || binaryOf(part));
  const beside = textOf(files).length < budget / 2 ? files : files.filter(binaryOf);
  const texts = parts.filter((part) => !beside.includes(part)).map(partText);
  const text = texts.join("\n");
  const ref = isLong ? await keepText(text, settings, call) : undefined;
  const room = budget - (beside.length > 0 ? textOf(beside).length + 1 : 0);
  const content = isLong ? [{ type: "text" as const, text: shortened(texts, ref, room) }, ...beside] : parts;
  if (data.length <= budget) return toolResult({ content, structured: result.structured });
  const dataRef = data === text ? ref : await keepText(data, settings, call);
  return toolResult({ content, structured: dataRef && { version: 1, ref: dataRef, chars: data.length } });
}

/** How long a failure's message may be before it is cut. */
export const errorBudget = (maxResultChars: number): number => Math.max(maxResultChars, LEAST_PREVIEW);

/** A failure within the budget. Its start says what went wrong, so the rest is not kept. */
export function fitError(error: unknown, { maxResultChars }: ResultSettings): unknown {
  if (!ToolError.isInstance(error) || error.message.length <= errorBudget(maxResultChars)) return error;
  const { code, effect, status, suggestions, origin } = error;
  const message = `${piece(error.message, 0, LEAST_PREVIEW / 2)}… [Shortened from ${error.message.length} characters.]`;
  return new ToolError(message, { code, effect, status, suggestions, origin, cause: error });
}
