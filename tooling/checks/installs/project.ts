import { execFile } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "../../workspace.js";

export interface Project {
  readonly folder: string;
  /** Runs a program in the project and gives its output. If it fails, the error holds all that it printed. */
  readonly run: (program: string, ...args: string[]) => Promise<string>;
  readonly npmInstall: (...args: string[]) => Promise<string>;
  /** Copies what a folder of the checkout holds into the project. */
  readonly copy: (source: string) => void;
  /** Copies a file or folder of the checkout to the same path in the project. */
  readonly copyInPlace: (path: string) => void;
}

// `npm run` lends its children the checkout's own programs, which a user does not have.
const path = (process.env.PATH ?? "").split(delimiter).filter((entry) => !entry.startsWith(root));
const env = { ...process.env, PATH: path.join(delimiter), NODE_PATH: "", npm_config_loglevel: "error" };

/** A user's project in a new folder: the programs of integration/installs, and nothing installed. */
export function newProject(folder: string): Project {
  const copy: Project["copy"] = (source) => cpSync(join(root, source), folder, { recursive: true });
  copy("integration/installs");
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const run: Project["run"] = (program, ...args) =>
    new Promise((resolve, reject) => {
      execFile(program, args, { cwd: folder, env, timeout: 600_000 }, (error, stdout) => {
        if (error) reject(new Error(error.message + stdout));
        else resolve(stdout);
      });
    });
  return {
    folder,
    run,
    copy,
    copyInPlace: (path) => cpSync(join(root, path), join(folder, path), { recursive: true }),
    npmInstall: (...args) => run("npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args),
  };
}
