import anyAscii from "any-ascii";
import { spellSuggestionsWith } from "./to-ascii.js";

/**
 * The text in ASCII, for making a name of. Symbols and emoji count as punctuation, unless there is
 * nothing else: then they are spelled out. An apostrophe does not break its word.
 */
export function transliterate(text: string): string {
  const letters = text.normalize("NFC").replace(/[^\p{L}\p{N}\p{M}'’]+/gu, " ");
  const spelled = anyAscii(letters);
  return (/[A-Za-z0-9]/.test(spelled) ? spelled : anyAscii(text)).replace(/['`]/g, "");
}

spellSuggestionsWith(transliterate);
