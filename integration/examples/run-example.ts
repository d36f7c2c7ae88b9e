import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Runs examples/<name>/main.ts as a user would, on the scripted model, and gives what it printed. */
export async function runExample(name: string): Promise<string> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", "./tooling/register.js", `examples/${name}/main.ts`],
    { cwd: fileURLToPath(new URL("../..", import.meta.url)), env: { ...process.env, MODEL: "" } },
  );
  return stdout;
}
