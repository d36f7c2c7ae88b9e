/** An escape, a class, or one of the marks that open, divide and close a group. */
const STRUCTURE = /\\.|\[(?:\\.|[^\]\\])*(?:\]|\\?$)|\(\?(?=[ims-])([ims]*(?:-[ims]+)?)([:)])|[(|)]/gs;

/** In one group. Each is repeated for every alternative. */
const MAX_FLAG_CHANGES = 16;

/** Whether a pattern sets flags for a part of itself, as `(?i:…)` does. JavaScript has that only since 2025. */
export function hasFlags(pattern: string): boolean {
  return withoutFlags(pattern) !== pattern;
}

/** An escape, an empty class, or the opening of a special group. */
const SYNTAX = /\\u(?:\{|d[89a-f])|\\.|\[\^?\]|\(\?./gis;
const UNPORTABLE = /^(\\([pPkc1-9]|u.+)|\[.+|\(\?[^:])$/;

/**
 * Whether providers can compile a pattern. OpenAI refuses lookaround, and whatever Python's `re` lacks, such as
 * `\p{L}` and JavaScript's named groups. Engines that run in linear time have no backreferences.
 */
export function isPortablePattern(pattern: string): boolean {
  return !pattern.match(SYNTAX)?.some((token) => UNPORTABLE.test(token));
}

function withoutFlags(pattern: string): string {
  if (!/\(\?[ims-]/.test(pattern)) return pattern;
  return pattern.replace(STRUCTURE, (token, flags, end) =>
    end === ":" && new Set(flags).size === flags.length ? "(?:" : token,
  );
}

/** Respells `(?i)`, which holds to the end of its group, as `(?i:…)` around each alternative that follows. */
function scopeFlags(pattern: string): string {
  const outer: string[][] = [];
  let open: string[] = [];
  const scoped = pattern.replace(STRUCTURE, (token, flags, end) => {
    if (end === ")") {
      if (open.length === MAX_FLAG_CHANGES) return token;
      open.push(`(?${flags}:`);
      return `(?${flags}:`;
    }
    const closing = ")".repeat(open.length);
    if (token === "|") return `${closing}|${open.join("")}`;
    if (token === ")") {
      open = outer.pop() ?? [];
      return `${closing})`;
    }
    if (token.startsWith("(")) {
      outer.push(open);
      open = [];
    }
    return token;
  });
  return scoped + ")".repeat(open.length);
}

/** The `\p{…}` escapes found sound so far, of which Unicode has a fixed number. */
const soundProperties = new Set<string>();

/** Each `\p{…}` costs the engine hundreds of ranges to read, so a sound one is read once. Throws for another. */
function withoutProperties(pattern: string): string {
  return pattern.replace(/\\[pP]\{[\w=]*\}|\\./gs, (token) => {
    if (token.length === 2) return token;
    if (!soundProperties.has(token)) soundProperties.add(new RegExp(token, "u").source);
    return "\\d";
  });
}

function compiles(pattern: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(withoutProperties(withoutFlags(pattern)), flags));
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

const ANCHORS: Record<string, string> = { "\\A": "^", "\\z": "$", "\\Z": "$" };
const POSIX_CLASSES: Record<string, string> = {
  "[:alnum:]": "A-Za-z0-9",
  "[:alpha:]": "A-Za-z",
  "[:ascii:]": "\\x00-\\x7f",
  "[:blank:]": " \\t",
  "[:cntrl:]": "\\x00-\\x1f\\x7f",
  "[:digit:]": "0-9",
  "[:graph:]": "!-~",
  "[:lower:]": "a-z",
  "[:print:]": " -~",
  "[:punct:]": "!-\\/:-@\\[-`\\{-~",
  "[:space:]": "\\s",
  "[:upper:]": "A-Z",
  "[:word:]": "\\w",
  "[:xdigit:]": "0-9A-Fa-f",
};
const FOREIGN = /\\.|\[(?:\\.|\[:[a-z]+:\]|[^\]\\])*(?:\]|\\?$)|\(\?P<|\(\?P=(\w+)\)/gs;

/** Respells what Python and Go write otherwise. JavaScript would read their anchors and classes as letters. */
function inJavaScript(pattern: string): string {
  return pattern.replace(FOREIGN, (token, group?: string) => {
    if (group) return `\\k<${group}>`;
    if (token === "(?P<") return "(?<";
    return ANCHORS[token] ?? token.replace(/(?<!^)\[:[a-z]+:\]/g, (name) => POSIX_CLASSES[name] ?? name);
  });
}

/**
 * The pattern as the validator needs it, in Unicode mode; `undefined` if it has no such spelling.
 * That mode refuses habits that are common in real schemas: `\_`, `[\w-.]`, a bare `{`.
 */
export function runnablePattern(given: string): string | undefined {
  if (compiles(given, "u")) return given;
  const pattern = scopeFlags(inJavaScript(given));
  if (compiles(pattern, "u")) return pattern;
  if (!compiles(pattern, "")) return undefined;
  const tokens = /\\[pP]\{[\w=]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[{}\]]/gs;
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

/** The pattern as any JavaScript engine takes it in Unicode mode; `undefined` if it has no such spelling. */
export function unicodePattern(given: string): string | undefined {
  const pattern = runnablePattern(given);
  return pattern === undefined || hasFlags(pattern) ? undefined : pattern;
}
