const LONG_NUMBER = /(?:^|[\s:,[])-?\d{16}/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.e+-]*/gi;

/** `JSON.parse`, but an integer that a number cannot hold, such as a 64-bit id, is kept as a string of its digits. */
export function parseJson(text: string): unknown {
  const data: unknown = JSON.parse(text);
  if (!LONG_NUMBER.test(text)) return data;
  // A reviver sees a number's source only from Node 21.
  let inString = false;
  const exact = text.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') inString = !inString;
    return !inString && /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token))
      ? `"${token}"`
      : token;
  });
  return exact.length === text.length ? data : JSON.parse(exact);
}
