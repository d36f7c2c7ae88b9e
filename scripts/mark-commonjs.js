// Tells Node and TypeScript that dist/cjs holds CommonJS, in each package that has such a build.
// LangChain ships both formats, so a CommonJS program needs ours too, or it loads LangChain twice.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";

const packages = new URL("../packages/", import.meta.url);

for (const name of readdirSync(packages)) {
  const marker = new URL(`${name}/dist/cjs/package.json`, packages);
  // One that is there is left alone, since a running program may be reading it.
  if (!existsSync(new URL(`${name}/tsconfig.cjs.json`, packages)) || existsSync(marker)) continue;
  mkdirSync(new URL(".", marker), { recursive: true });
  writeFileSync(marker, '{ "type": "commonjs", "sideEffects": false }\n');
}
