import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, tsc } from "../../workspace.js";
import type { Passage } from "./read-page.js";

const GLOBALS = `declare const model: import("@langchain/core/language_models/chat_models").BaseChatModel;`;

/** Type-checks each snippet as a module of its own, and gives the errors by page and line. */
export function snippetProblems(snippets: readonly Passage[]): string[] {
  // From here an import finds the packages of examples/, and then those of integration/.
  const cache = join(root, "integration/.cache");
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(join(cache, "snippets-"));
  try {
    symlinkSync(join(root, "examples/node_modules"), join(cwd, "node_modules"), "junction");
    const config = { extends: join(root, "tsconfig.check.json"), include: ["*.ts"] };
    writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify(config));
    writeFileSync(join(cwd, "globals.d.ts"), GLOBALS);
    for (const [index, { line, text }] of snippets.entries()) {
      // The blank lines make the compiler count as the page does.
      writeFileSync(join(cwd, `${index}.ts`), "\n".repeat(line - 1) + text);
    }
    const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
      cwd,
      encoding: "utf8",
    });
    if (status === 0) return [];
    return (stdout + stderr)
      .replace(/^(\d+)\.ts\((\d+),(\d+)\)/gm, (_, index, line, column) => {
        return `${snippets[index]?.page}:${line}:${column}`;
      })
      .trim()
      .split(/\n(?=\S)/);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
