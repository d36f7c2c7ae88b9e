/** Scripts that put no space between their own words and an address or a Latin name. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const ANY_UNSPACED = new RegExp(`[${UNSPACED}\u3001\u3002\uff0c]`, "gu");

/** What joins two parts of one word, address or link. */
const JOINER = String.raw`[-.@/\\+=&?#%~!$*'’]`;
const WORD = String.raw`[\p{L}\p{N}\p{M}\p{Cf}_]`;
const JOINED_BEFORE = new RegExp(`${WORD}${JOINER}*$`, "u");
const JOINED_AFTER = new RegExp(`^(?!['’]s(?!${WORD}|${JOINER}+${WORD}))(?:${JOINER}|:(?=\\d))*${WORD}`, "u");
/** Once a link has its scheme or its path, it goes on to the next space. */
const IN_LINK = /:\/\/|\.\p{L}+[/?#]/u;
const GOES_ON = /^(?!\]\()[^\p{L}\p{N}]*[\p{L}\p{N}]/u;

/** How far from a match its word is followed. */
const REACH = 2_000;
const BREAK = /[\s<>"“”]/;

function standsAlone(before: string, text: string, after: string): boolean {
  const unspace = (side: string, edge: string) =>
    IS_UNSPACED.test(edge) ? side : side.replace(ANY_UNSPACED, " ");
  const left = unspace(before, text.slice(0, 1)).split(BREAK).at(-1) ?? "";
  const right = unspace(after, text.slice(-1)).split(BREAK, 1)[0] ?? "";
  if (JOINED_BEFORE.test(left.slice(-16)) || JOINED_AFTER.test(right.slice(0, 16))) return false;
  const label = left.lastIndexOf("](");
  return !IN_LINK.test(left.slice(label + 1)) && !(IN_LINK.test(text) && GOES_ON.test(right));
}

/** Whether `within` holds `text` other than as part of a longer word, address or link. */
export function holdsWhole(within: string, text: string): boolean {
  for (let at = within.indexOf(text); at >= 0; at = within.indexOf(text, at + text.length)) {
    let [start, end] = [at, at + text.length];
    while (start > 0 && at - start < REACH && !BREAK.test(within.charAt(start - 1))) start--;
    while (end < within.length && end - at < text.length + 16 && !BREAK.test(within.charAt(end))) end++;
    if (standsAlone(within.slice(start, at), text, within.slice(at + text.length, end))) return true;
  }
  return false;
}
