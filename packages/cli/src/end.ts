import { constants } from "node:os";

/** 0: fine. 1: findings. 2: could not run. */
export type ExitCode = 0 | 1 | 2;

const cleanups: (() => Promise<unknown>)[] = [];
let ending: Promise<never> | undefined;
let isCleaning = false;

/** Has `cleanup` run before the process exits, whatever ends it. */
export function beforeEnd(cleanup: () => Promise<unknown>): void {
  cleanups.push(cleanup);
}

export function isEnding(): boolean {
  return isCleaning || ending !== undefined;
}

export async function cleanUp(): Promise<void> {
  isCleaning = true;
  // A server that was still starting may add its cleanup meanwhile.
  while (cleanups.length > 0) await Promise.allSettled(cleanups.splice(0).map((cleanup) => cleanup()));
  isCleaning = false;
}

/** Cleans up, lets the output drain, and exits. The first caller's code wins. */
export function end(code: number): Promise<never> {
  ending ??= Promise.resolve().then(async () => {
    await cleanUp();
    const drain = (stream: NodeJS.WriteStream) => new Promise((resolve) => stream.write("", resolve));
    if (code < 128) await Promise.all([drain(process.stdout), drain(process.stderr)]);
    return process.exit(code);
  });
  return ending;
}

export function endOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => void end(128 + constants.signals[signal]));
  }
}
