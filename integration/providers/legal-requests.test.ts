import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { createToolbox, toolResult } from "@namepack/core";
import { createAgent, createMiddleware, modelFallbackMiddleware, providerStrategy } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ScriptedModel, call, pack, resultsOf, run } from "../../packages/adapter-langchain/test/scripted.js";
import { CLIENTS } from "./clients.js";
import { strictModel } from "./every-provider.js";
import { HTML, JPEG, WAV, image, pdf, png, resource } from "./files.js";

const toolbox = (source, more) => createToolbox(source, { otherwise: "allow", ...more });
const giving = (...content) => pack("shop", { give: () => toolResult({ content }) });
const times = (text, piece) => text.split(piece).length - 1;

/** The request that carries the result of `shop__give`, as text. */
async function sentTo(provider, source, { more, messages = "go" } = {}) {
  const { model, requests } = await strictModel(provider, [{ name: "shop__give" }], more);
  await createAgent({ model, middleware: [packMiddleware(source)] }).invoke({ messages });
  return JSON.stringify(requests[1]);
}

describe("a file", () => {
  test.each([
    ["a PNG labelled JPEG", image(png(), "image/jpeg"), '"media_type":"image/png"'],
    ["a JPEG labelled PNG", image(JPEG), '"media_type":"image/jpeg"'],
    ["an empty image", image(""), "cannot be shown"],
    ["a web page labelled PNG", image(HTML), "its bytes are not of that type"],
    ["a PNG that is cut short", image(png().slice(0, -24)), "cannot be shown"],
    [
      "an image of 1280 by 9000",
      image(png(1280, 9000)),
      "a side is 9000 pixels long, and the model takes 8000",
    ],
    ["an encrypted PDF", resource(pdf({ encrypted: true })), "cannot be shown"],
    ["a long PDF", resource(pdf({ pages: 101, packed: true })), "it has 101 pages"],
  ])("that is %s goes to Anthropic as it can", async (_, part, expected) => {
    expect(await sentTo("Anthropic", giving(part))).toContain(expected);
    expect(await sentTo("Anthropic", toolbox(giving(part)))).toContain(expected);
  });

  test("that is too heavy for one provider still goes to another", async () => {
    const heavy = giving(image(png(1, 1, 4e6)));
    expect(await sentTo("Anthropic", heavy)).toContain("bytes, and the model takes 3932160");
    expect(await sentTo("OpenAI Responses", heavy)).toContain('"input_image"');
  });

  test.each([
    ["large", png(2400, 1), 20],
    ["small", png(), 25],
  ])("among 25 %s images is shown while there is room", async (_, data, shown) => {
    const sent = await sentTo("Anthropic", giving(...Array(25).fill(image(data))));
    expect([times(sent, data), times(sent, "as many files")]).toEqual([shown, 25 - shown]);
    expect(times(await sentTo("Anthropic", toolbox(giving(...Array(25).fill(image(data))))), data)).toBe(
      shown,
    );
  });

  test("of the user's own takes up room too", async () => {
    const messages = [new HumanMessage({ content: [image(png(2400, 1))] })];
    const sent = await sentTo("Anthropic", giving(...Array(25).fill(image(png()))), { messages });
    expect([times(sent, png(2400, 1)), times(sent, png())]).toEqual([1, 19]);
  });

  test.each([
    ["Bedrock", {}, [1, 1, 0]],
    ["Bedrock", { model: "meta.llama3-3-70b-instruct-v1:0" }, [0, 0, 0]],
    ["Mistral", {}, [1, 0, 0]],
    ["Mistral behind ChatOpenAI", {}, [1, 0, 0]],
    ["Ollama", {}, [1, 0, 0]],
    ["Ollama", { model: "llama3.1" }, [0, 0, 0]],
    ["Gemini", {}, [1, 1, 1]],
  ])("goes to %s %o in its own form, or as text", async (provider, more, expected) => {
    const source = giving(image(png()), resource(pdf()), {
      type: "audio",
      mimeType: "audio/x-wav",
      data: WAV,
    });
    const sent = await sentTo(provider, source, { more });
    expect([png(), pdf(), WAV].map((data) => times(sent, data))).toEqual(expected);
    expect(times(sent, "cannot be shown")).toBe(expected.filter((count) => count === 0).length);
  });

  test("goes to an unknown client as text, and the thread keeps it", async () => {
    const { model, results } = await run({ middleware: [packMiddleware(giving(image(png())))] }, [
      call("shop__give"),
    ]);
    expect(model.requests[1].at(-1).content).toBe("[image of type image/png, which cannot be shown here]");
    expect(results[0].content).toEqual([image(png())]);
  });

  test("has its true type with no middleware, and in an OpenAI loop", async () => {
    const source = giving(image(png(), "image/jpeg"), image(""), resource(pdf({ encrypted: true })));
    const { results } = await run({ tools: toLangChainTools(source) }, [call("shop__give")]);
    expect(results[0].content).toMatchObject([image(png()), { type: "text" }, { type: "text" }]);
    const [{ output }] = await runToolCalls(source, [
      { type: "function_call", call_id: "1", name: "shop__give" },
    ]);
    expect(output.map((part) => part.image_url ?? part.text)).toEqual([
      `data:image/png;base64,${png()}`,
      expect.stringContaining("it is empty"),
      expect.stringContaining("it is encrypted"),
    ]);
  });
});

test("half an emoji goes out as well-formed text", async () => {
  const source = pack("shop", {
    give: { description: "Gives \ud83d", execute: () => "cut 😀".slice(0, -1) },
  });
  expect(await sentTo("Anthropic", source)).toContain('"cut \ufffd"');
  const [{ content }] = await runToolCalls(source, [
    { id: "1", function: { name: "shop__give", arguments: "" } },
  ]);
  expect(content).toBe("cut \ufffd");
});

test.each([
  ["^\\p{L}+$", "é", "1"],
  ["^(?!admin)", "guest", "admin"],
  ["^(a)\\1$", "aa", "ab"],
])("the pattern %s moves to the description, and is still enforced", async (pattern, good, bad) => {
  const properties = {
    name: { type: "string", pattern },
    plain: { type: "string", pattern: "^(?:a|\\\\p|\\(?b)$" },
  };
  const source = pack("shop", { give: { input: { type: "object", properties }, execute: () => "ran" } });
  expect(toOpenAITools(source)[0].function.parameters.properties).toEqual({
    name: { type: "string", description: `(pattern: ${pattern})` },
    plain: properties.plain,
  });
  const steps = [good, bad].map((name) => ({ name: "shop__give", args: { name } }));
  const { model } = await strictModel("OpenAI Chat", steps);
  const state = await createAgent({ model, middleware: [packMiddleware(source)] }).invoke({ messages: "go" });
  expect(resultsOf(state).map(({ status }) => status)).toEqual(["success", "error"]);
});

test("Kimi gets its own ids back, and a fallback to Anthropic gets them respelled", async () => {
  const id = "functions.shop__stock:0";
  const source = pack("shop", { stock: () => "3" });
  const kimi = await strictModel("OpenAI Chat", [{ id, name: "shop__stock" }], { model: "kimi-k2" });
  const { messages } = await createAgent({ model: kimi.model, middleware: [packMiddleware(source)] }).invoke({
    messages: "go",
  });
  expect(kimi.requests[1].messages.at(-1).tool_call_id).toBe(id);

  const { model, requests } = await strictModel("Anthropic");
  const down = Object.assign(new ScriptedModel(), { _generate: () => Promise.reject(new Error("down")) });
  const middleware = [modelFallbackMiddleware(model), packMiddleware(source)];
  const state = await createAgent({ model: down, middleware }).invoke({ messages: messages.slice(0, 3) });
  expect(requests[0].messages.at(-1).content).toMatchObject([
    { tool_use_id: expect.stringMatching(/^\w{9}$/), content: "3" },
  ]);
  expect(state.messages[2].tool_call_id).toBe(id);
});

test("results go out after their own calls, in order, and a stray one does not go out", async () => {
  const asking = (...ids) =>
    new AIMessage({ content: "", tool_calls: ids.map((id) => ({ id, name: "shop__give", args: {} })) });
  const result = (tool_call_id, content) => new ToolMessage({ tool_call_id, content });
  const messages = [
    new HumanMessage("go"),
    result("gone", "stray"),
    result("c", "third"),
    asking("a", "b", "c"),
    result("b", "second"),
    new HumanMessage("wait"),
    result("a", "first"),
    result("a", "again"),
    asking("a"),
    result("a", "fourth"),
  ];
  const { model, requests } = await strictModel("OpenAI Chat");
  await createAgent({ model, middleware: [packMiddleware(giving())] }).invoke({ messages });
  expect(
    requests[0].messages
      .map(({ content }) => content)
      .filter(Boolean)
      .join(),
  ).toBe("go,first,second,third,wait,fourth");
});

test.each(["Anthropic", "OpenAI Responses"])(
  "%s gets its own reply back whole under a respelled id",
  async (provider) => {
    const { model, sent } = await strictModel(provider, [
      { id: "a", name: "shop__give" },
      { id: "a", name: "shop__give" },
    ]);
    await createAgent({ model, middleware: [packMiddleware(giving())] }).invoke({ messages: "go" });
    expect(times(sent()[2], provider === "Anthropic" ? '"signature"' : '"fc_a"')).toBe(2);
  },
);

test("an unreadable call that the application answered keeps its answer", async () => {
  const raw = { id: "a", type: "function", function: { name: "shop.give", arguments: "{" } };
  const reply = new AIMessage({ content: "", additional_kwargs: { tool_calls: [raw] } });
  const messages = [
    new HumanMessage("go"),
    reply,
    new ToolMessage({ tool_call_id: "a", content: "bad JSON" }),
  ];
  const { model, requests } = await strictModel("OpenAI Chat");
  await createAgent({ model, middleware: [packMiddleware(giving())] }).invoke({ messages });
  expect(requests[0].messages.at(-1).content).toBe("bad JSON");
});

test("a result whose call the provider holds, under previous_response_id, goes out", async () => {
  const model = new ScriptedModel();
  const wrapModelCall = (request, handler) =>
    handler({ ...request, modelSettings: { previous_response_id: "r" } });
  const middleware = [createMiddleware({ name: "Continue", wrapModelCall }), packMiddleware(giving())];
  await createAgent({ model, middleware }).invoke({
    messages: [new ToolMessage({ tool_call_id: "a", content: "3" })],
  });
  expect(model.requests[0]).toMatchObject([{ tool_call_id: "a" }]);
});

describe("responseFormat on Chat Completions", () => {
  const Answer = z.object({ total: z.number(), note: z.string().optional() });
  const source = pack("shop", {
    give: { input: z.object({ sku: z.string().optional() }), execute: () => "3" },
  });

  test.each([
    ["a schema", Answer],
    ["providerStrategy", providerStrategy(Answer)],
  ])("works with optional fields, given %s", async (_, responseFormat) => {
    const answers = [{ total: "three" }, { total: 3 }].map((args) => ({ name: "extract-response", args }));
    const { model, sent } = await strictModel("OpenAI Chat", [{ name: "shop__give" }, ...answers]);
    const agent = createAgent({ model, responseFormat, middleware: [packMiddleware(toolbox(source))] });
    expect((await agent.invoke({ messages: "go" })).structuredResponse).toEqual({ total: 3 });
    expect(sent()[2].startsWith(sent()[0])).toBe(true);
  });

  test("takes an answer that comes as text", async () => {
    const message = { role: "assistant", content: '{"total":3}' };
    const fetch = async () => Response.json({ id: "1", choices: [{ index: 0, message }] });
    const model = CLIENTS.chat("", { configuration: { baseURL: "http://127.0.0.1:1", fetch } });
    const agent = createAgent({ model, responseFormat: Answer, middleware: [packMiddleware(source)] });
    expect((await agent.invoke({ messages: "go" })).structuredResponse).toEqual({ total: 3 });
  });
});

test("gpt-5 gets additional_tools at OpenAI, and appended tools at another base URL", async () => {
  const source = toolbox(pack("shop", { stock: () => "3" }), { search: true });
  const search = { name: "tools__search", args: { query: "stock" } };
  const { model, url, requests } = await strictModel("OpenAI Responses", [search, [], search]);
  for (const each of [model, CLIENTS.responses(url, { configuration: { baseURL: url } })])
    await createAgent({ model: each, middleware: [packMiddleware(source)] }).invoke({ messages: "go" });
  expect([1, 3].map((at) => JSON.stringify(requests[at]).includes("additional_tools"))).toEqual([
    true,
    false,
  ]);
  expect(requests[3].tools.at(-1).name).toBe("shop__stock");
});

test("Gemini gets inline schemas with no option, the same as with it", async () => {
  const input = z.object({ note: z.string().nullable(), kind: z.literal("a") });
  const source = pack("shop", { give: { input, execute: () => "3" } });
  const { model, requests } = await strictModel("Gemini");
  for (const middleware of [
    packMiddleware(source),
    packMiddleware(source, { schema: "inline" }),
    packMiddleware(toolbox(source)),
  ])
    await createAgent({ model, middleware: [middleware] }).invoke({ messages: "go" });
  const properties = { note: { type: "string", nullable: true }, kind: { type: "string", enum: ["a"] } };
  expect(requests.map(({ tools }) => tools[0].functionDeclarations[0].parameters.properties)).toEqual(
    Array(3).fill(properties),
  );
});
