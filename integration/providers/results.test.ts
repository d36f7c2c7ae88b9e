import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { fromLangChainTools, toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, toolResult } from "@namepack/core";
import { createAgent } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { pack, resultsOf } from "../../packages/adapter-langchain/test/scripted.js";
import { CLIENTS, drive } from "./clients.js";
import { SVG, pdf, png } from "./files.js";
import { WIRES, strictProvider } from "./strict-providers.js";

const base64 = (text) => Buffer.from(text, "latin1").toString("base64");
const [PNG, PDF, DOCX] = [png(), pdf(), base64("PK\x03\x04 \xff words")];
const WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
const giving = (part) => () => toolResult({ content: [part] });
const files = pack("files", {
  png: giving({ type: "image", mimeType: "image/png", data: PNG }),
  svg: giving({ type: "image", mimeType: "image/svg+xml", data: SVG }),
  pdf: giving({ type: "resource", resource: { uri: "x:a.pdf", mimeType: "application/pdf", blob: PDF } }),
  docx: giving({ type: "resource", resource: { uri: "x:a.docx", mimeType: WORD, blob: DOCX } }),
  data: () => toolResult({ content: [{ type: "text", text: "" }], structured: { rows: 2 } }),
});
const callsTo = (...names) => names.map((name) => ({ name: `files__${name}` }));

/** Where each provider's picture and document must be. */
const PLACES = {
  anthropic: [
    `"type":"image","source":{"type":"base64","media_type":"image/png","data":"${PNG}"}`,
    `"media_type":"application/pdf","data":"${PDF}"`,
  ],
  responses: [
    `{"type":"input_image","image_url":"data:image/png;base64,${PNG}"`,
    `"type":"input_file","filename":"result.pdf","file_data":"data:application/pdf;base64,${PDF}"`,
  ],
  chat: [
    `{"type":"image_url","image_url":{"url":"data:image/png;base64,${PNG}"}}`,
    `"file_data":"data:application/pdf;base64,${PDF}"`,
  ],
  gemini: [
    `"inlineData":{"mimeType":"image/png","data":"${PNG}"}`,
    `"inlineData":{"mimeType":"application/pdf","data":"${PDF}"}`,
  ],
};

describe.each(Object.keys(WIRES))("on %s", (api) => {
  test.each([
    ["a plain source", files],
    ["a toolbox", createToolbox(files, { otherwise: "allow" })],
  ])("each result of %s goes out in a form that is taken, the same way each time", async (kind, source) => {
    const { url, requests } = await strictProvider(WIRES[api], [
      callsTo("png", "svg", "pdf", "docx"),
      callsTo("data"),
    ]);
    const state = await createAgent({
      model: CLIENTS[api](url),
      middleware: [packMiddleware(source)],
    }).invoke({ messages: "go" });
    const [, before, sent] = requests.map((body) => JSON.stringify(WIRES[api].sequence(body)).slice(0, -1));
    for (const text of [...PLACES[api], "<title>chart</title>", WORD, '{\\"rows\\":2}'])
      expect(sent).toContain(text);
    for (const data of [SVG, DOCX]) expect(sent).not.toContain(data);
    expect([sent.split(PNG).length, sent.startsWith(before)]).toEqual([2, true]);
    expect(state.messages.filter((message) => HumanMessage.isInstance(message))).toHaveLength(1);
    expect(JSON.stringify(state.messages).includes(PNG)).toBe(kind === "a plain source");
  });

  test("an old thread that holds an SVG block, or a call with no result, works again", async () => {
    const { url, requests } = await strictProvider(WIRES[api], []);
    const content = [
      { type: "image", mimeType: "image/svg+xml", data: SVG },
      { type: "file", mimeType: WORD, data: DOCX },
    ];
    const raw = { id: "c2", type: "function", function: { name: "files__png", arguments: '{"a":' } };
    const messages = [
      new HumanMessage("go"),
      new AIMessage({ content: "", tool_calls: [{ id: "c1", name: "files__svg", args: {} }] }),
      new ToolMessage({ tool_call_id: "c1", name: "files__svg", content }),
      new AIMessage({
        content: "",
        tool_calls: [],
        invalid_tool_calls: [{ id: "c2", name: "files__png", args: '{"a":' }],
        additional_kwargs: { tool_calls: [raw] },
      }),
      new HumanMessage("again"),
    ];
    const state = await createAgent({
      model: CLIENTS[api](url),
      middleware: [packMiddleware(files)],
    }).invoke({ messages });
    expect(JSON.stringify(requests[0])).toMatch(/<title>chart<\/title>.*not complete JSON/);
    expect(JSON.stringify(requests[0])).not.toContain(DOCX);
    expect([state.messages.length, state.messages[2].content]).toEqual([6, content]);
  });
});

test("without the middleware, a type that no provider takes still never goes out as a block", async () => {
  const draw = tool(() => [{ type: "image", mimeType: "image/svg+xml", data: SVG }], {
    name: "draw",
    schema: z.object({}),
  });
  const { url, requests } = await strictProvider(WIRES.anthropic, [
    [...callsTo("svg", "docx"), { name: "lc__draw" }],
  ]);
  const tools = toLangChainTools([files, fromLangChainTools([draw], { key: "lc" })]);
  await createAgent({ model: CLIENTS.anthropic(url), tools }).invoke({ messages: "go" });
  expect(JSON.stringify(requests[1]).split("<title>chart</title>")).toHaveLength(3);
});

test.each([
  ["chat", "invoke"],
  ["chat", "stream"],
  ["chat", "events"],
  ["responses", "invoke"],
  ["responses", "stream"],
  ["anthropic", "stream"],
])(
  "on %s, by %s, no arguments mean none, and cut ones get an error while the run goes on",
  async (api, how) => {
    const ran = [];
    const source = pack("pay", {
      list: (input) => (ran.push(input), "listed"),
      refund: (input) => ran.push(input),
    });
    const steps = [
      { name: "pay__list", raw: "" },
      { name: "pay__refund", raw: '{"cents": 5' },
    ];
    const { url, requests } = await strictProvider(WIRES[api], steps);
    const agent = createAgent({
      model: CLIENTS[api](url),
      checkpointer: new MemorySaver(),
      middleware: [packMiddleware(source)],
    });
    const state = await drive(agent, how, { messages: "go" }, { configurable: { thread_id: "1" } });
    expect(resultsOf(state).map(({ text }) => text)).toEqual([
      "listed",
      expect.stringContaining("not complete JSON"),
    ]);
    expect([ran, requests.length]).toEqual([[{}], 3]);
  },
);
