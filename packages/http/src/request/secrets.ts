/** Anything shorter would blank out ordinary words and numbers. */
const MIN_SECRET_LENGTH = 4;

/** A secret as an API might echo it. */
function spell(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const base64 = bytes.toString("base64").replace(/=+$/, "");
  if (/^[\w.-]+$/.test(secret)) return [secret, base64];
  const json = JSON.stringify(secret).slice(1, -1);
  const inUrl = encodeURIComponent(bytes.toString());
  return [secret, json, json.replaceAll("/", "\\/"), inUrl, formEncode(secret), base64];
}

function formEncode(value: string): string {
  return new URLSearchParams({ "": value }).toString().slice(1);
}

/** Every spelling of the secrets, longest first. */
export function spellings(secrets: Iterable<string>): string[] {
  const all = new Set<string>();
  for (const given of secrets) {
    const secret = given.trim();
    if (secret.length >= MIN_SECRET_LENGTH) for (const spelling of spell(secret)) all.add(spelling);
  }
  return [...all].sort((a, b) => b.length - a.length);
}

export function blankOut(text: string, spelled: readonly string[]): string {
  return spelled.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
}

export function redact(text: string, secrets: Iterable<string>): string {
  return blankOut(text, spellings(secrets));
}

export function holdsSecret(text: string, secrets: Iterable<string>): boolean {
  return spellings(secrets).some((secret) => text.includes(secret));
}
