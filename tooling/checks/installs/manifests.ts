import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { manifest, packages, root } from "../../workspace.js";
import { lowestVersions } from "./lowest.js";

type Field = "dependencies" | "peerDependencies";

/** The least that a LangChain agent needs. */
export const MAIN: readonly string[] = ["core", "adapter-langchain"];

const inPackages = (names: readonly string[]): string[] => names.map((name) => `packages/${name}`);

/** Other people's packages that the manifests in these folders ask for, as sorted `name@range`. */
function askedFor(field: Field, folders: readonly string[]): string[] {
  const specs = folders
    .flatMap((folder) => Object.entries(manifest(folder)[field] ?? {}))
    .filter(([name]) => !name.startsWith("@namepack/"))
    .map((entry) => entry.join("@"));
  return [...new Set(specs)].sort();
}

/** These packages at the versions that the workspace develops on, as `name@version`. */
export function pinned(...names: string[]): string[] {
  const versions = {
    ...manifest("examples").devDependencies,
    ...manifest(".").devDependencies,
    ...manifest("integration").devDependencies,
  };
  return names.map((name) => `${name}@${versions[name] ?? assert.fail(`The workspace has no ${name}.`)}`);
}

/** What npm installed in a project that only the packages outside `MAIN` have a use for. */
export function strayPackages(project: string): string[] {
  const others = packages.filter((name) => !MAIN.includes(name));
  const theirs = (["dependencies", "peerDependencies"] as const)
    .flatMap((field) => askedFor(field, inPackages(others)))
    .map((spec) => spec.slice(0, spec.lastIndexOf("@")))
    // LangChain brings zod itself, and core uses lru-cache too.
    .filter((name) => name !== "zod" && name !== "lru-cache");
  const installed = Object.keys(
    JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8")).packages,
  );
  return [...others.map((name) => `@namepack/${name}`), ...new Set(theirs)].filter((name) =>
    installed.some((path) => path.endsWith(`node_modules/${name}`)),
  );
}

export async function checkManifests(t: TestContext): Promise<void> {
  // From git, npm installs what the root asks for, and nothing that the packages ask for.
  await t.test("the root links to every package, and repeats their dependencies", () => {
    const ours = Object.entries(manifest(".").dependencies ?? {}).filter(([name]) =>
      name.startsWith("@namepack/"),
    );
    assert.deepEqual(
      Object.fromEntries(ours),
      Object.fromEntries(packages.map((name) => [`@namepack/${name}`, `file:dist/packages/${name}`])),
    );
    assert.deepEqual(askedFor("dependencies", ["."]), askedFor("dependencies", inPackages(packages)));
  });
  await t.test("the root's peers are the packages' peers that it does not bring itself", () => {
    const brought = askedFor("dependencies", ["."]);
    assert.deepEqual(
      askedFor("peerDependencies", ["."]),
      askedFor("peerDependencies", inPackages(packages)).filter((spec) => !brought.includes(spec)),
    );
  });
  // Siblings share /internal entry points, which may change in any release.
  await t.test("each package asks for its siblings at exactly their version", () => {
    const loose = inPackages(packages).flatMap((folder) => {
      const { dependencies, peerDependencies } = manifest(folder);
      return Object.entries({ ...dependencies, ...peerDependencies })
        .filter(([name]) => name.startsWith("@namepack/"))
        .filter(([name, range]) => range !== manifest(name.replace("@namepack", "packages")).version)
        .map(([name, range]) => `${folder}: ${name}@${range}`);
    });
    assert.deepEqual(loose, []);
  });
  await t.test("each dependency has one plain lowest version", () => void lowestVersions());
  await t.test("the lockfile holds no URL, so it installs from any registry", () => {
    const lines = readFileSync(join(root, "pnpm-lock.yaml"), "utf8").split("\n");
    // An author's note on a deprecated package may hold a link, which nothing fetches.
    assert.deepEqual(
      lines.filter((line) => /:\/\/|tarball:/.test(line) && !/^\s*deprecated:/.test(line)),
      [],
    );
  });
}
