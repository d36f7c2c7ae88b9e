import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { ToolError, createToolbox, toolResult } from "@namepack/core";
import fc from "fast-check";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { pack } from "../../packages/adapter-langchain/test/scripted.js";
import { drive } from "./clients.js";
import { EVERY_PROVIDER, strictModel } from "./every-provider.js";
import { GIF, HTML, JPEG, SVG, WAV, image, pdf, png, resource } from "./files.js";

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 8);
const some = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength, size: "max" });

const text = fc.constantFrom("fine", "", " \n", "cut \ud83d", "\ude00 cut", "😀\0", '{"type":"image"}');
const id = fc.constantFrom(
  "a",
  "a",
  "Aa",
  "BB",
  "abcDEF123",
  "functions.shop__stock:0",
  "x".repeat(70),
  "é\ud83d",
  "",
);
const name = fc.constantFrom("odd__give", "odd.give", "9 lives", "n".repeat(70));
const bytes = fc.constantFrom(
  png(),
  JPEG,
  GIF,
  WAV,
  SVG,
  HTML,
  "",
  "not base64!",
  png(1280, 9000),
  png(2400, 1),
  png().slice(0, -24),
  png().replace(/.{20}/g, "$&\n"),
  pdf(),
  pdf({ encrypted: true }),
  pdf({ pages: 60 }),
  pdf({ pages: 101, packed: true }),
);
const type = fc.constantFrom(
  "image/png",
  "image/jpeg",
  "image/bmp",
  "application/pdf",
  "audio/wav",
  "video/mp4",
);

const part = fc.oneof(
  text.map((each) => ({ type: "text", text: each })),
  fc.tuple(bytes, type).map(([data, label]) => image(data, label)),
  fc.tuple(bytes, type).map(([data, label]) => resource(data, label)),
  bytes.map((data) => ({ type: "audio", mimeType: "audio/mpeg", data })),
);
const outcome = fc.oneof(
  text.map((each) => () => each),
  text.map((each) => () => Promise.reject(new ToolError(each))),
  some(part, 4).map((content) => () => toolResult({ content })),
  part.map((each) => () => toolResult({ content: Array(22).fill(each) })),
);

const Tree = z.object({
  get children() {
    return z.array(Tree).nullish();
  },
});
const field = fc.oneof(
  fc
    .constantFrom("^\\p{L}+$", "^(?!x)", "(?<=a)b", "(?<n>a)\\k<n>", "^[\\w-.]+$")
    .map((pattern) => ({ type: "string", pattern })),
  text.map((description) => ({ type: ["string", "null"], description })),
  fc.constantFrom(
    { type: "array" },
    { enum: [1, "", null] },
    { $ref: "#" },
    { patternProperties: { "^(?!_)": {} } },
  ),
);
const input = fc.oneof(
  fc
    .dictionary(fc.constantFrom("a", "b[c]", "strict", "é"), field)
    .map((properties) => ({ type: "object", properties })),
  fc.constant(z.object({ to: z.email().optional(), tree: Tree.optional() })),
);

/** A result's block, in each of the ways that LangChain's tools and clients write one. */
const block = fc.oneof(
  text.map((each) => ({ type: "text", text: each })),
  fc
    .tuple(bytes, type)
    .chain(([data, mimeType]) =>
      fc.constantFrom(
        { type: "image", mimeType, data },
        { type: "file", mimeType, data: new Uint8Array(Buffer.from(data, "base64")) },
        { type: "image", source_type: "base64", mime_type: mimeType, data },
        { type: "image", source: { type: "base64", media_type: mimeType, data } },
        { type: "image_url", image_url: { url: `data:${mimeType};base64,${data}` } },
        { type: "input_file", filename: "a", file_data: `data:${mimeType};base64,${data}` },
      ),
    ),
);

/** A reply with its results, shuffled among a stray result, a second one and a user's message. */
const exchange = fc
  .record({
    said: text,
    calls: some(fc.record({ id, name, value: text, content: fc.oneof(text, some(block, 3)) }), 3),
    stray: id,
  })
  .chain(({ said, calls, stray }) => {
    const tool_calls = calls.map((call) => ({ id: call.id, name: call.name, args: { value: call.value } }));
    const results = calls.map(
      (call) => () => new ToolMessage({ tool_call_id: call.id, name: call.name, content: call.content }),
    );
    const extras = [
      () => new ToolMessage({ tool_call_id: stray, content: "stray" }),
      () => new HumanMessage("wait \ud83d"),
    ];
    return fc
      .subarray([...extras, ...results.slice(0, 1)])
      .chain((more) =>
        fc.shuffledSubarray([...results, ...more], { minLength: results.length + more.length }),
      )
      .map((rest) => [() => new AIMessage({ content: said, tool_calls }), ...rest]);
  });

const names = Object.keys(EVERY_PROVIDER);
const STREAMS = ["Anthropic", "OpenAI Responses", "OpenAI Chat", "Gemini"];
const thread = fc.record({
  history: some(exchange, 3).map((exchanges) => exchanges.flat()),
  tools: some(fc.record({ input, description: text, execute: outcome }), 3, 1),
  ids: some(id.filter(Boolean), 3, 3),
  earlier: fc.constantFrom(...names),
  how: fc.constantFrom("invoke", "stream", "events"),
  isToolbox: fc.boolean(),
});

test.each(names)(
  "%s takes any thread, after any other provider, and its requests only grow",
  async (provider) => {
    const models = Object.fromEntries(
      await Promise.all(names.map(async (each) => [each, await strictModel(each)])),
    );
    const property = fc.asyncProperty(thread, async ({ history, tools, ids, earlier, how, isToolbox }) => {
      const odd = pack("odd", Object.fromEntries(tools.map((tool, at) => [`give${at}`, tool])));
      const middleware = [packMiddleware(isToolbox ? createToolbox(odd, { otherwise: "allow" }) : odd)];
      let messages = history.map((make) => make());
      for (const each of [earlier, provider]) {
        const { model, steps, requests, refusals, sent } = models[each];
        requests.length = refusals.length = steps.length = 0;
        steps.push(tools.map((_, at) => ({ id: ids[at], name: `odd__give${at}` })));
        const given = { messages: [...messages, new HumanMessage("go")] };
        ({ messages } = await drive(
          createAgent({ model, middleware }),
          STREAMS.includes(each) ? how : "invoke",
          given,
        ));
        const [first, second] = sent();
        expect([refusals, requests.length, second.slice(0, first.length)]).toEqual([[], 2, first]);
      }
    });
    await fc.assert(property, { seed: SEED + names.indexOf(provider), numRuns: RUNS, endOnFailure: true });
  },
  120_000,
);
