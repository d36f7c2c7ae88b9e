import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { TestProjectInlineConfiguration } from "vitest/config";

type Target = { default: string } | { import: { default: string } };

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const packages = readdirSync(here("packages"));

/** Each entry point of a package, mapped to its source: tests reach what users reach, and no more. */
function entryPoints(name: string): { find: RegExp; replacement: string }[] {
  const manifest = JSON.parse(readFileSync(here(`packages/${name}/package.json`), "utf8"));
  return Object.entries<Target | string>(manifest.exports).flatMap(([path, target]) => {
    if (typeof target === "string") return [];
    const built = "import" in target ? target.import.default : target.default;
    const source = built.replace("./dist/", "src/").replace(/\.js$/, ".ts");
    const find = new RegExp(`^@namepack/${name}${path.slice(1)}$`);
    return [{ find, replacement: here(`packages/${name}/${source}`) }];
  });
}

const alias = packages.flatMap(entryPoints);
const project = (name: string, folder: string): TestProjectInlineConfiguration => ({
  resolve: { alias },
  test: {
    name,
    root: here(folder),
    include: ["**/*.test.ts"],
    // Loading LangChain anew for each file is slow. A test that stubs the environment puts it back.
    isolate: false,
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

export default [
  ...packages.map((name) => project(name, `packages/${name}`)),
  project("integration", "integration"),
];
