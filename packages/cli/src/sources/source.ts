import type { DeclarationIssue, Pack } from "@namepack/core";

export interface Naming {
  readonly hostPrefix: string;
  readonly rename: Readonly<Record<string, string>>;
}

/** Tools that have been read, and are not yet named. */
export interface Adoptable {
  /** Left out where the names are fixed. */
  suggestRenames?(naming: Naming): Record<string, string>;
  adopt(naming: Naming & { readonly onSkip: (issue: DeclarationIssue) => void }): Pack | Promise<Pack>;
}

export type Opened = Adoptable | { readonly skipped: string } | { readonly failed: string };

/** A shipped pack, an API's description, or an MCP server. */
export interface Source {
  readonly key: string;
  /** What messages call it: its key, or the name of its entry in a config. */
  readonly name: string;
  readonly open: () => Promise<Opened>;
}
