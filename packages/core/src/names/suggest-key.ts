import anyAscii from "any-ascii";
import { MAX_KEY_LENGTH } from "../limits.js";
import { isReservedKey } from "./grammar.js";

/** A legal pack key that resembles `name`, whatever that holds. */
export function suggestKey(name: string): string {
  const words: string[] =
    anyAscii(name)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  if (!/^[a-z]/.test(words[0] ?? "")) words.unshift("pack");
  while (words.length > 1 && words.join("_").length > MAX_KEY_LENGTH) words.pop();
  const key = words.join("_").slice(0, MAX_KEY_LENGTH);
  return isReservedKey(key) ? `${key}_pack` : key;
}
