// Threads that release 0.1 paused, cut off or finished, taken up by today's code. scenes.js says how each came about.
import { Command } from "@langchain/langgraph";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { APPROVE, REJECT, ROUTES, SHAPES, answer, openThread, pay, plan } from "../once/app.js";
import { MADE_AT, THREAD, readFixture } from "./fixture-file.js";
import { desk, tracker } from "./servers.js";

const { direct: refund } = ROUTES;
const HOUR = 3_600_000;
const UNKNOWN = /may have taken effect/;
const WRONG_USER = { code: "wrong_user" };

async function upgraded(name, { traits, source = [], ...setting } = {}) {
  const { seen, checkpointer, store } = await readFixture(name);
  const [made, keys] = [[], []];
  const send = (amount, call) => void (made.push(amount), keys.push(call.idempotencyKey));
  const sources = [pay(send, traits), source];
  return {
    ...openThread({ id: THREAD, source: sources, checkpointer, store, ...setting }),
    seen,
    made,
    keys,
  };
}

function setClock(msLater) {
  vi.useFakeTimers({ toFake: ["Date"], now: MADE_AT + msLater, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

const amountsOf = ({ pauses }) => pauses.map(({ value }) => value.args.amount).toSorted((a, b) => a - b);
const pauseFor = ({ pauses }, amount) => pauses.find(({ value }) => value.args.amount === amount);

describe.each(Object.keys(SHAPES))("in %s", (shape) => {
  test("a paused approval is answered under its old id, once", async () => {
    const { run, seen, made } = await upgraded(`approval-${shape}`, { shape });
    expect(await run(answer(seen.pauses))).toEqual({ pauses: [], results: ["refunded 100"] });
    await run(answer(seen.pauses));
    expect(made).toEqual([100]);
  });

  test("its old id still counts after a resume with no answer", async () => {
    const { run, seen, made } = await upgraded(`approval-${shape}`, { shape });
    expect((await run(null)).pauses).toMatchObject(seen.pauses);
    await run(answer(seen.pauses));
    expect(made).toEqual([100]);
  });

  test("a bare answer decides nothing", async () => {
    const { run, seen, made } = await upgraded(`approval-${shape}`, { shape });
    const { pauses } = await run(new Command({ resume: APPROVE }));
    expect(pauses).toMatchObject([{ id: seen.pauses[0].id, value: { problem: expect.any(String) } }]);
    expect(made).toEqual([]);
  });

  test("a rejection holds, though the policy now allows the call", async () => {
    const { run, seen, made } = await upgraded(`approval-${shape}`, {
      shape,
      options: { policy: { pay__refund: "allow" } },
    });
    expect((await run(answer(seen.pauses, REJECT))).results).toEqual([expect.stringContaining("too much")]);
    expect(made).toEqual([]);
  });

  test("another user cannot answer it, and its owner still can", async () => {
    const { run, seen, made } = await upgraded(`approval-${shape}`, { shape });
    await expect(run(answer(seen.pauses), { user: "bob" })).rejects.toMatchObject(WRONG_USER);
    expect(made).toEqual([]);
    await run(answer(seen.pauses));
    expect(made).toEqual([100]);
  });

  test("parallel calls that were decided stay so, and the rest are decided one by one", async () => {
    const { run, seen, made } = await upgraded(`parallel-${shape}`, { shape });
    expect([seen.refunds, amountsOf(seen)]).toEqual([
      [1, 100],
      [300, 400],
    ]);
    expect(amountsOf(await run(answer(pauseFor(seen, 300))))).toEqual([400]);
    const { pauses, results } = await run(answer(pauseFor(seen, 400)));
    expect([pauses, made]).toEqual([[], [300, 400]]);
    expect(results.join("\n")).toMatch(
      /^refunded 1\nrefunded 100\n.*too much.*\nrefunded 300\nrefunded 400$/,
    );
  });

  test("a write that was cut off with no store is not made again", async () => {
    const { run, made } = await upgraded(`cut-off-${shape}`, { shape });
    expect([(await run(null)).results, made]).toEqual([[expect.stringMatching(UNKNOWN)], []]);
  });
});

describe("a write that was cut off", () => {
  test("is not made again, by the mark in the store, even after updateState", async () => {
    const { run, graph, config, made } = await upgraded("cut-off-with-store");
    await (await graph()).updateState(config, { messages: [] });
    expect([(await run(null)).results, made]).toEqual([[expect.stringMatching(UNKNOWN)], []]);
  });

  test("is not made again when its approval is sent again", async () => {
    const { run, seen, made } = await upgraded("cut-off-approved", { options: { policy: {} } });
    expect([(await run(answer(seen.pauses))).results, made]).toEqual([[expect.stringMatching(UNKNOWN)], []]);
  });

  test.each([
    [1, "under its first key", (seen) => seen.keys],
    [25, "not at all", () => []],
  ])("and is idempotent is sent %i hours later %s", async (hours, _, expected) => {
    setClock(hours * HOUR);
    const traits = { idempotent: true, idempotencyWindowMs: 24 * HOUR };
    const { run, seen, keys } = await upgraded("cut-off-idempotent", { traits });
    await run(null);
    expect(keys).toEqual(expected(seen));
  });

  test.each(["cut-off-createAgent", "cut-off-with-store"])(
    "may have taken effect, for a model that gets a new message instead: %s",
    async (name) => {
      const requests = [];
      const { run } = await upgraded(name, { onRequest: (messages) => requests.push(messages) });
      await run(plan());
      expect(requests[0].find(({ type }) => type === "tool").text).toMatch(UNKNOWN);
    },
  );
});

describe("a script", () => {
  const RESULT = JSON.stringify([1, 100, 0, 2, 300, 3].map((each) => (each ? `refunded ${each}` : "denied")));

  test.each([
    ["script-createAgent", "createAgent"],
    ["script-ToolNode", "ToolNode"],
    ["script-updated", "createAgent"],
  ])("that was paused goes on where it stopped: %s", async (name, shape) => {
    setClock(60_000);
    const { run, seen, made } = await upgraded(name, { shape });
    expect(seen.refunds).toEqual([1, 100, 2]);
    expect(await run(answer(seen.pauses))).toEqual({ pauses: [], results: [RESULT] });
    expect(made).toEqual([300, 3]);
  });

  test.each(["script-createAgent", "script-updated"])(
    "outlasts a resume with no answer, and then updateState: %s",
    async (name) => {
      setClock(60_000);
      const { run, graph, config, made } = await upgraded(name);
      await run(null);
      await (await graph()).updateState(config, { messages: [] });
      expect((await run(answer((await run(null)).pauses))).results).toEqual([RESULT]);
      expect(made).toEqual([300, 3]);
    },
  );

  test("that was cut off makes none of its writes again", async () => {
    const { run, made } = await upgraded("script-cut-off");
    const [result] = (await run(null)).results;
    expect(result).toMatch(/already made.*\n.*"amount":1}.*\n.*may have taken effect.*\n.*"amount":13}/);
    expect(made).toEqual([]);
  });
});

describe("a thread that had ended", () => {
  test.each(Object.keys(SHAPES))("belongs to the owner of its calls, in %s", async (shape) => {
    const { run, made } = await upgraded(`finished-${shape}`, { shape });
    await expect(run(plan(refund(2)), { user: "bob" })).rejects.toMatchObject(WRONG_USER);
    expect((await run(plan(refund(1)))).pauses).toEqual([]);
    expect(made).toEqual([1]);
  });

  test("keeps its remembered approval", async () => {
    const { run, made } = await upgraded("remembered", { options: { policy: {} } });
    await run(plan(refund(2)));
    await run(plan(refund(3)));
    expect(made).toEqual([2, 3]);
  });

  test("but not on an Agent Server, whose clients can write to the store", async () => {
    const { run, made } = await upgraded("remembered", { options: { policy: {} } });
    const configurable = { graph_id: "agent", langgraph_auth_user: { identity: "ann", user: "ann" } };
    expect([amountsOf(await run(plan(refund(2)), { configurable })), made]).toEqual([[2], []]);
  });

  test("keeps its references", async () => {
    setClock(60_000);
    const { run, seen } = await upgraded("reference");
    const [ref] = /ref_\w+/.exec(seen.results[0]);
    expect(seen.results[0]).not.toContain("payment 120");
    const { results } = await run(plan({ name: "tools__read", args: { ref, find: "payment 120" } }));
    expect(results[1]).toContain("payment 120\npayment 121");
  });
});

describe("an MCP server's", () => {
  test("question is answered under its old id, and no round is sent again", async () => {
    const rounds = [];
    const mcp = desk(rounds);
    onTestFinished(mcp.close);
    const { run, seen } = await upgraded("question", { source: mcp.packs, options: { otherwise: "allow" } });
    const state = await run(answer(seen.pauses, { action: "accept", content: { value: "yes" } }));
    expect([state, rounds]).toEqual([{ pauses: [], results: ["booked: yes"] }, [["sure"]]]);
  });

  test("sign-in is finished with the old link, and the run goes on", async () => {
    setClock(60_000);
    const { mcp, world, close } = await tracker((await readFixture("sign-in")).tokenStore);
    onTestFinished(close);
    const { run, seen } = await upgraded("sign-in", { source: mcp.packs, options: { otherwise: "allow" } });
    const { url } = seen.pauses[0].value;
    world.clients.add(new URL(url).searchParams.get("client_id"));
    await mcp.finishSignIn(world.consent(url, "ann"), { user: "ann" });
    expect((await run(answer(seen.pauses, true))).results).toEqual([
      expect.stringMatching(/signed in/i),
      "ann",
    ]);
  });
});
