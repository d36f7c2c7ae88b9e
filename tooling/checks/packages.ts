// Checks each tarball with publint and attw, and that it holds the licence and a README.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Tarball, pack } from "../pack.js";
import { root } from "../workspace.js";
import { conclude } from "./conclude.js";

const read = (path: string): string => readFileSync(join(root, path), "utf8");

function toolProblems(program: string, ...args: string[]): string[] {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/tool.js", program, ...args], {
    cwd: root,
    encoding: "utf8",
  });
  return status === 0 ? [] : [`${program} failed\n${stdout}${stderr}`];
}

function tarballProblems({ folder, path, files }: Tarball): string[] {
  const dual = existsSync(join(root, "packages", folder, "tsconfig.cjs.json"));
  // The other packages are ES modules alone, which every Node in `engines` can `require`.
  const allowed = dual ? [] : ["--ignore-rules", "cjs-resolves-to-esm"];
  const problems = [
    ...toolProblems("publint", "run", path, "--strict"),
    ...toolProblems("attw", path, "--no-definitely-typed", ...allowed),
  ];
  if (!files.includes("README.md")) problems.push("there is no README.md");
  if (!files.includes("LICENSE") || read(`packages/${folder}/LICENSE`) !== read("LICENSE")) {
    problems.push("LICENSE must be a copy of the root's");
  }
  return problems.map((problem) => `packages/${folder}: ${problem}`);
}

const scratch = mkdtempSync(join(tmpdir(), "namepack-"));
try {
  const tarballs = pack(scratch);
  conclude(tarballs.flatMap(tarballProblems), `${tarballs.length} tarballs pass publint and attw.`);
} finally {
  rmSync(scratch, { recursive: true });
}
