import type { Pack } from "@namepack/core";
import { importPack } from "../import/import-pack.js";
import { suggestImportRenames } from "../import/names.js";
import type { ImportOptions, ImportRenameOptions } from "../import/options.js";
import { checkDocument, listOperations } from "./list-operations.js";
import { readOpenApi } from "./read-openapi.js";
import { schemaSource } from "./references.js";

export type { ImportOptions } from "../import/options.js";

/**
 * Makes a pack of a parsed OpenAPI 3 or Swagger 2 document, with a tool for each operation.
 * The document is not changed, and nothing is fetched. Throws a `DeclarationError` with every issue;
 * given `onSkip`, an operation that cannot be published is left out instead.
 */
export function fromOpenApi<const Key extends string>(
  document: unknown,
  options: ImportOptions<Key>,
): Pack<Key> {
  return importPack(readOpenApi(checkDocument(options.key, document), options), options);
}

/**
 * A `rename` map, keyed by operation id, under which every name of the document can be published.
 * A choice depends on the other names, so store the map, and pass it back when the document changes.
 */
export function suggestOpenApiRenames(
  document: unknown,
  options: ImportRenameOptions,
): Record<string, string> {
  const checked = checkDocument(options.key, document);
  return suggestImportRenames(listOperations(checked, schemaSource(checked)), options);
}
