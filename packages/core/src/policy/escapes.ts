const JSON_ESCAPE = /\\(?:u([\da-fA-F]{4})|(["\\/bfnrt]))/g;
const CONTROLS: Readonly<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
/** JSON is seldom nested deeper than this, and each level takes a pass over the text. */
const MAX_DEPTH = 4;

/** A text, and then what it says each time that JSON's escapes are undone, since JSON may hold JSON as text. */
export function jsonReadings(text: string): string[] {
  const readings = [text];
  for (let last = text; readings.length <= MAX_DEPTH && last.includes("\\"); ) {
    const next = last.replace(JSON_ESCAPE, (_, hex: string | undefined, sign: string) =>
      hex ? String.fromCharCode(parseInt(hex, 16)) : (CONTROLS[sign] ?? sign),
    );
    if (next === last) break;
    readings.push((last = next));
  }
  return readings;
}
