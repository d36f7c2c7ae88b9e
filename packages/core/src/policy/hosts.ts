const LABEL = String.raw`[\p{L}\p{N}]+(?:-+[\p{L}\p{N}]+)*`;
/** Only a host that every parser reads alike: no user name, backslash, escape or empty label. */
const PLAIN_HOST = new RegExp(
  String.raw`^(?:https?:\/\/|\/\/)?((?:${LABEL}(?:\.${LABEL})*|\[[\da-f:]+\])(?::\d+)?)(?:[/?#]|$)`,
  "iu",
);

function hostOf(link: string): { name: string; port: string | undefined } | undefined {
  const host = PLAIN_HOST.exec(link)?.[1];
  if (host === undefined || !URL.canParse(`https://${host}`)) return undefined;
  return { name: new URL(`https://${host}`).hostname, port: /:(\d+)$/.exec(host)?.[1] };
}

/** Whether this is a host's name, with a port or not, or `*.` and a name. */
export function isHostPattern(pattern: unknown): boolean {
  return typeof pattern === "string" && !/[/?#]/.test(pattern) && !!hostOf(pattern.replace(/^\*\./, ""));
}

/** Tests whether a link is on one of these hosts. `*.acme.example` stands for that host's subdomains. */
export function hostMatcher(patterns: readonly string[]): (link: string) => boolean {
  const hosts = patterns.map((pattern) => ({
    ...hostOf(pattern.replace(/^\*\./, "")),
    isWide: pattern.startsWith("*."),
  }));
  return (link) => {
    if (hosts.length === 0) return false;
    const host = hostOf(link);
    return hosts.some(
      ({ name, port, isWide }) =>
        (isWide ? host?.name.endsWith(`.${name}`) : host?.name === name) &&
        (port === undefined || port === host?.port),
    );
  };
}
