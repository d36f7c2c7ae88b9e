import { ToolError } from "@namepack/core";

/** Whom a call reaches, its author aside. */
export interface Reach {
  readonly targets: readonly string[];
  /** Those who cannot be listed, in words, such as "anyone with the link". */
  readonly others: readonly string[];
}

export const NOBODY: Reach = { targets: [], others: [] };

export function unlisted(others: string): Reach {
  return { targets: [], others: [others] };
}

/** Someone who is known by an id, and not by an address. */
export function identified(id: string): Reach {
  return { targets: [id], others: [] };
}

export function together(...reaches: readonly Reach[]): Reach {
  return {
    targets: reaches.flatMap(({ targets }) => targets),
    others: reaches.flatMap(({ others }) => others),
  };
}

const SEPARATORS = /[\s\p{Cc}<>,;:"()[\]\\]+/u;
const QUOTED_ADDRESS = /^"(?:[^"\\]|\\.)*"@[^\s@,;<>"]+$/;
/** Ways to hold a second address inside one: a source route, a bang path or an encoded word. */
const RELAYED = /@.*@|[%!]|=\?/;

/** The words of a text that could be mail addresses. */
export function addressesIn(text: string): string[] {
  return text.split(SEPARATORS).filter((word) => /.@./.test(word));
}

/**
 * The people at these mail addresses. A rule judges a target by how it ends, so a text that is not exactly
 * one plain address is taken apart, and counts as reaching others: servers differ in how they read it.
 */
export function addressed(...texts: readonly (string | null | undefined)[]): Reach {
  const reaches = texts.map((given): Reach => {
    const text = given?.trim();
    if (!text) return NOBODY;
    const found = QUOTED_ADDRESS.test(text) ? [text] : addressesIn(text);
    const isPlain = found[0] === text && !SEPARATORS.test(text) && !RELAYED.test(text);
    return {
      targets: found.map((address) => address.replace(/@[^@]*$/, (domain) => domain.toLowerCase())),
      others: isPlain ? [] : ["whoever a malformed address leads to"],
    };
  });
  return together(...reaches);
}

/** For a read that a preview can do without: gives nothing if the account may not make it. */
export async function ifPermitted<Data>(reading: Promise<Data>): Promise<Data | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (ToolError.isInstance(error) && (error.status === 403 || error.status === 404)) return undefined;
    throw error;
  }
}
