// Installs examples/server, which is a project of its own, and runs the scripts of it that are named as arguments.
import { spawnSync } from "node:child_process";

const cwd = new URL("../examples/server/", import.meta.url);

function run(command) {
  const { status } = spawnSync(command, { cwd, stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

// This copies the packages as they were last built. Its lockfile also lists what they depend on, and follows them.
run("npx -y pnpm@12.30.1 install --no-frozen-lockfile --ignore-scripts --loglevel error");
for (const script of process.argv.slice(2)) run(`npm run --silent ${script}`);
