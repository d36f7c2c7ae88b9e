import type { Pack } from "@namepack/core";
import { importPack } from "../import/import-pack.js";
import { suggestImportRenames } from "../import/names.js";
import type { ImportOptions, ImportRenameOptions } from "../import/options.js";
import { checkDocument, listMethods } from "./list-methods.js";
import { readDiscovery } from "./read-discovery.js";

export type { ImportOptions } from "../import/options.js";

/**
 * Makes a pack of a parsed Google Discovery document, with a tool for each method.
 * The document is not changed, and nothing is fetched. Throws a `DeclarationError` with every issue;
 * given `onSkip`, a method that cannot be published is left out instead.
 */
export function fromDiscovery<const Key extends string>(
  document: unknown,
  options: ImportOptions<Key>,
): Pack<Key> {
  return importPack(readDiscovery(checkDocument(options.key, document), options), options);
}

/**
 * A `rename` map, keyed by method id, under which every name of the document can be published.
 * A choice depends on the other names, so store the map, and pass it back when the document changes.
 */
export function suggestDiscoveryRenames(
  document: unknown,
  options: ImportRenameOptions,
): Record<string, string> {
  return suggestImportRenames(listMethods(checkDocument(options.key, document)), options);
}
