import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import type { Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { quote } from "@namepack/core/internal";
import spawn from "cross-spawn";
import { endWithParent } from "./end-with-parent.js";
import { exactInput, exactOutput } from "./exact-json.js";
import { ServerFailure, systemReason } from "./failures.js";
import type { LocalServer } from "./launch.js";
import { MAX_MESSAGE_BYTES, TOO_LARGE, isOverflow } from "./limits.js";
import { readLines } from "./read-lines.js";
import type { Redaction } from "./redaction.js";
import { within } from "./within.js";

/** Two of these must pass before a host loses patience with a gateway, which the SDK's client does after 2 s. */
const GRACE_MS = 700;
const ERROR_LINE = /^\S*(?:error|exception|fatal)\b/i;
/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== "win32";

export interface Child {
  readonly transport: Transport;
  /** Settles as soon as the process ends, even if one that it left behind holds its output open. */
  readonly exited: Promise<unknown>;
  readonly hasOverflowed: () => boolean;
  /** Ends the process and all that it started, and says how it ended. */
  readonly stop: () => Promise<string>;
}

/**
 * Despite its name, the base class speaks newline-delimited JSON-RPC over any pair of streams. By `pid` and `stderr`
 * the client knows a local server, whose silence at the opening question of 2026 means that it is an old one.
 */
class ChildTransport extends StdioServerTransport {
  readonly pid: number | undefined;
  readonly stderr = null;

  constructor(pid: number | undefined, output: Readable, input: Writable) {
    super(output, input, { maxBufferSize: MAX_MESSAGE_BYTES });
    this.pid = pid;
  }
}

function startFailure({ command, cwd }: LocalServer, error: Error, { line }: Redaction): string {
  if (!existsSync(cwd)) return "its cwd does not exist";
  const [program = "", ...rest] = command.split(" ");
  const shown = quote(line(rest.length > 0 ? `${program} …` : program));
  const hint = rest.length > 0 ? '. Arguments go in "args"' : "";
  return `${shown} could not be started: ${systemReason(error)}${hint}`;
}

/**
 * Starts a stdio server in a process group of its own. The SDK's transport signals only the process that it
 * started, which under `npx` or a shell is not the server, and it does not tell why a server ended.
 */
export async function startChild(
  server: LocalServer,
  redaction: Redaction,
  onLog: (line: string) => void,
): Promise<Child> {
  const { command, args, cwd, env } = server;
  const child = spawn(command, [...args], {
    cwd,
    env: { ...getDefaultEnvironment(), ...env },
    detached: HAS_GROUPS,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  // With no file descriptors left, Node gives a child without pipes, and an error event that would end the process.
  if (!child.stderr) {
    const [error] = await once(child, "error");
    throw new ServerFailure(startFailure(server, error, redaction));
  }

  // On Windows, the system ends a process's children with it.
  const stopWatching = HAS_GROUPS && child.pid !== undefined ? endWithParent(child.pid) : undefined;

  let lastLine = "";
  let lastError = "";
  readLines(child.stderr, (raw, isCut) => {
    const line = redaction.line(raw, isCut);
    if (line === "") return;
    lastLine = line;
    if (ERROR_LINE.test(line)) lastError = line;
    onLog(line);
  });

  let failure: string | undefined;
  child.on("error", (error) => (failure = startFailure(server, error, redaction)));
  const output = child.stdout.pipe(exactOutput());
  const input = exactInput()
    .setMaxListeners(0)
    .on("error", () => {});
  input.pipe(child.stdin).on("error", (error) => input.destroy(error));
  const closed = new Promise((resolve) => child.on("close", resolve));
  const exited = new Promise((resolve) => child.on("exit", resolve));

  function signal(name: NodeJS.Signals): void {
    try {
      if (HAS_GROUPS && child.pid !== undefined) process.kill(-child.pid, name);
      else child.kill(name);
    } catch {
      // It has ended already.
    }
  }

  async function terminate(): Promise<string> {
    input.end();
    output.resume();
    const endedItself =
      (await within(closed, GRACE_MS)) || child.exitCode !== null || child.signalCode !== null;
    signal("SIGTERM");
    await within(closed, GRACE_MS);
    signal("SIGKILL");
    stopWatching?.();
    if (!(await within(closed, GRACE_MS))) for (const pipe of child.stdio) pipe?.destroy();
    await transport.close();
    let how = child.signalCode ? `was ended by ${child.signalCode}` : `exited with code ${child.exitCode}`;
    if (!endedItself) how = "stopped answering";
    const said = lastError || lastLine;
    return failure ?? `it ${how}${said && `, and its log says: ${said}`}`;
  }

  let stopping: Promise<string> | undefined;
  const stop = () => (stopping ??= terminate());
  const transport = new ChildTransport(child.pid, output, input);
  transport.onerror = (error) => {
    if (isOverflow(error)) failure = TOO_LARGE;
  };
  void exited.then(stop);
  return { transport, exited, hasOverflowed: () => failure === TOO_LARGE, stop };
}
