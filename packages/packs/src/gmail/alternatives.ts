/** A plain part with fewer letters than this may only point to the HTML. */
const MAX_POINTER_LETTERS = 300;

/** Links are left out, since one part may spell out what the other hides behind a word. */
function letters(text: string): number {
  return text.replace(/https?:\/\/\S+|[^\p{L}\p{N}]/gu, "").length;
}

/**
 * Of the plain part and the HTML's text, the one that holds the message. That is the plain part, unless it is
 * a stub: it says much less, or it is a short note such as "View this email in your browser".
 */
export function fuller(plain: string, fromHtml: string): string {
  if (!plain.trim()) return fromHtml;
  const [plainSize, htmlSize] = [letters(plain), letters(fromHtml)];
  const isPointer =
    plainSize < MAX_POINTER_LETTERS && /\b(?:html|browser)\b/i.test(plain.replace(/https?:\/\/\S+/g, ""));
  return htmlSize > plainSize * 1.5 || (isPointer && htmlSize > 0) ? fromHtml : plain;
}
