import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";

/**
 * Runs examples/<name>/main.ts in a process of its own, on the built packages and the scripted model,
 * and gives what it printed. It is compiled first, since a loader doubles the time that Node takes to start it.
 */
export async function runExample(name: string): Promise<string> {
  const main = new URL(`../../examples/${name}/main.ts`, import.meta.url);
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(main)],
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    define: { "import.meta.url": JSON.stringify(main.href) },
    tsconfigRaw: {},
    write: false,
  });
  const running = promisify(execFile)(process.execPath, ["--input-type=module"], {
    cwd: new URL(".", main),
    env: { ...process.env, MODEL: "" },
  });
  running.child.stdin.end(outputFiles[0].contents);
  return (await running).stdout;
}
