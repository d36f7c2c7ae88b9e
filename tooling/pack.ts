import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { packages, root } from "./workspace.js";

export interface Tarball {
  /** The package's folder in packages/. */
  readonly folder: string;
  readonly path: string;
  readonly files: readonly string[];
}

/** Packs every package, as it was last built. */
export function pack(destination: string): Tarball[] {
  mkdirSync(destination, { recursive: true });
  return packages.map((folder) => {
    const output = execFileSync(
      "npm",
      ["pack", "--json", "--ignore-scripts", "--pack-destination", destination],
      {
        cwd: join(root, "packages", folder),
        encoding: "utf8",
      },
    );
    // npm 11 prints a list, and npm 12 an object keyed by name.
    const [packed] = Object.values<{ filename: string; files: { path: string }[] }>(JSON.parse(output));
    if (!packed) throw new Error(`npm packed nothing in packages/${folder}.`);
    return { folder, path: join(destination, packed.filename), files: packed.files.map((file) => file.path) };
  });
}
