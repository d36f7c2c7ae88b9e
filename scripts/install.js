// Installs from the lockfile, unless node_modules already holds exactly that lockfile.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const lockfile = new URL("pnpm-lock.yaml", root);
const installed = new URL("node_modules/.installed-lock.yaml", root);

if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(lockfile))) {
  const { status } = spawnSync("npx -y pnpm@12.30.1 install --frozen-lockfile --ignore-scripts", {
    cwd: root,
    stdio: "inherit",
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
  copyFileSync(lockfile, installed);
}
