function compiles(pattern: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}

/** Escapes that mean something in both modes; any other stands for the character itself. */
const MEANINGFUL = /[\^$\\.*+?()[\]{}|/dDsSwWbBfnrtvcxupPk0-9]/;

function literal(escape: string): string {
  const character = escape.slice(1);
  if (MEANINGFUL.test(character)) return escape;
  return character === "-" ? "\\x2d" : character;
}

/**
 * The pattern as the validator needs it, in Unicode mode; `undefined` if it has no such spelling.
 * That mode refuses habits that are common in real schemas: `\_`, `[\w-.]`, a bare `{`.
 */
export function unicodePattern(pattern: string): string | undefined {
  if (compiles(pattern, "u")) return pattern;
  // Elsewhere these are anchors; JavaScript would read them as letters, and refuse good input.
  if (!compiles(pattern, "") || /(?<!\\)\\[AZz]/.test(pattern)) return undefined;
  const tokens = /\\[pP]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[{}\]]/gs;
  const respelled = pattern.replace(tokens, (token) => {
    if (token.length === 1) return `\\${token}`;
    if (token.length === 2 && token.startsWith("\\")) return literal(token);
    if (!token.startsWith("[")) return token;
    return token.replace(/\\[dDsSwW]-|-(?=\\[dDsSwW])|\\./gs, (part) =>
      part === "-" || part.length === 3 ? `${part.slice(0, -1)}\\x2d` : literal(part),
    );
  });
  return compiles(respelled, "u") ? respelled : undefined;
}
