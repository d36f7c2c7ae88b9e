// Runs a program of the tooling workspace. Those stay out of the root manifest, since npm
// installs every one of the root's devDependencies on each install from git.
import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../tooling/node_modules/.bin", import.meta.url));
const [program, ...args] = process.argv.slice(2);
const { status, error } = spawnSync(program, args, {
  stdio: "inherit",
  shell: process.platform === "win32",
  env: { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` },
});
if (error) console.error(`${program} did not start (${error.code}). Run "npm run setup" first.`);
process.exit(status ?? 1);
