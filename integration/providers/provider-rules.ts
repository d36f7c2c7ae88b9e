// What each provider refuses in a request, written from its documents and public reports, and not from namepack's code.
import { inflateSync } from "node:zlib";
import { geminiFaults, partsOf, portableFaults } from "../schemas/provider-rules.js";

const list = (value) => [value ?? []].flat();
const blocksOf = (content) =>
  typeof content === "string" ? [{ type: "text", text: content }] : list(content);
const fromUrl = (url) => {
  const [, type, data] = /^data:([^;]+);base64,(.*)$/s.exec(url.url ?? url) ?? [];
  return { type, data };
};
const refuse = (why) => {
  throw new Error(why);
};

/** A turn is `{ role, texts, files, calls, results }`. Each reader makes a list of its blocks' fields. */
function turn(role, pieces) {
  const all = (field) => pieces.flatMap((piece) => list(piece[field]));
  return { role, texts: all("text"), files: all("file"), calls: all("call"), results: all("result") };
}

function anthropicBlock(block) {
  const { type, source } = block;
  if (type === "text") return { text: block.text };
  if (type === "thinking") return block.signature?.startsWith("sig_") ? {} : refuse("invalid signature");
  if (type === "tool_use") return { call: block };
  if (type === "image" || type === "document")
    return { file: { type: source.media_type, data: source.data } };
  if (type !== "tool_result") refuse(`a block of type ${type}`);
  const inner = turn("", block.content === "" ? [] : blocksOf(block.content).map(anthropicBlock));
  return { result: { id: block.tool_use_id }, text: inner.texts, file: inner.files };
}

function bedrockBlock({ text, image, document, toolUse, toolResult, ...rest }) {
  if (text !== undefined) return { text };
  if (image) return { file: { type: `image/${image.format}`, data: image.source.bytes } };
  if (document)
    return { file: { type: "application/pdf", data: document.source.bytes, name: document.name } };
  if (toolUse) return { call: { id: toolUse.toolUseId, name: toolUse.name } };
  if (!toolResult) refuse(`a block of ${Object.keys(rest).join()}`);
  const inner = turn("", toolResult.content.map(bedrockBlock));
  if (inner.texts.length === 0) refuse("a result with no text");
  return { result: { id: toolResult.toolUseId }, text: inner.texts, file: inner.files };
}

function openAIBlock(block) {
  if (/^(input_|output_)?text$/.test(block.type)) return { text: block.text };
  const url = block.image_url ?? block.file_data ?? block.file?.file_data;
  return url ? { file: fromUrl(url) } : refuse(`a block of type ${block.type}`);
}

function chatTurn({ role, content, tool_calls = [], tool_call_id, images }) {
  if (role === "tool" && typeof content !== "string") refuse("a tool message holds more than text");
  return turn(role, [
    ...blocksOf(content || []).map(openAIBlock),
    ...list(tool_calls).map((call) => ({ call: { id: call.id, name: call.function.name } })),
    { result: role === "tool" ? { id: tool_call_id } : [], file: list(images).map((data) => ({ data })) },
  ]);
}

function responsesTurn({ type, role, content, output, call_id: id, name }) {
  if (type === "function_call") return turn("assistant", [{ call: { id, name } }]);
  if (type === "message") return turn(role, blocksOf(content).map(openAIBlock));
  if (type === "additional_tools") return turn("system", []);
  if (type !== "function_call_output") refuse(`an item of type ${type}`);
  return turn("tool", [{ result: { id } }, ...blocksOf(output).map(openAIBlock)]);
}

function geminiPart({ text, thought, inlineData, functionCall: call, functionResponse: result }) {
  if (thought) refuse("another provider's reasoning");
  return { text, call, result, file: inlineData && { type: inlineData.mimeType, data: inlineData.data } };
}

/** Joins the turns that an API reads as one. */
function joined(turns, isOne) {
  return turns.reduce((all, next) => {
    const last = all.at(-1);
    if (!last || !isOne(last, next)) return [...all, next];
    for (const field of ["texts", "files", "calls", "results"]) last[field].push(...next[field]);
    return all;
  }, []);
}

const IMAGES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const PDF = "application/pdf";
const functions = (body) => body.tools.map((tool) => tool.function.parameters);
const chat = { turns: (body) => body.messages.map(chatTurn), schemas: functions };

export const RULES = {
  anthropic: {
    turns: (body) =>
      body.messages.map(({ role, content }) => turn(role, blocksOf(content).map(anthropicBlock))),
    schemas: (body) => body.tools.map((tool) => tool.input_schema),
    id: /^[\w-]+$/,
    noBlanks: true,
    types: [...IMAGES, PDF],
    side: 8000,
    manySide: 2000,
    images: 100,
    pages: 100,
    imageBytes: 3_932_160,
  },
  responses: {
    turns: (body) =>
      joined(body.input.map(responsesTurn), (a, b) => a.role === "assistant" && b.role === a.role),
    schemas: (body) => body.tools.map((tool) => tool.parameters),
    id: /^.{1,64}$/s,
    types: [...IMAGES, PDF],
    patterns: true,
  },
  chat: { ...chat, id: /^.{1,40}$/s, types: [...IMAGES, PDF], patterns: true },
  gemini: {
    turns: (body) =>
      body.contents.map(({ role, parts }) => turn(role.replace("model", "assistant"), parts.map(geminiPart))),
    schemas: (body) =>
      body.tools
        .flatMap((tool) => tool.functionDeclarations)
        .map((tool) => tool.parameters ?? { type: "object" }),
    schemaFaults: geminiFaults,
    noBlanks: true,
    callsAfterUser: true,
    types: ["image/png", "image/jpeg", "image/webp", "audio/wav", PDF],
  },
  bedrock: {
    turns: (body) => body.messages.map(({ role, content }) => turn(role, content.map(bedrockBlock))),
    schemas: (body) => body.toolConfig.tools.map((tool) => tool.toolSpec.inputSchema.json),
    id: /^[\w-]{1,64}$/,
    noBlanks: true,
    alternates: true,
    types: [...IMAGES, PDF],
    side: 8000,
    images: 20,
    pdfs: 5,
    imageBytes: 3.75e6,
  },
  mistral: { ...chat, id: /^[A-Za-z0-9]{9}$/, types: IMAGES, images: 8, isMistral: true },
  ollama: { ...chat, types: ["image/png", "image/jpeg"] },
};

const SIGNATURES = {
  "\x89PNG": "image/png",
  "\xff\xd8\xff": "image/jpeg",
  GIF8: "image/gif",
  "%PDF": PDF,
  RIFF: "audio/wav",
};

function checkFiles(rules, files) {
  const read = files.map(({ type, data, name }) => {
    const bytes = Buffer.from(data, "base64");
    const text = bytes.toString("latin1");
    const real = Object.entries(SIGNATURES).find(([start]) => text.startsWith(start))?.[1];
    if (bytes.toString("base64") !== data) refuse("invalid base64");
    if (!rules.types.includes(real) || (type ?? real) !== real) refuse(`${real} was sent as ${type}`);
    if (text.includes("/Encrypt")) refuse("an encrypted PDF");
    if (real === "image/png" && !text.includes("IEND")) refuse("an image that cannot be read");
    const packed = /stream\n(.*)\nendstream/s.exec(text)?.[1];
    const pages = /\/Count (\d+)/.exec(
      packed ? inflateSync(Buffer.from(packed, "latin1")).toString() : text,
    )?.[1];
    const side = real === "image/png" ? Math.max(bytes.readUInt32BE(16), bytes.readUInt32BE(20)) : 1;
    return { real, side, name, size: bytes.length, pages: Number(pages ?? 0) };
  });
  const images = read.filter(({ real }) => real.startsWith("image/"));
  const pdfs = read.filter(({ real }) => real === PDF);
  const maxSide = (images.length > 20 && rules.manySide) || rules.side;
  if (images.some(({ side, size }) => side > maxSide || size > rules.imageBytes))
    refuse("an image is too large");
  if (images.length > rules.images || pdfs.length > rules.pdfs) refuse("too many files");
  if (pdfs.reduce((sum, { pages }) => sum + pages, 0) > rules.pages) refuse("too many pages");
  if (rules.pdfs && new Set(pdfs.map(({ name }) => name)).size < pdfs.length)
    refuse("documents share a name");
}

function checkTurns(rules, turns) {
  const ids = new Set();
  let waiting = [];
  turns.forEach(({ role, texts, files, calls, results }, at) => {
    const before = turns[at - 1]?.role;
    const isEmpty = texts.length + files.length + calls.length + results.length === 0;
    if (rules.noBlanks && (isEmpty || texts.some((text) => text.trim() === ""))) refuse("blank content");
    if (rules.alternates && role === (before ?? "assistant")) refuse("roles must alternate");
    if (rules.callsAfterUser && calls.length > 0 && before !== "user")
      refuse("a call must follow a user's turn");
    if (rules.isMistral && role === "user" && before === "tool") refuse("role user after role tool");
    if (rules.isMistral && role === "assistant" && texts.length > 0 === calls.length > 0)
      refuse("either content or calls");
    if (texts.some((text) => /[A-Za-z0-9+/]{80}/.test(text))) refuse("base64 as text");
    if (results.length === 0 && waiting.length > 0) refuse("a call has no result");
    for (const { id, name } of results) {
      const call = waiting.shift() ?? refuse("a result has no call");
      if (rules.id ? call.id !== id : name && call.name !== name) refuse("a result of another call");
    }
    for (const { id, name } of calls) {
      if (!/^[\w-]{1,64}$/.test(name)) refuse(`the name ${name}`);
      if (rules.id && (!rules.id.test(id ?? "") || ids.has(id))) refuse(`the id ${id}`);
      ids.add(id);
    }
    if (calls.length > 0) waiting = [...calls];
  });
  if ((turns.at(-1)?.role ?? "assistant") === "assistant" || waiting.length > 0) refuse("nothing to answer");
}

function checkSchema(rules, schema) {
  for (const fault of (rules.schemaFaults ?? portableFaults)(schema)) refuse(`a schema has ${fault}`);
  for (const [part] of rules.patterns ? partsOf(schema) : [])
    for (const pattern of [part.pattern ?? "", ...Object.keys(part.patternProperties ?? {})])
      if (/\(\?<?[=!]|\(\?<\w|\\p\{/.test(pattern)) refuse(`the pattern ${pattern}`);
}

/** Why a provider with these rules would refuse a request, if it would. */
export function refusal(rules, body) {
  try {
    JSON.stringify(body, (key, value) => {
      if (!`${key} ${typeof value === "string" ? value : ""}`.isWellFormed()) refuse("no low surrogate");
      return value;
    });
    const turns = rules.turns(body).filter(({ role }) => role !== "system");
    checkTurns(rules, turns);
    checkFiles(
      rules,
      turns.flatMap(({ files }) => files),
    );
    for (const schema of rules.schemas(body)) checkSchema(rules, schema);
    if (body.tools?.some((tool) => tool.function?.strict)) refuse("a strict tool must require every field");
    if (rules.isMistral && body.messages.some(({ role, name }) => role === "assistant" && name))
      refuse("a named reply");
  } catch (error) {
    return error.message;
  }
}
