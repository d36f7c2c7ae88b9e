import { DeclarationError } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";

function refuse(message: string): never {
  throw new DeclarationError([{ code: "unsupported", name: "", message }]);
}

/** Reads a list of names. A lone string is refused, since it would be read letter by letter. */
export function listNames(names: Iterable<string>): string[] {
  if (typeof names === "string" || typeof names?.[Symbol.iterator] !== "function") {
    refuse(`The names must be a list of strings, not ${quote(names)}.`);
  }
  const list = [...names];
  const at = list.findIndex((name) => typeof name !== "string");
  if (at >= 0) refuse(`Item ${at} of the names is ${quote(list[at])}. Give each tool's name, as a string.`);
  return list;
}
