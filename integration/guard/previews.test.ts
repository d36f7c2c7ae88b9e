import { ToolError, createToolbox } from "@namepack/core";
import { afterEach, expect, test, vi } from "vitest";
import { call, chat, guarded, office } from "./office.js";

const send = call("send", { to: "ann@acme.example" });
const approve = { type: "approve" };
const previewing = (preview, options) => ({ overrides: { office__send: { preview } }, ...options });

afterEach(() => vi.useRealTimers());

test("a preview is made only if it is needed, and then once for all who need it", async () => {
  const preview = vi.fn(() => ({ targets: ["ann@acme.example"], amount: { value: 1, currency: "usd" } }));
  await chat(previewing(preview, { otherwise: "allow" })).say("Go", send);
  expect(preview).not.toHaveBeenCalled();
  const cost = async (each) => (await each.preview()).amount.value;
  const limits = { all: { tools: "*", max: 1, per: "thread", cost } };
  const { say, done } = chat(previewing(preview, { otherwise: guarded, limits }));
  await say("Go", send);
  expect([done.length, preview.mock.calls.length]).toEqual([1, 1]);
});

test("a person is asked again if the targets differ on resume, but not for their order or the summary", async () => {
  let preview = { targets: ["a@other.example"] };
  const { say, answer, done } = chat(previewing(() => preview));
  const { pauses } = await say("Go", send);
  preview = { targets: ["a@other.example", "b@other.example"] };
  const again = await answer(pauses[0], approve);
  expect(again.pauses).toMatchObject([
    { value: { preview, reason: expect.stringContaining("targets changed") } },
  ]);
  expect(done).toEqual([]);
  preview = { targets: preview.targets.toReversed(), summary: "Reworded" };
  await answer(again.pauses[0], approve);
  expect(done).toHaveLength(1);
});

test("so is one who is asked in place, and takes a while", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const [done, asked] = [[], []];
  let value = 1;
  const open = await createToolbox(
    office(done),
    previewing(() => ({ amount: { value, currency: "usd" } })),
  ).open();
  async function ask({ preview, reason }) {
    asked.push([preview.amount.value, reason]);
    vi.advanceTimersByTime(60_000);
    value = 420;
    return approve;
  }
  await open.resolve(send.name).call(send.args, { host: { ask } });
  expect(asked).toEqual([
    [1, undefined],
    [420, expect.stringContaining("amount or targets changed")],
  ]);
  expect(done).toHaveLength(1);
});

test.each([
  [() => Promise.reject(new ToolError("the draft is gone.")), ": the draft is gone", "the draft is gone"],
  [() => Promise.reject(new Error("password=secret")), "", "password"],
  [() => "Sends a mail.", "", "must be an object"],
  [() => ({ targets: "ann@acme.example" }), "", "targets must be a list of texts"],
  [() => ({ targets: ["ann@acme.example", undefined] }), "", "targets must be a list of texts"],
  [() => ({ amount: { value: Number.NaN, currency: "usd" } }), "", "amount must be"],
])(
  "a preview that fails or is malformed makes the guard ask, and the person is told (%#)",
  async (preview, shown, reported) => {
    const { say, answer, done, issues } = chat(previewing(preview, { otherwise: guarded }));
    const { pauses, reasons } = await say("Go", send);
    expect(reasons).toEqual([
      `This call cannot be judged without its preview. Its preview failed, so what it will do is not known${shown}`,
    ]);
    expect(issues).toMatchObject([{ code: "preview_failed", message: expect.stringContaining(reported) }]);
    await answer(pauses[0], approve);
    expect(done).toHaveLength(1);
  },
);

test("check gives the verdict, the reason, the input and the preview, and runs no tool, layer or hook", async () => {
  const [done, hook] = [[], vi.fn()];
  const options = {
    policy: { office__refund: "deny" },
    otherwise: guarded,
    use: [hook],
    onDecision: hook,
    onCall: hook,
  };
  const open = await createToolbox(office(done), options).open();
  expect(await open.check(send.name, { to: "x@other.example" })).toEqual({
    verdict: "ask",
    reason: expect.stringContaining("x@other.example"),
    input: { to: "x@other.example", body: "" },
    preview: { targets: ["x@other.example"] },
  });
  expect((await open.check(send.name, send.args)).verdict).toBe("allow");
  expect((await open.check("office__refund", { amount: 1 })).verdict).toBe("deny");
  await expect(open.check(send.name, {})).rejects.toMatchObject({ code: "invalid_input" });
  expect([done, hook.mock.calls]).toEqual([[], []]);
});

test("an edit that does not validate ends the call, and the model reads whose fault it was", async () => {
  const { say, answer, done } = chat({});
  const { pauses } = await say("Go", send);
  const { last } = await answer(pauses[0], { type: "edit", edited_action: call("send", {}) });
  expect([last, done]).toEqual([
    expect.stringMatching(/a person edited this call, but .*invalid arguments/),
    [],
  ]);
});
