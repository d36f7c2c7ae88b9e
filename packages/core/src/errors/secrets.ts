import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { toBase64 } from "../results/base64.js";

/** Anything shorter would blank out ordinary words and numbers. */
const MIN_SECRET_LENGTH = 4;
/** A shorter secret's share of a longer base64 or hex text could occur by chance. */
const MIN_EMBEDDED_LENGTH = 8;
const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

/** One form of a secret, which is found however its punctuation is escaped. */
export interface Spelling {
  readonly text: string;
  /** Its longest run of letters and digits, which no escaping changes. Most texts lack it, and need no pattern. */
  readonly anchor: string;
  pattern?: RegExp;
}

function hexPattern(value: number, digits: number): string {
  const hex = value.toString(16).padStart(digits, "0");
  return hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}

/** A character as it is, or escaped for a URL (up to four times over), for JSON or for HTML. */
function characterPattern(character: string): string {
  const point = character.codePointAt(0) ?? 0;
  const itself = `\\u{${point.toString(16)}}`;
  const units = character.split("").map((unit) => `\\\\{1,4}u${hexPattern(unit.charCodeAt(0), 4)}`);
  const inUrl = Array.from(utf8ToBytes(character), (byte) => `%(?:25){0,3}${hexPattern(byte, 2)}`);
  const forms = [inUrl.join(""), units.join(""), `&#0{0,3}${point};`, `&#[xX]0{0,3}${hexPattern(point, 1)};`];
  if (character in ENTITIES) forms.push(`&${ENTITIES[character]};`);
  // A form spells a space as a plus, and a server that decodes a query once too often does the reverse.
  if (character === " " || character === "+") forms.push("[ +]", "%(?:25){0,3}2[0bB]");
  else if (character === "\\") forms.push("\\\\\\\\", itself);
  else if (character === "/" || character === '"') forms.push(`\\\\{0,3}${itself}`);
  else if (point < 32) forms.push("\\\\{1,2}[bfnrt]", itself);
  else forms.push(itself);
  return `(?:${[...new Set(forms)].join("|")})`;
}

function inBothAlphabets(base64: string): string[] {
  return [base64, base64.replaceAll("+", "-").replaceAll("/", "_")];
}

/** What a secret adds to a longer base64 text, at each of the three places where it can start. */
function embeddedBase64(secret: Uint8Array): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const bytes = new Uint8Array(offset + secret.length);
    bytes.set(secret, offset);
    return inBothAlphabets(
      toBase64(bytes).slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3)),
    );
  });
}

/** A secret as an API might echo it. */
function formsOf(secret: string): string[] {
  const bytes = utf8ToBytes(secret);
  const forms = [secret, ...inBothAlphabets(toBase64(bytes).replace(/=+$/, ""))];
  if (secret.length < MIN_EMBEDDED_LENGTH) return forms;
  const hex = bytesToHex(bytes);
  forms.push(hex, hex.toUpperCase(), ...embeddedBase64(bytes));
  // A URL that holds the secret may travel in base64, as in a sign-in page's `state`.
  const inUrl = encodeURIComponent(secret.replace(/\p{Surrogate}/gu, "\ufffd"));
  return inUrl === secret ? forms : [...forms, ...embeddedBase64(utf8ToBytes(inUrl))];
}

function spelling(text: string): Spelling {
  const anchor = text.split(/[^A-Za-z\d]+/).reduce((best, run) => (run.length > best.length ? run : best));
  return { text, anchor };
}

/** The pattern for a spelling that `text` may hold. */
function patternIn(text: string, spelled: Spelling): RegExp | undefined {
  if (text.length < spelled.text.length || !text.includes(spelled.anchor)) return undefined;
  return (spelled.pattern ??= new RegExp(spelled.text.replace(/[^A-Za-z\d]/gu, characterPattern), "gu"));
}

/** Every spelling of the secrets, longest first. */
export function spellings(secrets: Iterable<string>): Spelling[] {
  const all = new Set<string>();
  for (const given of new Set(secrets)) {
    const secret = given.trim();
    if (secret.length >= MIN_SECRET_LENGTH) for (const form of formsOf(secret)) all.add(form);
  }
  return [...all].sort((a, b) => b.length - a.length).map(spelling);
}

export function blankOut(text: string, spelled: readonly Spelling[]): string {
  return spelled.reduce((rest, each) => {
    const pattern = patternIn(rest, each);
    return pattern ? rest.replace(pattern, "[redacted]") : rest;
  }, text);
}

export function holdsSpelling(text: string, spelled: readonly Spelling[]): boolean {
  return spelled.some((each) => {
    const pattern = patternIn(text, each);
    return pattern !== undefined && text.search(pattern) !== -1;
  });
}
