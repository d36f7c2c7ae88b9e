const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]{15,}/g;

const isTooLarge = (token: string): boolean =>
  /^-?[\d.]+$/.test(token) && Math.abs(Number(token)) > Number.MAX_SAFE_INTEGER;

/** Like `JSON.parse`, but an id that is too long for a number keeps its digits, as a string. */
export function parseJson(text: string): unknown {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  return JSON.parse(
    text.replace(STRING_OR_LONG_NUMBER, (token) => (isTooLarge(token) ? `"${token}"` : token)),
  );
}

/** The object or list that a text is the JSON of, if it is. */
export function jsonIn(text: string): object | undefined {
  try {
    return /^\s*[[{]/.test(text) ? (parseJson(text.trim()) as object) : undefined;
  } catch {
    return undefined;
  }
}
