import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import { ToolError, createSurface, definePack, defineTool, toolResult } from "@namepack/core";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";

const packOf = (key, executes, input = z.object({})) =>
  definePack({
    key,
    tools: Object.entries(executes).map(([name, execute]) =>
      defineTool({ name, description: name, input, execute }),
    ),
  });
const chat = (name, args = "{}", id = "call_1") => ({
  id,
  type: "function",
  function: { name, arguments: args },
});
const item = (name, args = "{}") => ({ type: "function_call", call_id: "call_1", name, arguments: args });
const textOf = async (source, ...call) => (await runToolCalls(source, [chat(...call)]))[0].content;

describe("toOpenAITools", () => {
  const bakery = packOf(
    "bakery",
    { orders_list: () => [] },
    z.object({ day: z.literal("monday").optional() }),
  );
  const definition = {
    name: "bakery__orders_list",
    description: "orders_list",
    parameters: bakery.tools[0].inputSchema,
    strict: false,
  };

  test("each API gets its own shape, with strict mode turned off in so many words", () => {
    expect(toOpenAITools(bakery)).toEqual([{ type: "function", function: definition }]);
    expect(toOpenAITools(bakery, { api: "responses" })).toEqual([{ type: "function", ...definition }]);
  });

  test("the inline form leaves out what Gemini's compatible endpoint refuses", () => {
    expect(JSON.stringify(toOpenAITools(bakery))).toContain('"const"');
    expect(JSON.stringify(toOpenAITools(bakery, { schema: "inline" }))).not.toContain('"const"');
  });

  test("an unknown API or option is refused", () => {
    expect(() => toOpenAITools(bakery, { api: "assistants" })).toThrow('Use "chat" or "responses"');
    expect(() => toOpenAITools(bakery, { strict: true })).toThrow('"strict" is not an option');
  });
});

describe("runToolCalls", () => {
  test("calls run at the same time, and results keep the calls' order", async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const packs = [
      packOf("bakery", { orders_list: () => released.then(() => "bread") }),
      packOf("florist", { orders_list: () => (release(), [{ type: "rose" }]) }),
    ];
    const calls = [chat("bakery__orders_list", "{}", "a"), chat("florist__orders_list", "{}", "b")];
    expect(await runToolCalls(packs, calls)).toEqual([
      { role: "tool", tool_call_id: "a", content: "bread" },
      { role: "tool", tool_call_id: "b", content: '[{"type":"rose"}]' },
    ]);
  });

  test.each(["items_list", "Pantry__items_list", "pantry_items_list"])(
    "%s runs nothing, and the answer has the real name",
    async (name) => {
      const run = vi.fn();
      expect(await textOf(packOf("pantry", { items_list: run }), name)).toBe(
        `Error: no tool is named ${name}. Did you mean pantry__items_list?`,
      );
      expect(run).not.toHaveBeenCalled();
    },
  );

  test("a tool that a selection left out is neither run nor suggested", async () => {
    const surface = createSurface(packOf("till", { open: () => 1, empty: () => 2 }));
    const text = await textOf(surface.select({ exclude: ["till__empty"] }), "till__empty");
    expect(text).toMatch(/^Error: no tool is named till__empty\. (?!.*till__empty)/);
  });

  test.each([
    ['{"count": 1', "not valid JSON"],
    ["[1]", "must be a JSON object"],
    ["null", "must be a JSON object"],
    ['{"count":"one"}', "count"],
  ])("the arguments %s get an error as their result", async (args, reason) => {
    const pack = packOf("till", { add: () => "ran" }, z.object({ count: z.number() }));
    expect(await textOf(pack, "till__add", args)).toMatch(
      new RegExp(`^Error: till__add failed: .*${reason}`, "s"),
    );
  });

  test.each(["", " ", null, {}])("the arguments %j of a compatible server mean none", async (args) => {
    expect(await textOf(packOf("till", { open: () => "ran" }), "till__open", args)).toBe("ran");
  });

  test("an unexpected exception goes to onError, not to the model, and loses no other result", async () => {
    const bug = new Error("ENOENT /srv/keys/sk_live_1");
    const pack = packOf("till", {
      crash: () => Promise.reject(bug),
      refuse: () => Promise.reject(new ToolError("the till is locked.")),
      count: () => 7,
    });
    const onError = vi.fn();
    const calls = ["crash", "refuse", "count"].map((name) => chat(`till__${name}`, "{}", name));
    const results = await runToolCalls(pack, calls, { onError });
    expect(results.map(({ content }) => content)).toEqual([
      "Error: till__crash failed: an unexpected error occurred.\nThe call may have taken effect, so check before you repeat it.",
      "Error: till__refuse failed: the till is locked.",
      "7",
    ]);
    expect(onError.mock.calls).toEqual([[bug, { name: "till__crash", callId: "crash" }]]);
  });

  test("without onError, an unexpected exception is logged", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const bug = new Error("bug");
    await textOf(packOf("till", { crash: () => Promise.reject(bug) }), "till__crash");
    expect(log.mock.calls[0]).toContain(bug);
    log.mockRestore();
  });

  test("an abort reaches the tool, and rejects with its reason", async () => {
    const controller = new AbortController();
    const reason = new Error("the user left");
    let seen;
    const wait = (_, call) => new Promise(() => ((seen = call), controller.abort(reason)));
    const options = { signal: controller.signal, context: { user: "u1" } };
    await expect(runToolCalls(packOf("till", { wait }), [chat("till__wait")], options)).rejects.toBe(reason);
    expect(seen).toMatchObject({ callId: "call_1", context: { user: "u1" }, signal: { aborted: true } });
  });

  test("a whole response's output gets one result for each call, and none for the rest", async () => {
    const caller = { type: "program", caller_id: "p1" };
    const output = [
      { type: "reasoning", id: "r1" },
      { ...item("till__count"), caller },
      { type: "custom_tool_call", call_id: "call_2", name: "till__count", input: "x" },
      { type: "message", id: "m1" },
    ];
    expect(await runToolCalls(packOf("till", { count: () => 7 }), output)).toEqual([
      { type: "function_call_output", call_id: "call_1", output: "7", caller },
      {
        type: "custom_tool_call_output",
        call_id: "call_2",
        output: expect.stringContaining("no tool is named"),
      },
    ]);
  });

  test("no calls give no results, and something else in their place is refused", async () => {
    const pack = packOf("till", { count: () => 7 });
    expect(await runToolCalls(pack, undefined)).toEqual([]);
    for (const wrong of [
      { tool_calls: [] },
      [null],
      [{ type: "tool_call", name: "till__count", args: {} }],
      [{ type: "tool_use", id: "1", name: "till__count", input: {} }],
      [{ type: "function", id: "1", name: "till__count", arguments: "{}" }],
    ]) {
      await expect(runToolCalls(pack, wrong)).rejects.toThrow("takes a message's `tool_calls`");
    }
  });

  test("Responses gets images and PDF files as parts, and Chat a line about each", async () => {
    const GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
    const PDF = btoa("%PDF-1.7\n%%EOF");
    const content = [
      { type: "text", text: "Today:" },
      { type: "image", data: GIF, mimeType: "image/png" },
      { type: "image", data: "BBBB", mimeType: "image/svg+xml" },
      { type: "resource", resource: { uri: "till://z", mimeType: "application/pdf", blob: PDF } },
    ];
    const pack = packOf("till", { report: () => toolResult({ content }) });
    expect((await runToolCalls(pack, [item("till__report")]))[0].output).toEqual([
      { type: "input_text", text: "Today:" },
      { type: "input_image", image_url: `data:image/gif;base64,${GIF}`, detail: "auto" },
      { type: "input_text", text: expect.stringContaining("image/svg+xml") },
      { type: "input_file", filename: "result.pdf", file_data: `data:application/pdf;base64,${PDF}` },
    ]);
    const text = await textOf(pack, "till__report");
    expect(text).toMatch(/^Today:\n.*image\/png/);
    expect(text).not.toContain("AAAA");
  });

  test("a result with only structured data is shown as that data", async () => {
    const pack = packOf("till", { count: () => toolResult({ content: [], structured: { coins: 7 } }) });
    expect(await textOf(pack, "till__count")).toBe('{"coins":7}');
  });
});

test("a field that a compatible server sends as null is taken as left out", async () => {
  const call = { id: "1", type: "custom", function: null, custom: { name: "sketch" } };
  expect(await runToolCalls([], [call])).toMatchObject([
    { tool_call_id: "1", content: expect.stringContaining("no tool is named sketch") },
  ]);
});

test("runToolCalls refuses an option that it does not have", async () => {
  await expect(runToolCalls([], [], { readOnly: true })).rejects.toThrow('"readOnly" is not an option');
});
