// Installs namepack by each route, in folders outside the checkout, and runs integration/installs there.
// Arguments name the routes to try. The git route installs the committed HEAD.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import { pack } from "../pack.js";
import { packages, root } from "../workspace.js";
import { readPage } from "./docs/read-page.js";
import { bundleForNode, runInBrowserBundle } from "./installs/bundles.js";
import { lowestVersions, notLowest } from "./installs/lowest.js";
import { MAIN, checkManifests, pinned, strayPackages } from "./installs/manifests.js";
import { type Project, newProject } from "./installs/project.js";
import { TYPESCRIPT_5, checkCommonJs, checkDeclarations } from "./installs/typescript.js";

const scratch = mkdtempSync(join(tmpdir(), "namepack-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const packed = pack(join(scratch, "tarballs"));
const tarballs = (folders: readonly string[]): string[] =>
  packed.filter(({ folder }) => folders.includes(folder)).map(({ path }) => path);

async function checkMainJob(t: TestContext, { run }: Project): Promise<void> {
  await t.test("an agent routes each call of two colliding packs", async () => {
    await run("node", "agent.js");
  });
  await t.test("a write pauses, and only its owner's approval runs it", async () => {
    await run("node", "approvals.js");
  });
}

async function checkNothingElse(t: TestContext, { folder }: Project): Promise<void> {
  await t.test("no HTTP, MCP, sandbox or CLI dependency comes along", () =>
    assert.deepEqual(strayPackages(folder), []),
  );
}

async function checkOtherPackages(t: TestContext, { run }: Project): Promise<void> {
  await t.test("the HTTP package, the packs, the sandbox and the other adapters work", async () => {
    await run("node", "other-packages.js");
  });
  await t.test("the command lists two packs", async () => {
    const listed = await run("node_modules/.bin/namepack", "list", "--pack", "stripe,shopify");
    assert.match(listed, /stripe__products_list/);
    assert.match(listed, /shopify__products_list/);
  });
}

async function checkProgram(t: TestContext, { folder, run }: Project, page: string): Promise<void> {
  await t.test(`the program of ${page} prints what the page shows`, async () => {
    const { main, files, output } = readPage(page).program ?? assert.fail(`${page} has no program.`);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    assert.equal(await run("node", main), output);
  });
}

const routes: Record<string, (t: TestContext, project: Project) => Promise<void>> = {
  manifests: checkManifests,

  async npm(t, project) {
    await project.npmInstall(...tarballs(MAIN), ...pinned("@langchain/core"));
    await checkNothingElse(t, project);
    await t.test("the adapter's main entry works without langchain", async () => {
      await project.run("node", "without-langchain.js");
    });
    await t.test("the adapter bundles without LangGraph, as an ES module and as CommonJS", async () => {
      for (const program of ["bundled.js", "bundled.cjs"]) {
        assert.equal(
          await project.run("node", await bundleForNode(project.folder, program)),
          "2 from north\n",
        );
      }
    });
    await t.test("core bundles for a browser, and runs with no Node globals", async () => {
      assert.deepEqual(await runInBrowserBundle(project.folder), [
        "1 from south",
        "invalid_input",
        "south__products_list",
        "north__products_list",
        "cafe",
        false,
        "2 from north",
        "denied",
      ]);
    });
    await project.npmInstall(
      ...tarballs(packages),
      ...pinned("langchain", "zod", "@types/node"),
      TYPESCRIPT_5,
    );
    await checkMainJob(t, project);
    await checkOtherPackages(t, project);
    await t.test("a bundle that holds LangGraph pauses", async () => {
      await project.run("node", await bundleForNode(project.folder, "approvals.js"));
    });
    await checkCommonJs(t, project);
  },

  async pnpm(t, project) {
    const direct = ["@langchain/core", "@langchain/langgraph", "langchain", "zod", "@types/node"];
    const mcp = ["@modelcontextprotocol/client", "@modelcontextprotocol/server"];
    // Without hoisting, a package can load only what its own manifest names.
    const add = ["-y", "pnpm@12.30.1", "add", "--config.hoist=false", "--prefer-offline"];
    await project.run("npx", ...add, ...tarballs(packages), ...pinned(...direct, ...mcp), TYPESCRIPT_5);
    await checkMainJob(t, project);
    await checkOtherPackages(t, project);
    await checkDeclarations(t, project);
  },

  async git(t, project) {
    const url = `git+${pathToFileURL(root).href.replace(/\/$/, "")}`;
    await project.npmInstall(
      "--allow-git=root",
      url,
      ...pinned("@langchain/core", "@langchain/langgraph", "langchain", "zod"),
    );
    await checkProgram(t, project, "README.md");
    await checkMainJob(t, project);
    await checkOtherPackages(t, project);
    // A second install reads the links back from the lockfile.
    await project.npmInstall(
      "--allow-git=root",
      ...pinned("@types/node", "@modelcontextprotocol/server-filesystem"),
    );
    // The guide starts that server with npx, which must take the pinned one.
    writeFileSync(join(project.folder, ".npmrc"), "offline=true\n");
    await checkProgram(t, project, "docs/mcp-servers.md");
    await t.test("npm finds the tree sound after a further install", async () => {
      await project.run("npm", "ls", "--all");
    });
    await checkDeclarations(t, project, ["7"]);
    await checkCommonJs(t, project, ["7"], ["nodenext"]);
  },

  async lowest(t, project) {
    const lowest = lowestVersions();
    t.diagnostic(lowest.join(" "));
    await project.npmInstall("--save-exact", ...tarballs(packages), ...lowest, ...pinned("@types/node"));
    await t.test("every package loads the lowest version of each dependency", () =>
      assert.deepEqual(notLowest(project.folder), []),
    );
    await checkMainJob(t, project);
    await checkOtherPackages(t, project);
    await checkDeclarations(t, project, ["7"]);
    await t.test("the LangChain adapter's own tests pass", async () => {
      project.copy("packages/adapter-langchain/test");
      await project.run("node", join(root, "node_modules/vitest/vitest.mjs"), "run", "--testTimeout=60000");
    });
  },
};

const asked = process.argv.slice(2);
await test("installs", { concurrency: availableParallelism() }, async (all) => {
  await Promise.all(
    (asked.length > 0 ? asked : Object.keys(routes)).map((name) => {
      const route = routes[name] ?? assert.fail(`The routes are ${Object.keys(routes).join(", ")}.`);
      return all.test(name, { concurrency: 1 }, (t) => route(t, newProject(join(scratch, name))));
    }),
  );
});
