import { getOwn } from "@namepack/core/internal";

/** It may hold other references, one level deep, as in `${A:-${B}}`. */
const REFERENCE = /\$\{((?:[^{}]|\{[^{}]*\})*)\}/g;
/** Gemini CLI's `$VAR`. Elsewhere a dollar sign is text, as in a password or a script, so it must be all of a value. */
const BARE_VALUE = /^((?:Bearer|Basic|Token) )?\$([A-Za-z_]\w*)$/;
const ENVIRONMENT = /^(?:env:)?([A-Za-z_]\w*)(?::-(.*))?$/s;

/** What came up while some strings were expanded. */
export interface Expansion {
  /** Values that came from the environment, by name. */
  readonly used: [name: string, value: string][];
  /** Names of variables that are not set, and have no default. */
  readonly unset: string[];
  /** The kinds of reference that only a host can answer, such as `input`. */
  readonly foreign: string[];
  readonly expand: (text: string) => string;
}

/** Expands `${VAR}`, `${VAR:-default}`, `${env:VAR}`, `$VAR` and the names in `known`. A value is never expanded again. */
export function createExpansion(known: Readonly<Record<string, string>> = {}): Expansion {
  const found: Omit<Expansion, "expand"> = { used: [], unset: [], foreign: [] };
  function valueOf(_whole: string, reference: string): string {
    const builtIn = getOwn(known, reference);
    if (builtIn !== undefined) return builtIn;
    const [, name, fallback] = ENVIRONMENT.exec(reference) ?? [];
    if (name === undefined) {
      const [, kind] = /^(input|command|config|workspaceFolder):/.exec(reference) ?? [];
      if (kind) found.foreign.push(kind);
      return `\${${expand(reference)}}`;
    }
    const given = Object.hasOwn(process.env, name) ? process.env[name] : undefined;
    const value = given || (fallback === undefined ? given : expand(fallback));
    if (value === undefined) found.unset.push(name);
    else found.used.push([name, value]);
    return value ?? "";
  }
  function expand(text: string): string {
    const [whole, scheme = "", name = ""] = BARE_VALUE.exec(text) ?? [];
    if (whole && Object.hasOwn(process.env, name)) return scheme + valueOf(whole, name);
    return text.replace(REFERENCE, valueOf);
  }
  return { ...found, expand };
}

/** For entries that may hold what users typed, which must not read the environment. */
export function noExpansion(): Expansion {
  return { used: [], unset: [], foreign: [], expand: (text) => text };
}
