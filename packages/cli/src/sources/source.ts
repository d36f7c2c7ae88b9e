import type { DeclarationIssue, Pack } from "@namepack/core";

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

/** A shipped pack is opened whole, since its names are fixed. */
export type Opened = Adoptable | Pack | { readonly skipped: string } | { readonly failed: string };

/** A shipped pack, an API's description, or an MCP server. */
export interface Source {
  readonly key: string;
  /** What messages call it: its key, or the name of its entry in a config. */
  readonly name: string;
  readonly open: () => Promise<Opened>;
}
