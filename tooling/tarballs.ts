// Packs every package into dist/, or into the folder given, and prints each tarball's path.
import { resolve } from "node:path";
import { pack } from "./pack.js";

for (const { path } of pack(resolve(process.argv[2] ?? "dist"))) console.log(path);
