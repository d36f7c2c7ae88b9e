/** Anything shorter would blank out ordinary words and numbers. */
const MIN_SECRET_LENGTH = 4;
const PUBLIC_HEADER = /^(?:accept(?:-.+)?|content-type|user-agent|.*version)$/i;

/** What must not be echoed of a configured header: its value, and the parts that an API would pick out. */
export function headerSecrets(name: string, value: string): string[] {
  if (PUBLIC_HEADER.test(name)) return [];
  const [, scheme = "", rest = ""] = /^(\S+)\s+(.+)$/.exec(value.trim()) ?? [];
  const pair = /^basic$/i.test(scheme) ? Buffer.from(rest, "base64").toString() : "";
  const colon = pair.indexOf(":");
  const fields = Array.from(value.matchAll(/=\s*"?([^\s";,=][^\s";,]*)/g), ([, field = ""]) => field);
  return [value, rest, pair, pair.slice(0, Math.max(colon, 0)), pair.slice(colon + 1), ...fields];
}

/** The secrets as an API might echo them, longest first. */
function spellings(secrets: Iterable<string>): string[] {
  const all = [...secrets]
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => {
      const bytes = Buffer.from(secret);
      const json = JSON.stringify(secret).slice(1, -1);
      return [
        secret,
        json,
        json.replaceAll("/", "\\/"),
        encodeURIComponent(bytes.toString()),
        new URLSearchParams({ "": secret }).toString().slice(1),
        bytes.toString("base64").replace(/=+$/, ""),
      ];
    });
  return [...new Set(all)].sort((a, b) => b.length - a.length);
}

export function redact(text: string, secrets: Iterable<string>): string {
  return spellings(secrets).reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
}

export function holdsSecret(text: string, secrets: Iterable<string>): boolean {
  return spellings(secrets).some((secret) => text.includes(secret));
}
