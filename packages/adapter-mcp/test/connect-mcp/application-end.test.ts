import { execFile } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { eventually, isRunning, plain, scratchFile } from "./harness.js";

test.each([
  ["process.exit", undefined],
  ["Ctrl-C", "SIGINT"],
  ["a kill", "SIGKILL"],
])(
  "a local server that ignores its input and SIGTERM ends with the application, at %s",
  async (_, signal) => {
    const log = scratchFile();
    const program = `
    import { connectMcp } from "@namepack/adapter-mcp/connect";
    await connectMcp({ local: ${JSON.stringify(plain(["ping"], { MODE: "stubborn", LOG: log.path }))} }).packs();
    ${signal ? `process.kill(process.pid, "${signal}")` : "process.exit()"};`;
    const application = execFile(process.execPath, ["--input-type=module", "-e", program], {
      cwd: import.meta.dirname,
    });
    expect((await once(application, "exit"))[1]).toBe(signal ?? null);
    await eventually(() => expect(log.lines().map(isRunning)).toEqual([false]));
  },
);
