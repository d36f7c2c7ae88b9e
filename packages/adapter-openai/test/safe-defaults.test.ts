import { runToolCalls } from "@namepack/adapter-openai";
import { ToolError, createToolbox, defineTool } from "@namepack/core";
import { expect, test } from "vitest";

const refund = (id, amount = 900) => ({
  id,
  type: "function",
  function: { name: "pay__refund", arguments: JSON.stringify({ amount }) },
});
const toolbox = (execute, options, traits) =>
  createToolbox(
    defineTool({ pack: "pay", name: "refund", description: "Refunds.", input: {}, execute, ...traits }),
    { onIssue() {}, ...options },
  ).open();

test("with no options a write asks, and the model is told of an edit", async () => {
  const open = await toolbox(() => "ok");
  expect((await runToolCalls(open, [refund("1")]))[0].content).toMatch(/needs a person's approval/);
  const ask = async ({ name }) => ({ type: "edit", edited_action: { name, args: { amount: 90 } } });
  expect((await runToolCalls(open, [refund("2")], { host: { ask } }))[0].content).toMatch(
    /^ok\n.*\{"amount":90\}$/,
  );
});

test.each([
  ["asks", false, 1, /may have taken effect: pay__refund/],
  ["gets the first key, if the tool is idempotent", true, 2, /^sent/],
])("the model's repeat of a write whose effect is unknown %s", async (_, idempotent, runs, text) => {
  const keys = [];
  const execute = (_input, call) =>
    keys.push(call.idempotencyKey) > 1 ? "sent" : Promise.reject(new ToolError("slow.", { code: "timeout" }));
  const open = await toolbox(execute, { otherwise: "allow" }, { idempotent });
  await runToolCalls(open, [refund("1")]);
  expect((await runToolCalls(open, [refund("2")]))[0].content).toMatch(text);
  expect([keys.length, new Set(keys).size]).toEqual([runs, 1]);
  expect((await runToolCalls(open, [refund("3", 5)]))[0].content).toBe("sent");
});
