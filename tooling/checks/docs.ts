// Type-checks the snippets, runs the programs and follows the links of every page, or of the pages given as arguments.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { conclude } from "./conclude.js";
import { linkProblems } from "./docs/links.js";
import { programProblems } from "./docs/programs.js";
import { readPage } from "./docs/read-page.js";
import { snippetProblems } from "./docs/snippets.js";
import { packages, root } from "../workspace.js";

const pagesIn = (folder: string): string[] =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith(".md"))
    .map((file) => join(folder, file));

const folders = [
  ".",
  "docs",
  "docs/reference",
  "docs/reference/tools",
  "examples",
  "examples/server",
  ...packages.map((name) => `packages/${name}`),
];
// The program of the server's guide is examples/server, which has a check of its own.
const withoutOwnProgram = ["docs/figures.md", "docs/server.md"];
const guides = ["README.md", ...pagesIn("docs").filter((page) => !withoutOwnProgram.includes(page))];
const given = process.argv.slice(2);
const names = given.length > 0 ? given : folders.flatMap(pagesIn);
const pages = names.map(readPage);
const snippets = pages.flatMap((page) => page.snippets);
const programs = pages.flatMap((page) => page.program ?? []);
const links = pages.flatMap((page) => page.links);
const withoutProgram = names.filter((name, at) => guides.includes(name) && !pages[at]?.program);

conclude(
  [
    ...snippetProblems(snippets),
    ...withoutProgram.map((name) => `${name}: a guide needs a program, in a block with title="<file>"`),
    ...programs.flatMap(programProblems),
    ...links.flatMap(linkProblems),
  ],
  `In ${pages.length} pages, ${snippets.length} snippets compile, ${programs.length} programs print what their pages show, and ${links.length} links resolve.`,
);
