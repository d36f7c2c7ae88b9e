import { spawn } from "node:child_process";

/** `read` returns when its input closes, which the system does as this process ends. */
const WATCHDOG = 'read -r line; kill -s TERM -- "-$1" && sleep 1 && kill -s KILL -- "-$1"';

/**
 * Ends a process group when this process ends, however that happens, and gives the way to call that off.
 * A shell keeps watch: an exit handler would miss a crash or SIGKILL, and could not give a server time to stop.
 */
export function endWithParent(group: number): () => void {
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, "namepack", String(group)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    cwd: "/",
    env: { PATH: process.env.PATH },
  });
  // With no shell, as in a minimal container, the server is still told by the end of its input.
  watchdog.on("error", () => {}).unref();
  return () => void (watchdog.pid !== undefined && watchdog.kill("SIGKILL"));
}
