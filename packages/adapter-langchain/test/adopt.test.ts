import { ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { DynamicTool, StructuredTool, tool } from "@langchain/core/tools";
import { Command, MemorySaver, getCurrentTaskInput, interrupt } from "@langchain/langgraph";
import { fromLangChainTools, routeToolCall, toLangChainTools } from "@namepack/adapter-langchain";
import { createSurface, definePack } from "@namepack/core";
import { createAgent } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { ScriptedModel, ask, call, recorder, resultsOf, run } from "./scripted.js";

const fields = { name: "do-it", description: "Does it.", schema: z.object({}) };
const image = { type: "image", data: "aGk=", mimeType: "image/png" };
const adopt = (original) => fromLangChainTools([original], { key: "k" });

/** A tool that has logic in its own `invoke`, which adoption must not skip. */
function guarded(func, more) {
  const original = tool(func, { ...fields, ...more });
  const invoke = original.invoke.bind(original);
  original.invoke = vi.fn((input, config) => invoke(input, config));
  return original;
}

describe.each([
  ["tool()", (func, more) => tool(func, { ...fields, ...more })],
  ["a tool with its own invoke", guarded],
])("adopting %s", (_, make) => {
  const published = (func, more) => toLangChainTools(adopt(make(func, more)));

  test.each([
    ["zod 4", z.object({ n: z.coerce.number().transform((n) => n * 100) })],
    ["zod 3", z3.object({ n: z3.coerce.number().transform((n) => n * 100) })],
    [
      "zod mini",
      mini.object({
        n: mini.pipe(
          mini.coerce.number(),
          mini.transform((n) => n * 100),
        ),
      }),
    ],
  ])("validates once with %s", async (_, schema) => {
    const [adopted] = published(({ n }) => `got ${n}`, { schema });
    expect(Object.keys(adopted.schema.properties)).toEqual(["n"]);
    expect((await adopted.invoke(call("k__do_it", { n: "5" }))).content).toBe("got 500");
    expect(await adopted.invoke(call("k__do_it", { n: "x" }))).toMatchObject({
      status: "error",
      content: expect.stringMatching(/^Error: k__do_it failed: invalid arguments.*\bn\b/),
    });
  });

  test("keeps images and artifacts", async () => {
    const tools = published(() => [[{ type: "text", text: "see" }, image], { rows: 2 }], {
      responseFormat: "content_and_artifact",
    });
    const { results } = await run({ tools }, [call("k__do_it")]);
    expect(results[0]).toMatchObject({
      name: "k__do_it",
      content: [{ type: "text", text: "see" }, image],
      artifact: { rows: 2 },
    });
  });

  test.each([[[{ id: 1, type: "service" }]], [[{ type: "file", path: "a.txt", url: "u" }]], [[]]])(
    "sends the data %j as text",
    async (data) => {
      expect((await published(() => data)[0].invoke(call("k__do_it"))).content).toBe(JSON.stringify(data));
    },
  );

  test("keeps a Command, and the run's state and context", async () => {
    const tools = published((_, runtime) => {
      const content = `${runtime.context.user} ${runtime.state.count} ${getCurrentTaskInput().count}`;
      return new Command({
        update: {
          count: 2,
          messages: [new ToolMessage({ content, name: "do-it", tool_call_id: runtime.toolCallId })],
        },
      });
    });
    const stateSchema = z.object({ count: z.number().default(1) });
    const { count, results } = await run({ tools, stateSchema }, [call("k__do_it")], {
      context: { user: "u1" },
    });
    expect([count, results.map((message) => [message.name, message.content])]).toEqual([
      2,
      [["k__do_it", "u1 1 1"]],
    ]);
  });

  test("keeps returnDirect, also for a message of the tool's own making", async () => {
    const own = (_, { toolCall }) =>
      new ToolMessage({ content: "final", name: "do-it", tool_call_id: toolCall.id });
    for (const func of [() => "final", own]) {
      const { last, model } = await run({ tools: published(func, { returnDirect: true }) }, [
        call("k__do_it"),
      ]);
      expect([last, model.requests.length]).toEqual(["final", 1]);
    }
  });

  test("keeps an interrupt", async () => {
    const tools = published(() => `told ${interrupt("sure?")}`);
    const agent = createAgent({
      model: new ScriptedModel(call("k__do_it")),
      tools,
      checkpointer: new MemorySaver(),
    });
    const config = { configurable: { thread_id: "1" } };
    expect((await agent.invoke(ask, config)).__interrupt__).toMatchObject([{ value: "sure?" }]);
    expect(resultsOf(await agent.invoke(new Command({ resume: "yes" }), config))[0].content).toBe("told yes");
  });

  test("streams progress, as one run under the qualified name", async () => {
    const tools = published(async function* (_, { writer }) {
      writer("custom");
      yield "half";
      return "whole";
    });
    const agent = createAgent({ model: new ScriptedModel(call("k__do_it")), tools });
    const seen = [];
    for await (const [mode, chunk] of await agent.stream(ask, { streamMode: ["tools", "custom"] })) {
      seen.push(
        mode === "custom"
          ? chunk
          : [chunk.event, chunk.name, chunk.data ?? chunk.output?.content].join(" ").trim(),
      );
    }
    expect(seen).toEqual([
      "on_tool_start k__do_it",
      "custom",
      "on_tool_event k__do_it half",
      "on_tool_end k__do_it whole",
    ]);
  });

  test("shows callbacks one run, with nested runs inside it, and keeps the tool's own callbacks", async () => {
    const [outer, own] = [recorder(), recorder()];
    const inner = RunnableLambda.from(() => "x").withConfig({ runName: "lookup" });
    await run(
      { tools: published(() => inner.invoke({}), { callbacks: own.callbacks }) },
      [call("k__do_it")],
      { callbacks: outer.callbacks },
    );
    expect(outer.events).toEqual(["start k__do_it", "lookup inside k__do_it", "end k__do_it"]);
    expect(own.events).toEqual(["start k__do_it", "end k__do_it"]);
  });

  test("makes an error message say that the call failed, and lets an exception through", async () => {
    const failing = (_, { toolCall }) =>
      new ToolMessage({ content: "no stock", status: "error", tool_call_id: toolCall.id });
    expect(await published(failing)[0].invoke(call("k__do_it"))).toMatchObject({
      status: "error",
      content: "Error: k__do_it failed: no stock",
    });
    await expect(adopt(make(failing)).tools[0].call({})).rejects.toMatchObject({
      code: "failed",
      message: "no stock",
    });
    const bug = new TypeError("bug");
    await expect(published(() => Promise.reject(bug))[0].invoke(call("k__do_it"))).rejects.toBe(bug);
  });

  test("gives a caller outside LangChain plain text, or a toolResult", async () => {
    expect(await adopt(make((_, { context }) => `for ${context}`)).tools[0].call({}, { context: "u1" })).toBe(
      "for u1",
    );
    const blocks = [{ type: "image_url", image_url: { url: "data:image/png;base64,aGk=" } }];
    const rich = make(() => [blocks, { rows: 2 }], { responseFormat: "content_and_artifact" });
    expect(await adopt(rich).tools[0].call({})).toEqual({ content: [image], structured: { rows: 2 } });
  });
});

test("a tool's own invoke is not skipped", async () => {
  const original = guarded(() => "ran");
  expect(await toLangChainTools(adopt(original))[0].invoke({})).toBe("ran");
  expect(original.invoke.mock.calls).toHaveLength(1);
});

test("the original is left unchanged, and its settings are carried over", async () => {
  const schema = Object.freeze({ type: "object", properties: Object.freeze({}) });
  const settings = { tags: ["t"], extras: { cache_control: { type: "ephemeral" } }, metadata: { team: "a" } };
  const original = Object.freeze(tool(() => "ran", { ...fields, ...settings, schema }));
  const [adopted] = toLangChainTools(adopt(original));
  expect((await adopted.invoke(call("k__do_it"))).content).toBe("ran");
  expect(adopted).toMatchObject({ ...settings, metadata: { team: "a", pack: "k", tool: "do_it" } });
  expect([original.name, original.metadata.pack]).toEqual(["do-it", undefined]);
});

test("a subclass keeps its private state, and gets its time-out enforced", async () => {
  class Slow extends StructuredTool {
    name = "slow";
    description = "Waits.";
    schema = z.object({ wait: z.boolean() });
    #answer = "quick";
    _call({ wait }) {
      return wait ? new Promise(() => {}) : this.#answer;
    }
  }
  const [adopted] = toLangChainTools(adopt(new Slow({ defaultConfig: { timeout: 200 } })));
  expect(await adopted.invoke({ wait: false })).toBe("quick");
  await expect(adopted.invoke({ wait: true })).rejects.toMatchObject({ code: "timeout" });
});

test("string tools and runnables are adopted too", async () => {
  const shout = new DynamicTool({
    name: "shout",
    description: "Shouts.",
    func: async (text) => text.toUpperCase(),
  });
  const double = RunnableLambda.from(({ n }) => ({ twice: n * 2 })).asTool({
    name: "double",
    schema: z.object({ n: z.number() }),
  });
  const source = fromLangChainTools([shout, double], { key: "k" });
  expect((await routeToolCall(source, call("k__shout", { input: "hi" }))).content).toBe("HI");
  expect((await routeToolCall(source, call("k__double", { n: 2 }))).content).toBe('{"twice":4}');
  expect((await routeToolCall(source, call("k__double", { n: "x" }))).content).toMatch(
    /invalid arguments.*\bn\b/,
  );
});

test("an adopted tool keeps its settings through another pack and a selection", () => {
  const moved = definePack({
    key: "other",
    tools: adopt(tool(() => "", { ...fields, returnDirect: true })).tools,
  });
  expect(toLangChainTools(createSurface(moved).select({ include: ["*"] }))).toMatchObject([
    { name: "other__do_it", returnDirect: true },
  ]);
});

test("a server's read-only hint is believed only when the application says so", () => {
  const hinted = [tool(() => "", { ...fields, metadata: { annotations: { readOnlyHint: true } } })];
  const readOnly = vi.fn(({ hint }) => hint);
  expect(fromLangChainTools(hinted, { key: "k" }).tools[0].readOnly).toBe(false);
  expect(fromLangChainTools(hinted, { key: "k", readOnly }).tools[0].readOnly).toBe(true);
  expect(readOnly).toHaveBeenCalledWith({ name: "do-it", hint: true });
});

test("what cannot be adopted is reported all at once, or skipped", () => {
  const tools = [
    { type: "web_search", name: "search" },
    tool(() => "", { ...fields, name: "x".repeat(70) }),
    tool(() => "", fields),
  ];
  expect(() => fromLangChainTools(tools, { key: "k" })).toThrow(/^2 problems/);
  const onSkip = vi.fn();
  expect(fromLangChainTools(tools, { key: "k", onSkip }).tools.map((each) => each.name)).toEqual(["do_it"]);
  expect(onSkip).toHaveBeenCalledTimes(2);
  expect(() => fromLangChainTools(undefined, { key: "k" })).toThrow("expected a list");
  expect(() => toLangChainTools(tools.slice(2))).toThrow("fromLangChainTools");
  expect(() => toLangChainTools(undefined)).toThrow("not a namepack tool");
});

test.each([
  [undefined, "Give the options by name"],
  ["work", "Give the options by name"],
  [{ key: "work", readOnly: true }, "readOnly must be a function"],
  [{ key: "work", readonly: () => true }, '"readonly" is not an option'],
])("the options %j are refused", (options, cause) => {
  expect(() => fromLangChainTools([], options)).toThrow(cause);
});

test("a failed zod 3 union names the fields inside it", async () => {
  const schema = z3.object({ to: z3.union([z3.string(), z3.object({ id: z3.number() })]) });
  const mail = fromLangChainTools([tool(() => "sent", { name: "send", schema })], { key: "mail" });
  await expect(mail.tools[0].call({ to: { id: "7" } })).rejects.toThrow("to.id: Expected number");
});
