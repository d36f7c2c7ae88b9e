// Imports the entry points named as arguments, and prints each import that Node resolves, as [parent, child].
import { writeSync } from "node:fs";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  if (resolved.url.includes("/packs/dist/") || context.parentURL?.includes("/packs/dist/")) {
    writeSync(1, `${JSON.stringify([context.parentURL, resolved.url])}\n`);
  }
  return resolved;
}

if (isMainThread) {
  register(import.meta.url);
  for (const entry of process.argv.slice(2)) await import(entry);
}
