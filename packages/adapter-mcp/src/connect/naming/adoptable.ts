import type { DeclarationIssue, Pack } from "@namepack/core";

/** The names that were chosen once, as the command's lock file holds them. */
export interface Lock {
  /** Every qualified name. */
  readonly names: readonly string[];
  /** The name of a config's entry to its pack key. */
  readonly keys: Readonly<Record<string, string>>;
  /** For each pack key, upstream's name to the tool's name. */
  readonly renames: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** For each pack key, upstream's name to the digest of that tool's definition. A lock of version 1 has none. */
  readonly definitions?: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export interface Naming {
  readonly hostPrefix: string;
  readonly rename: Readonly<Record<string, string>>;
}

export interface Adoption extends Naming {
  /** Receives upstream's name for each tool, in the order of the pack. */
  readonly onRead: (upstream: string) => void;
  readonly onSkip: (issue: DeclarationIssue) => void;
}

/** Tools that have been read, and are not yet named. */
export interface Adoptable {
  suggestRenames(naming: Naming): Record<string, string>;
  adopt(adoption: Adoption): Pack | Promise<Pack>;
}

/** A stored name that cannot be used. Only a person can fix it. */
export class NamingError extends Error {
  override readonly name = "NamingError";
}
