import { type BaseMessage, type ContentBlock, HumanMessage, ToolMessage } from "@langchain/core/messages";
import type { ContentPart, Surface } from "@namepack/core";
import { fileContent } from "@namepack/core/adapter";
import { fileGate, isRecord, toBase64 } from "@namepack/core/internal";
import { partOf } from "../adopt/content-blocks.js";
import { cloneWith } from "../publish/messages.js";
import { FILE_FORMS, typesTaken } from "./file-forms.js";
import type { ModelFacts } from "./identify-model.js";

type FileLink = Parameters<typeof fileContent>[1];

/** An SVG is shown as text, and so costs tokens by its length. */
const MAX_SVG_BYTES = 20_000;

/** What is carried from one result of a request to the next. */
interface Pass {
  readonly model: ModelFacts;
  readonly gate: ReturnType<typeof fileGate>;
  /** The blocks that must follow the current step's results. */
  after: ContentBlock[];
  files: number;
}

function keptFiles({ metadata }: ToolMessage): FileLink[] {
  const kept = metadata?.keptFiles;
  return isRecord(kept) && kept.version === 1 && Array.isArray(kept.files) ? kept.files : [];
}

const textBlock = (text: string): ContentBlock => ({ type: "text", text });

/** Also reads the blocks whose bytes are not in base64 at the top, lest they go out as JSON. */
function readBlock(block: ContentBlock): ContentPart {
  const { data, file, input_audio: sound } = block;
  if (data instanceof Uint8Array) return partOf({ ...block, data: toBase64(data) });
  if (isRecord(sound))
    return partOf({ type: "audio", data: sound.data, mimeType: `audio/${String(sound.format)}` });
  const url = block.file_data ?? (isRecord(file) ? file.file_data : undefined);
  return partOf(url ? { type: "file", url } : block);
}

/** A part as the blocks that stand for it in its result. */
function blocksFor(part: ContentPart, result: ToolMessage, pass: Pass): ContentBlock[] {
  const form = FILE_FORMS[pass.model.api];
  const file = pass.gate.admit(part);
  if (typeof file === "string") return file.trim() === "" ? [] : [textBlock(file)];
  const block = form.block(file, ++pass.files);
  if (!form.after) return [block];
  pass.after.push(textBlock(`From the result of ${result.name ?? "a tool"}:`), block);
  return [textBlock(`[${file.mimeType}, shown after the results]`)];
}

function contentFor(result: ToolMessage, added: ContentPart[], pass: Pass): ToolMessage["content"] {
  const form = FILE_FORMS[pass.model.api];
  if (typeof result.content === "string" && added.length === 0) return result.content;
  const own = [result.content]
    .flat()
    .map((block) => (isRecord(block) ? block : textBlock(String(block)))) as ContentBlock[];
  const blocks = [
    ...own.flatMap((block) => {
      if (form.keeps?.(block)) return [block];
      const { cache_control } = block;
      const made = blocksFor(readBlock(block), result, pass);
      return cache_control && pass.model.api === "anthropic"
        ? made.map((each) => ({ ...each, cache_control }))
        : made;
    }),
    ...added.flatMap((part) => blocksFor(part, result, pass)),
  ];
  const isAsStored =
    blocks.length > 0 && blocks.length === own.length && blocks.every((block, at) => block === own[at]);
  if (!isAsStored && blocks.every(({ type }) => type === "text"))
    return blocks.map(({ text }) => text).join("\n");
  // Bedrock wants text beside a document.
  if (pass.model.api === "bedrock" && !blocks.some(({ type }) => type === "text"))
    blocks.unshift(textBlock("[file]"));
  return blocks.map((block) =>
    block.type === "text" && form.textType ? { ...block, type: form.textType } : block,
  );
}

async function resultFor(result: ToolMessage, surface: Surface, pass: Pass): Promise<ToolMessage> {
  const { api, provider } = pass.model;
  // The output of one of OpenAI's own tools has a form of its own.
  if (api === "responses" && result.additional_kwargs.type !== undefined) return result;
  const added: ContentPart[] = [];
  let bytes = 0;
  for (const link of keptFiles(result)) {
    const { mimeType, size } = link;
    const isShown = mimeType.startsWith("image/svg")
      ? size <= MAX_SVG_BYTES
      : pass.gate.mayTake(mimeType, bytes + size);
    const part = isShown && (await fileContent(surface, link));
    if (!part) continue;
    added.push(part);
    bytes += size;
  }
  let content = contentFor(result, added, pass);
  if (typeof content === "string" && content.trim() === "" && !(content === "" && provider.emptyResult))
    content = "(No output.)";
  return content === result.content ? result : cloneWith(result, { content });
}

/** A user's files count against the same limits as those of results. */
function withCountedFiles(message: BaseMessage, { gate }: Pass): BaseMessage {
  if (typeof message.content === "string" || !HumanMessage.isInstance(message)) return message;
  const lines = message.content.map((block) => (isRecord(block) ? gate.count(readBlock(block)) : undefined));
  if (!lines.some(Boolean)) return message;
  return cloneWith(message, {
    content: message.content.map((block, at) => (lines[at] ? textBlock(lines[at]) : block)),
  });
}

/**
 * The history with each result in a form that the model's provider takes, and with the content of the kept
 * files that it can read. A file that it would refuse becomes a line of text.
 */
export async function providerResults(
  messages: readonly BaseMessage[],
  model: ModelFacts,
  surface: Surface,
): Promise<BaseMessage[]> {
  const pass: Pass = { model, gate: fileGate(model.provider, typesTaken(model)), after: [], files: 0 };
  const adapted: BaseMessage[] = [];
  for (const [at, message] of messages.entries()) {
    adapted.push(
      ToolMessage.isInstance(message)
        ? await resultFor(message, surface, pass)
        : withCountedFiles(message, pass),
    );
    if (pass.after.length === 0 || ToolMessage.isInstance(messages[at + 1])) continue;
    adapted.push(new HumanMessage({ content: pass.after }));
    pass.after = [];
  }
  return adapted;
}
