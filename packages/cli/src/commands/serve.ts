import { Console } from "node:console";
import type { ExitCode } from "../end.js";
import { lockPath, readLock } from "../lock/lock-file.js";
import { type ServeFlags, createGateway } from "../serve/gateway.js";
import { readSources } from "../sources/load-sources.js";
import { count, note } from "../terminal/output.js";

/** Serves until the host closes stdin, or with `--http` until a signal. */
export async function serve(flags: ServeFlags): Promise<ExitCode> {
  // Whatever a library logs must stay out of the protocol.
  globalThis.console = new Console(process.stderr);
  const lock = await readLock(flags);
  const gateway = await createGateway(await readSources(flags, lock, "serve"), flags);

  function announce(names: readonly string[], where: string): void {
    const locked = new Set(lock?.names ?? names);
    const fresh = names.filter((name) => !locked.has(name));
    if (fresh[0]) note(`${lockPath(flags)} lacks ${count(fresh.length, "name")}, such as ${fresh[0]}.`);
    note(`Serving ${count(names.length, "tool")} ${where}`);
  }

  if (flags.http !== undefined) {
    await (await import("../serve/serve-http.js")).serveOnHttp(
      gateway,
      { port: flags.http, needsToken: flags.token },
      announce,
    );
    return new Promise(() => {});
  }
  await (await import("../serve/serve-stdio.js")).serveOnStdio(gateway, announce);
  return 0;
}
