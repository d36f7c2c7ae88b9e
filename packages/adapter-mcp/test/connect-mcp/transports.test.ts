import { expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "./diary.js";
import { connected, diaryBy, eventually, plain, scratchFile } from "./harness.js";

// One test for each, since starting a process of the SDK takes most of the time.
test.each(["stdio 2025", "stdio 2026", "sessions", "2026", "sse"])(
  "a server by %s answers, reports, asks, is cancelled, changes its list, and survives its death",
  async (kind) => {
    const { entry, calls, restart } = await diaryBy(kind);
    const { mcp, call, names, told } = connected({ "My Diary": entry, other: plain(["ping"]) });
    const [diary, other] = await mcp.packs();
    const before = await call("other__ping");
    expect([diary.key, diary.title]).toEqual(["my_diary", "My Diary"]);
    expect(await call("my_diary__read", { day: 1 })).toBe('{"day":1}');

    const updates = [];
    await call("my_diary__count", {}, { progress: (update) => updates.push(update) });
    expect(updates).toEqual([{ progress: 1, total: 2, message: "half" }]);

    const asked = [];
    const elicit = async (request) => (asked.push(request), { action: "accept", content: { day: "Monday" } });
    expect(JSON.parse(await call("my_diary__ask", {}, { host: { elicit } }))).toEqual({
      day: "Monday",
      ink: "blue",
    });
    expect(asked).toEqual([{ type: "elicitation", pack: "my_diary", message: "Which day?", schema: DAY }]);
    expect(await call("my_diary__ask")).toBe('"decline"');

    const controller = new AbortController();
    const waiting = call("my_diary__wait", {}, { signal: controller.signal });
    await eventually(() => expect(calls()).toContain("wait"));
    controller.abort(new Error("the user left"));
    await expect(waiting).rejects.toThrow("the user left");
    await eventually(() => expect(calls()).toContain("cancelled"));

    expect((await mcp.packs())[0]).toBe(diary);
    await call("my_diary__relist", { names: ["read", "die", "fresh"] });
    await eventually(async () => expect(await names()).toContain("my_diary__fresh"));

    await expect(call("my_diary__die")).rejects.toMatchObject({
      name: "ToolError",
      message: "the connection to the MCP server is closed or broken.",
      effect: "unknown",
    });
    await restart();
    expect((await diary.tools[0].call({ day: 2 })).content[0].text).toBe('{"day":2}');
    expect(calls().filter((name) => name === "die")).toHaveLength(1);
    await eventually(() => expect(told("disconnected")).toEqual([expect.stringMatching(/^My Diary: it /)]));
    expect([(await mcp.packs())[1] === other, await call("other__ping")]).toEqual([true, before]);
  },
);

test("cancellation reaches a server of 2025 that has no sessions", async () => {
  const { entry, calls } = await diaryBy("stateless");
  const controller = new AbortController();
  const waiting = connected({ diary: entry }).call("diary__wait", {}, { signal: controller.signal });
  await eventually(() => expect(calls()).toEqual(["wait"]));
  controller.abort(new Error("the user left"));
  await expect(waiting).rejects.toThrow("the user left");
  await eventually(() => expect(calls()).toEqual(["wait", "cancelled"]));
});

test("an old server that exits at the opening question of 2026 is started again for 2025", async () => {
  const { names, told } = connected({ old: plain(["ping"], { MODE: "strict" }) });
  expect([await names(), told("failed")]).toEqual([["old__ping"], []]);
});

test("an old server that ignores that question is not started again", async () => {
  const log = scratchFile();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const listing = connected({ old: plain(["ping"], { MODE: "silent", LOG: log.path }) }).names();
  await eventually(() => expect(log.lines()).toHaveLength(1));
  vi.advanceTimersByTime(10_000);
  expect([await listing, log.lines().length]).toEqual([["old__ping"], 1]);
});
