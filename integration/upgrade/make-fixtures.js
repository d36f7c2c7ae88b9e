// Writes the fixtures with a built checkout of release 0.1: node integration/upgrade/make-fixtures.js <checkout>
// They stand for what users have stored, so add to them, and never change one.
import { register } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [checkout] = process.argv.slice(2);
if (!checkout) throw new Error("Give the path of a built checkout of release 0.1.");

// The packages that the application imports come from that checkout.
const ours = JSON.stringify(new URL("..", import.meta.url).href);
const theirs = JSON.stringify(pathToFileURL(join(checkout, "integration/package.json")).href);
const hook = `export const resolve = (name, context, next) =>
  next(name, context.parentURL?.startsWith(${ours}) && !name.startsWith(".") ? { ...context, parentURL: ${theirs} } : context);`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

await import("./scenes.js");
