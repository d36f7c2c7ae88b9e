import { isFileLink } from "../results/file-links.js";
import { jsonIn } from "../results/json-text.js";
import { isRecord } from "../schema/json-schema.js";
import { dataText, partText } from "../tools/result-text.js";
import { isToolResult } from "../tools/tool-result.js";

/** Many MCP servers answer with JSON as text, and some give each item of a list a part of its own. */
function jsonOf(texts: readonly string[]): unknown {
  const values = texts.map(jsonIn);
  if (values.includes(undefined)) return undefined;
  return values.length > 1 ? values : values[0];
}

function dataOf(result: unknown): unknown {
  if (!isToolResult(result)) return result;
  const { content, structured } = result;
  const files = content
    .filter(isFileLink)
    .map(({ uri, name, mimeType, size }) => ({ ref: uri, name, mimeType, size }));
  const texts = content.flatMap((part) => (isFileLink(part) ? [] : [partText(part)]));
  const text = texts.join("\n");
  const data = structured === undefined ? jsonOf(texts) : structured;
  if (files.length === 0) return data === undefined ? text : data;
  if (data === undefined) return text ? { text, files } : { files };
  return isRecord(data) && !("files" in data) ? { ...data, files } : { data, files };
}

/** What a script gets of a result whose files have been kept, as JSON. */
export function scriptJson(result: unknown): string {
  const data = dataOf(result);
  return typeof data === "string" ? JSON.stringify(data) : dataText(data);
}
