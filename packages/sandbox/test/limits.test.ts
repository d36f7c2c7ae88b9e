import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { quickJs } from "@namepack/sandbox";
import { expect, test } from "vitest";
import { run } from "./run.js";

const patient = quickJs({ timeoutMs: 50_000, memoryBytes: 16 * 2 ** 20, maxCalls: 20 });
const hasty = quickJs({ timeoutMs: 100 });

test.each([
  ["an endless loop that catches", "for (;;) try { for (;;); } catch {}"],
  ["an endless chain of promises", "for (;;) await (async () => {})().catch(() => {});"],
  ["a slow built-in", "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"],
])("%s runs out of time", async (_, code) => {
  expect((await run(hasty, code)).error).toEqual({
    message: expect.stringMatching(/100 ms/),
    code: "timeout",
  });
});

test("time adds up over a script's turns, and its logs are kept", async () => {
  const code = "console.log('began'); for (;;) { for (let i = 0; i < 2e5; i++); await tools.shop.list(); }";
  expect(await run(quickJs({ timeoutMs: 300 }), code)).toMatchObject({
    error: { code: "timeout" },
    logs: ["began"],
  });
});

test("waiting for a call does not count", async () => {
  const answer = () => sleep(900, { json: "1" });
  const { value } = await run(quickJs({ timeoutMs: 600 }), "return await tools.shop.list()", { answer });
  expect(value).toBe(1);
});

test.each([
  ["endless allocation", "const all = []; for (;;) try { all.push(new Uint8Array(1e6)) } catch {}", /16 MiB/],
  ["large calls that pile up", "const s = 'x'.repeat(1e6); for (;;) tools.shop.pay({ s });", /16 MiB/],
  ["deep recursion", "const f = () => f() + 1; f();", /stack overflow/],
  ["deeply nested data", "JSON.parse('['.repeat(1e6));", /stack overflow/],
  ["a flood of calls", "for (;;) try { tools.shop.pay() } catch {}", /more than 20 calls/],
  ["a flood of logs", "for (;;) try { console.log('x'.repeat(999)) } catch {}", /logged more than 200000/],
  ["a promise that never settles", "await new Promise(() => {});", /nothing will ever settle/],
])("%s ends with a clear error and no call, and the next script runs", async (_, code, message) => {
  expect(await run(patient, code)).toMatchObject({
    error: { message: expect.stringMatching(message) },
    calls: [],
  });
  expect((await run(patient, "return 1")).value).toBe(1);
});

test("a script gets exactly maxCalls calls", async () => {
  const { calls, error } = await run(patient, "\nfor (;;) await tools.shop.list();");
  expect([calls.length, error.line]).toEqual([20, 2]);
});

test("an answer too large for the script's memory ends it", async () => {
  const answer = () => ({ json: JSON.stringify("x".repeat(2e7)) });
  expect((await run(patient, "await tools.shop.list()", { answer })).error.message).toMatch(/out of memory/);
});

test("other scripts go on beside an endless one, and cancelling ends it", async () => {
  const controller = new AbortController();
  const began = {};
  began.promise = new Promise((resolve) => (began.resolve = resolve));
  const answer = () => (began.resolve(), { json: "1" });
  const endless = run(patient, "await tools.shop.list(); for (;;);", { answer, signal: controller.signal });
  await began.promise;
  expect((await run(patient, "return await tools.shop.list({ n: 2 })")).value).toEqual({ n: 2 });
  controller.abort(new Error("cancelled"));
  await expect(endless).rejects.toThrow("cancelled");
});

test("past maxScripts, scripts wait their turn, and one that is cancelled leaves the line", async () => {
  const sandbox = quickJs({ maxScripts: 1, maxWaitMs: 50_000, timeoutMs: 50_000 });
  const first = sandbox.run({ code: "await tools.shop.list()", tools: [], seed: 1, now: 0 });
  await first.next();
  const controller = new AbortController();
  const order = [];
  const cancelled = run(sandbox, "return 2", { signal: controller.signal });
  const third = run(sandbox, "return 3").then(({ value }) => order.push(value));
  controller.abort(new Error("cancelled"));
  await expect(cancelled).rejects.toThrow("cancelled");
  // Long enough for a thread to start, however busy the machine is.
  await run(quickJs(), "return 0");
  await sleep(100);
  order.push(1);
  await first.return();
  await third;
  expect(order).toEqual([1, 3]);
});

test("one user's waiting scripts take only their share, and the next of theirs gives up after a while", async () => {
  const sandbox = quickJs({ maxScripts: 4, maxWaitMs: 50, timeoutMs: 50_000 });
  const waiting = sandbox.run({ code: "await tools.shop.list()", tools: [], seed: 1, now: 0, owner: "ann" });
  await waiting.next();
  expect((await run(sandbox, "return 1", { owner: "ann" })).error.message).toMatch(/too many other scripts/);
  expect((await run(sandbox, "return 2", { owner: "bob" })).value).toBe(2);
  await waiting.return();
  expect((await run(sandbox, "return 3", { owner: "ann" })).value).toBe(3);
});

test("the built package keeps a process alive while a script runs, and not after", async () => {
  const program = `import { quickJs } from "@namepack/sandbox";
    const { value } = await quickJs().run({ code: "return new Date(0).getHours()", tools: [], seed: 1, now: 0 }).next();
    console.log(value.json);`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: new URL("..", import.meta.url),
    env: { TZ: "Asia/Tokyo" },
    timeout: 30_000,
  });
  expect(stdout).toBe("0\n");
});

test("bad options are refused together", () => {
  expect(() => quickJs({ timeout: 1, memoryBytes: 1000, maxCalls: Number.NaN })).toThrow(
    /"timeout" is not an option[^]*memoryBytes must be[^]*maxCalls must be/,
  );
});
