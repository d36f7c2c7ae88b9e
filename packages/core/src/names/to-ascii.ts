/** Spells a text in ASCII, for making a name of. */
export type ToAscii = (text: string) => string;

let best: ToAscii = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^ -~]+/g, " ");

/**
 * What a refusal spells its suggestion with. It is `transliterate` wherever that is loaded, which is always so
 * without a bundler. A bundle that only declares tools leaves out its half megabyte of tables, and drops accents.
 */
export const toAsciiIfLoaded: ToAscii = (text) => best(text);

export function spellSuggestionsWith(toAscii: ToAscii): void {
  best = toAscii;
}
