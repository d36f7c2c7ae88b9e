import { execFile } from "node:child_process";
import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

/** Runs a script with a heap of 96 MB, and ends it after 30 s. Each input would take far more of both. */
const capped = (script, ...args) =>
  promisify(execFile)(
    process.execPath,
    ["--max-old-space-size=96", fileURLToPath(new URL(script, import.meta.url)), ...args],
    { timeout: 30_000 },
  );

test("input without end is refused by the name of its limit, in little memory and time", async () => {
  expect(JSON.parse((await capped("past-limits.js")).stdout)).toEqual({
    tools: expect.stringMatching(/^limit_exceeded: .*100,000/),
    schemaDepth: expect.stringMatching(/^limit_exceeded: .*128 levels/),
    schemaSize: expect.stringMatching(/^limit_exceeded: .*5 MB/),
    argumentDepth: expect.stringMatching(/^invalid_input: .*128 levels/),
    argumentSize: expect.stringMatching(/^invalid_input: .*10 MB/),
    responseSize: expect.stringMatching(/^failed: .*(10 MB|10,000,000)/),
    responseTime: expect.stringMatching(/^timeout: .*100 ms/),
  });
});

test("a description file past 100 MB is refused unread", async () => {
  const folder = await mkdtemp(join(tmpdir(), "namepack-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "api.json");
  await writeFile(file, "{");
  await truncate(file, 1e9);
  await expect(
    capped("../../packages/cli/dist/main.js", "list", "--openapi", `api=${file}`),
  ).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining("100 MB"),
  });
});
