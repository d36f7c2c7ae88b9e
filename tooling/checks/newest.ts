// Runs the LangChain adapter's tests against the newest LangChain and LangGraph in its ranges, under the Node on PATH.
// The adapter reads some of LangGraph's private keys, and this is where a change in them shows first.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { manifest } from "../workspace.js";
import { MAIN, pinned } from "./installs/manifests.js";
import { newProject } from "./installs/project.js";

const folder = mkdtempSync(join(tmpdir(), "namepack-newest-"));
try {
  const project = newProject(folder);
  const ranges = MAIN.flatMap((name) => {
    const { dependencies, peerDependencies } = manifest(`packages/${name}`);
    return Object.entries({ ...dependencies, ...peerDependencies }).filter(
      ([each]) => !each.startsWith("@namepack/"),
    );
  });
  await project.run(
    "npm",
    "install",
    "--no-audit",
    "--no-fund",
    ...ranges.map((range) => range.join("@")),
    ...pinned("vitest", "zod", "fast-check"),
  );
  for (const path of ["vitest.config.ts", "vitest.workspace.ts", "tsconfig.base.json"])
    project.copyInPlace(path);
  for (const name of MAIN) {
    for (const part of ["package.json", "tsconfig.json", "src", "test"])
      project.copyInPlace(`packages/${name}/${part}`);
  }
  project.copyInPlace("integration/package.json");

  const versionOf = (name: string) =>
    JSON.parse(readFileSync(join(folder, "node_modules", name, "package.json"), "utf8")).version;
  const versions = ["langchain", "@langchain/core", "@langchain/langgraph"].map(
    (name) => `${name} ${versionOf(name)}`,
  );
  console.log(`Node ${(await project.run("node", "--version")).trim()}, ${versions.join(", ")}`);
  console.log(
    await project.run("node", "node_modules/vitest/vitest.mjs", "run", "--project", "adapter-langchain"),
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
