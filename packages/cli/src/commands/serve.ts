import { Console } from "node:console";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "@namepack/adapter-mcp";
import type { Surface } from "@namepack/core";
import { CommandError } from "../command-error.js";
import type { ExitCode } from "../end.js";
import { type Lock, lockPath, readLock } from "../lock/lock-file.js";
import { MAX_MESSAGE_BYTES, TOO_LARGE, isOverflow } from "../serve/limits.js";
import type { SourceFlags } from "../sources/flags.js";
import { loadSources } from "../sources/load-sources.js";
import { count, note } from "../terminal/output.js";
import { VERSION } from "../version.js";

function noteNewNames(surface: Surface, lock: Lock, path: string): void {
  const locked = new Set(lock.names);
  const fresh = surface.tools.filter((tool) => !locked.has(tool.qualifiedName));
  if (fresh[0]) note(`${path} lacks ${count(fresh.length, "name")}, such as ${fresh[0].qualifiedName}.`);
}

/** The message of an exception that nobody foresaw may hold anything, and hosts keep this log. */
function onError(error: unknown, { name }: { name: string }): void {
  note(`${name}: an unexpected ${error instanceof Error ? error.name : "error"}`);
}

/** Serves until the host closes stdin, or with `--http` until a signal. */
export async function serve(flags: SourceFlags & { http?: number }): Promise<ExitCode> {
  // Whatever a library logs must stay out of the protocol.
  globalThis.console = new Console(process.stderr);
  const lock = await readLock(flags);
  const { surface } = await loadSources(flags, lock, "serve");
  if (lock) noteNewNames(surface, lock, lockPath(flags));
  const factory = () => createMcpServer(surface, { version: VERSION, onError });
  const serving = `Serving ${count(surface.tools.length, "tool")}`;

  if (flags.http !== undefined) {
    const { serveHttp } = await import("../serve/serve-http.js");
    note(`${serving} at ${await serveHttp(factory, flags.http)}`);
    return new Promise(() => {});
  }
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  serveStdio(factory, { transport });
  note(`${serving} on stdio`);
  return new Promise((resolve, reject) => {
    const { onclose, onerror } = transport;
    transport.onerror = (error) => {
      onerror?.(error);
      if (isOverflow(error)) reject(new CommandError(`${TOO_LARGE}.`));
    };
    transport.onclose = () => {
      onclose?.();
      resolve(0);
    };
  });
}
