import { blankOut, clip, isRecord, spellings } from "@namepack/core/internal";

const MAX_LINE_LENGTH = 1000;
/** Tokens that were refreshed away this many times ago are no longer looked for. */
const MAX_TOKENS = 4;
/** The fields of a part that the protocol gives a form. Blanking a word in one would void the whole result. */
const FORMAL_FIELDS = new Set(["type", "mimeType", "data", "blob", "annotations"]);

export interface Redaction {
  /** The text without any secret, in any usual encoding. */
  readonly hide: (text: string) => string;
  /** The same on one line, of bounded length. If the text `isCut`, its end may be half a secret, and goes too. */
  readonly line: (text: string, isCut?: boolean) => string;
  readonly addToken: (token: string) => void;
}

export function createRedaction(secrets: readonly string[]): Redaction {
  let tokens: string[] = [];
  let spelled: ReturnType<typeof spellings> | undefined;
  const longestFirst = () => (spelled ??= spellings([...secrets, ...tokens]));
  const hide = (text: string): string => blankOut(text, longestFirst());
  return {
    hide,
    line(text, isCut) {
      const hidden = hide(text);
      // Escapes make a secret longer than its longest spelling.
      const whole = isCut ? hidden.slice(0, -2 * (longestFirst()[0]?.text.length ?? 1)) : hidden;
      return clip(whole.replace(/\s+/g, " ").trim(), MAX_LINE_LENGTH);
    },
    addToken(token) {
      if (tokens.includes(token)) return;
      tokens = [token, ...tokens].slice(0, MAX_TOKENS);
      spelled = undefined;
    },
  };
}

function hideIn(value: unknown, hide: Redaction["hide"], spared?: ReadonlySet<string>): unknown {
  if (typeof value === "string") return hide(value);
  if (Array.isArray(value)) return value.map((item) => hideIn(item, hide, spared));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) =>
      spared?.has(key) ? [key, field] : [spared ? key : hide(key), hideIn(field, hide, spared)],
    ),
  );
}

/** An error result without secrets. Any other result is the server's data, and stays as it came. */
export function redactErrorResult(answer: unknown, hide: Redaction["hide"]): unknown {
  if (!isRecord(answer) || answer.isError !== true) return answer;
  return {
    isError: true,
    content: hideIn(answer.content, hide, FORMAL_FIELDS),
    structuredContent: hideIn(answer.structuredContent, hide),
  };
}
