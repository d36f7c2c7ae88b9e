import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";

async function bundled(names) {
  const { outputFiles, metafile } = await build({
    stdin: {
      contents: `export { ${names} } from "@namepack/core";`,
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    format: "iife",
    globalName: "core",
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return {
    core: runInThisContext(`(() => { ${outputFiles[0].text}; return core })()`),
    hasTables: inputs.some((path) => path.includes("any-ascii")),
  };
}

const suggesting = (suggestion) =>
  expect.objectContaining({ issues: [expect.objectContaining({ suggestion })] });

test("a bundle that makes no key from a name leaves out the transliteration tables, and still suggests a key", async () => {
  const { core, hasTables } = await bundled(
    "adoptPack, createSurface, createToolbox, definePack, defineTool",
  );
  expect(hasTables).toBe(false);
  expect(() => core.definePack({ key: "Café Menu", tools: [] })).toThrow(suggesting("cafe_menu"));
});

test("one that does has them", async () => {
  const { core, hasTables } = await bundled("assignPackKeys, definePack");
  expect([hasTables, core.assignPackKeys([{ id: "a", name: "Почта" }]).a]).toEqual([true, "pochta"]);
  expect(() => core.definePack({ key: "Почта", tools: [] })).toThrow(suggesting("pochta"));
});
