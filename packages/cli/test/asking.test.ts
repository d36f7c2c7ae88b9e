import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { config, entry, inScratchFolder, loopback, namepack, start } from "./harness.js";
import { PATIENCE } from "./mcp-client.js";

inScratchFolder();

test("call shows a refund's preview on the terminal, and sends nothing that is declined", async () => {
  vi.stubEnv("STRIPE_API_KEY", "sk_test_made_up");
  const methods = [];
  const url = await loopback(({ method }, response) => {
    methods.push(method);
    const charge = {
      id: "ch_1",
      amount: 42_000,
      amount_captured: 42_000,
      amount_refunded: 0,
      currency: "usd",
    };
    response.setHeader("content-type", "application/json").end(JSON.stringify(charge));
  });
  const terminal = Object.assign(new PassThrough(), { isTTY: true });
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(terminal);
  onTestFinished(() => stdin.mockRestore());
  const flags = ["--pack", "stripe", "--base-url", `stripe=${url}`, "--ask", "stripe__refunds_*"];
  const { output, finished } = start("call", "stripe__refunds_create", '{"charge": "ch_1"}', ...flags);
  await expect.poll(() => output.stderr, PATIENCE).toContain("Run it?");
  terminal.write("n\n");
  const { code, stderr } = await finished;
  expect([code, methods]).toEqual([1, ["GET"]]);
  expect(stderr).toMatch(/What it does: .*420\.00.*\nAmount: 42000 usd/);
});

test("--deny wins over --ask, even where it covers it", async () => {
  const flags = [...config({ till: entry(["open"]), safe: entry(["open"]) }), "--deny", "till__*"];
  const { code, stderr } = await namepack("call", "till__open", ...flags, "--ask", "till__open");
  expect([code, stderr]).toEqual([2, expect.stringContaining("no tool is named")]);
});

test("a search names a server that is down", async () => {
  const flags = config({ till: entry(["open"]), tides: { command: "no-such-program" } });
  expect((await namepack("search", "tides", ...flags)).stdout).toMatch(/tides.*its server cannot be reached/);
});

test("with --header, a failed write hides the header's echo, and still says that it may have been made", async () => {
  const url = await loopback(({ headers }, response) => {
    response.writeHead(500, { "content-type": "application/json", "stripe-should-retry": "false" });
    response.end(JSON.stringify({ error: { message: `Broke at ${String(headers["x-key"])}` } }));
  });
  vi.stubEnv("STRIPE_API_KEY", "sk_test_made_up");
  const flags = ["--pack", "stripe", "--base-url", `stripe=${url}`, "--header", "stripe=X-Key: hunter2"];
  const { stdout } = await namepack("call", "stripe__refunds_create", '{"charge": "ch_1"}', ...flags);
  expect(stdout).toMatch(/Broke at \[redacted\].*may have taken effect/s);
});
