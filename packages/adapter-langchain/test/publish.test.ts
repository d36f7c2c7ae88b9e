import { getContextVariable, setContextVariable } from "@langchain/core/context";
import { AIMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { StructuredTool } from "@langchain/core/tools";
import { LangChainTracer } from "@langchain/core/tracers/tracer_langchain";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { Command, MemorySaver, interrupt } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { routeToolCall, toLangChainTools } from "@namepack/adapter-langchain";
import { ToolError, toolResult } from "@namepack/core";
import { createAgent, createMiddleware } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { ScriptedModel, ask, call, pack, recorder, resultsOf, run } from "./scripted.js";

const shops = [
  pack("stripe", { products_list: () => "from stripe" }),
  pack("shopify", { products_list: () => "from shopify" }),
];
const only = (given) => toLangChainTools(pack("k", { t: given }))[0];
const passThrough = createMiddleware({ name: "pass", wrapToolCall: (request, handler) => handler(request) });
const throwing = (error) => () => {
  throw error;
};

test("each tool is a real StructuredTool under its qualified name, with its pack in the metadata", () => {
  const tools = toLangChainTools(shops);
  expect(tools.every((tool) => tool instanceof StructuredTool)).toBe(true);
  expect(tools.map((tool) => convertToOpenAITool(tool).function.name)).toEqual([
    "stripe__products_list",
    "shopify__products_list",
  ]);
  expect(tools[1].metadata).toMatchObject({
    pack: "shopify",
    tool: "products_list",
    label: "shopify · products list",
  });
});

describe.each([
  ["no middleware", []],
  ["a tool-call middleware", [passThrough]],
])("in createAgent with %s", (_, middleware) => {
  test("colliding tools each get their own calls", async () => {
    const { results } = await run({ tools: toLangChainTools(shops), middleware }, [
      [call("shopify__products_list"), call("stripe__products_list")],
    ]);
    expect(results.map((message) => [message.name, message.content, message.metadata.pack])).toEqual([
      ["shopify__products_list", "from shopify", "shopify"],
      ["stripe__products_list", "from stripe", "stripe"],
    ]);
  });

  test("bad arguments, a ToolError and a bare name get an answer that says so, and the run goes on", async () => {
    const execute = vi.fn();
    const tools = toLangChainTools(
      pack("k", {
        typed: { input: z.object({ id: z.string() }), execute },
        down: throwing(new ToolError("sold out")),
      }),
    );
    const { results, last } = await run({ tools, middleware }, [
      call("k__typed", { id: 1 }),
      call("k__down"),
      call("typed", { id: "1" }),
    ]);
    expect(results.map((message) => message.status)).toEqual(["error", "error", "error"]);
    expect(results[0].content).toBe(
      "Error: k__typed failed: invalid arguments. id: Invalid input: expected string, received number.",
    );
    expect(results[1].content).toBe("Error: k__down failed: sold out");
    expect([last, execute.mock.calls]).toEqual(["done", []]);
  });

  test("an interrupt pauses the run, and the tool goes on with the answer", async () => {
    const tools = toLangChainTools(pack("k", { ask: () => `told ${interrupt("sure?")}` }));
    const agent = createAgent({
      model: new ScriptedModel(call("k__ask")),
      tools,
      middleware,
      checkpointer: new MemorySaver(),
    });
    const config = { configurable: { thread_id: "1" } };
    expect((await agent.invoke(ask, config)).__interrupt__).toMatchObject([{ value: "sure?" }]);
    expect(resultsOf(await agent.invoke(new Command({ resume: "yes" }), config))[0].content).toBe("told yes");
  });

  test("the run's context reaches execute, and cancelling the run aborts it", async () => {
    const controller = new AbortController();
    let seen;
    const tools = toLangChainTools(
      pack("k", { wait: (_, options) => ((seen = options), controller.abort(), new Promise(() => {})) }),
    );
    const step = call("k__wait");
    await expect(
      run({ tools, middleware }, [step], { context: { user: "u1" }, signal: controller.signal }),
    ).rejects.toThrow(/abort/i);
    expect([seen.context, seen.callId, seen.signal.aborted]).toEqual([{ user: "u1" }, step.id, true]);
  });
});

test("LangGraph's ToolNode routes each call", async () => {
  const message = new AIMessage({ content: "", tool_calls: [call("shopify__products_list")] });
  expect(
    resultsOf(await new ToolNode(toLangChainTools(shops)).invoke({ messages: [message] }))[0].content,
  ).toBe("from shopify");
});

test("no name can be taken for structured output, which ends a run in silence", async () => {
  const { results } = await run(
    { tools: toLangChainTools(pack("extract", { "extract-text": () => "ran" })) },
    [call("extract__extract-text")],
  );
  expect(results[0].content).toBe("ran");
});

describe("a call", () => {
  test("runs zod's transform once, and takes what zod would coerce", async () => {
    const tool = only({
      input: z.object({ amount: z.coerce.number().transform((n) => n * 100) }),
      execute: ({ amount }) => amount,
    });
    expect(await tool.invoke({ amount: "5" })).toBe(500);
    expect("~standard" in tool.schema).toBe(false);
  });

  test("does not write to the published schema", async () => {
    const tool = only({ input: Object.freeze({ type: "object" }), execute: () => "ok" });
    Object.freeze(tool.schema);
    expect(await tool.invoke({})).toBe("ok");
  });

  test("with bare arguments throws a ToolError", async () => {
    await expect(
      only({ input: z.object({ id: z.string() }), execute() {} }).invoke({}),
    ).rejects.toMatchObject({ code: "invalid_input" });
  });

  test("throws a stand-in for an unexpected exception, and the exception itself given bare arguments", async () => {
    const bug = new TypeError("bug");
    const log = vi.spyOn(console, "error").mockImplementationOnce(() => {});
    const thrown = await only(throwing(bug))
      .invoke(call("k__t"))
      .catch((error) => error);
    expect([thrown.message.includes("bug"), thrown.cause, log.mock.calls[0][1]]).toEqual([false, bug, bug]);
    await expect(only(throwing(bug)).invoke({})).rejects.toBe(bug);
    log.mockRestore();
  });

  test("takes arguments that hold type: tool_call for arguments", async () => {
    const tool = only((input) => input);
    expect(await tool.invoke({ type: "tool_call", note: "x" })).toEqual({ type: "tool_call", note: "x" });
    const inner = call("other", { a: 1 });
    expect(JSON.parse((await tool.invoke(call("k__t", inner))).content)).toEqual(inner);
  });

  test("ends at its own time-out with a message, and at the config's with an abort", async () => {
    const execute = () => new Promise(() => {});
    expect((await only({ execute, timeoutMs: 5 }).invoke(call("k__t"))).content).toMatch(
      /^Error: k__t failed: no result within 5 ms/,
    );
    await expect(only(execute).invoke(call("k__t"), { timeout: 5 })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test("refuses arguments past the limits with a message, under callbacks too", async () => {
    const deep = Array.from({ length: 50_000 }).reduce((inner) => ({ inner }), {});
    const warn = vi.spyOn(console, "warn");
    const { events, callbacks } = recorder();
    expect((await only(() => "ran").invoke(call("k__t", deep), { callbacks })).content).toContain(
      "128 levels",
    );
    expect([events, warn.mock.calls]).toEqual([["start k__t", "end k__t"], []]);
  });

  test("is one run under the qualified name, with nested runs inside it", async () => {
    const { events, callbacks } = recorder();
    const inner = RunnableLambda.from(() => "x").withConfig({ runName: "lookup" });
    await run({ tools: [only(() => inner.invoke({}))] }, [call("k__t")], { callbacks });
    expect(events).toEqual(["start k__t", "lookup inside k__t", "end k__t"]);
  });
});

describe("inside a call", () => {
  test("context variables come in, and one that is set there keeps the run's config", async () => {
    const { events, callbacks } = recorder();
    const read = RunnableLambda.from(() => [getContextVariable("outer"), getContextVariable("inner")]);
    const tool = only(() => {
      setContextVariable("inner", 2);
      return read.invoke({}, { runName: "read" });
    });
    const caller = RunnableLambda.from(() => {
      setContextVariable("outer", 1);
      return tool.invoke({});
    });
    expect(await caller.invoke({}, { callbacks })).toEqual([1, 2]);
    expect(events).toContain("read inside k__t");
  });

  test("LangSmith's tracer gets nested runs as the tool's children", async () => {
    const runs = [];
    const client = { createRun: async (created) => runs.push(created), updateRun: async () => {} };
    const tracer = Object.assign(new LangChainTracer({ client }), { awaitHandlers: true });
    const inner = RunnableLambda.from(() => "x").withConfig({ runName: "lookup" });
    await only(() => inner.invoke({})).invoke(call("k__t"), { callbacks: [tracer] });
    expect(runs.map((each) => [each.name, each.parent_run_id])).toEqual([
      ["k__t", undefined],
      ["lookup", runs[0].id],
    ]);
  });
});

describe("a result", () => {
  test.each([
    ["plain", "plain"],
    [[{ id: 1, type: "service" }], '[{"id":1,"type":"service"}]'],
    [[], "[]"],
    [undefined, "null"],
    [{ content: [{ type: "text", text: "x" }] }, '{"content":[{"type":"text","text":"x"}]}'],
    [{ lc_direct_tool_output: true }, '{"lc_direct_tool_output":true}'],
    [{ next: "page" }, '{"next":"page"}'],
  ])("%j reaches the model as text", async (output, content) => {
    expect(await only(() => output).invoke(call("k__t"))).toMatchObject({
      content,
      status: "success",
      artifact: undefined,
    });
  });

  test("that is not JSON is an error that says the tool ran", async () => {
    expect((await only(() => ({ big: 1n })).invoke(call("k__t"))).content).toMatch(
      /failed: the tool ran, but/,
    );
  });

  test("made with toolResult becomes content blocks and an artifact", async () => {
    const image = { type: "image", data: "aGk=", mimeType: "image/png" };
    const content = [
      { type: "text", text: "A chart." },
      image,
      { type: "resource", resource: { uri: "x:a", blob: "aGk=", mimeType: "application/pdf" } },
    ];
    const message = await only(() => toolResult({ content, structured: { rows: 2 } })).invoke(call("k__t"));
    expect(message.artifact).toEqual({ rows: 2 });
    expect(message.content).toEqual([
      content[0],
      image,
      { type: "text", text: "[resource x:a]" },
      { type: "file", data: "aGk=", mimeType: "application/pdf" },
    ]);
  });
});

describe("routeToolCall", () => {
  test("routes by the split, as one run", async () => {
    const { events, callbacks } = recorder();
    const step = call("shopify__products_list");
    expect(await routeToolCall(shops, step, { callbacks })).toMatchObject({
      content: "from shopify",
      tool_call_id: step.id,
      name: step.name,
    });
    expect(events).toEqual(["start shopify__products_list", "end shopify__products_list"]);
  });

  test("answers an unknown name with the likely ones", async () => {
    expect(await routeToolCall(shops, call("products_list"))).toMatchObject({
      status: "error",
      content:
        "Error: no tool is named products_list. Did you mean stripe__products_list or shopify__products_list?",
    });
  });

  test.each(['{"limit":', undefined])(
    "answers an invalid call with the arguments %s, and runs nothing",
    async (args) => {
      const invalid = { type: "invalid_tool_call", id: "1", name: "stripe__products_list", args };
      expect(await routeToolCall(shops, invalid)).toMatchObject({
        status: "error",
        content: expect.stringContaining("JSON object"),
      });
    },
  );
});

test("an unknown form of schema is refused", () => {
  expect(() => toLangChainTools(shops, { schema: "strict" })).toThrow('Use "portable" or "inline"');
});

test("a misspelt option is refused", () => {
  expect(() => toLangChainTools(shops, { schemas: "inline" })).toThrow('"schemas" is not an option');
});
