import { randomKey } from "../tools/digest.js";

/** A long result, whose content is a string, or a file. */
export interface Kept {
  readonly name: string;
  readonly type: string;
  readonly expiresAt: number;
  readonly content: string | Uint8Array;
}

/** Where results are kept, each under its user and its reference. */
export interface Storage {
  /** Gives the new reference. */
  put(user: string | undefined, kept: Kept): Promise<string>;
  /** What it gives may have expired. */
  get(user: string | undefined, reference: string): Promise<Kept | undefined>;
  delete(user: string | undefined, reference: string): Promise<void>;
}

export const newReference = (): string => `ref_${randomKey()}`;

export function isReference(text: unknown): text is string {
  return typeof text === "string" && /^ref_[0-9a-f]{32}$/.test(text);
}
