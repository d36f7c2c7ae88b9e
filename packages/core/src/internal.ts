// What namepack's own packages share. This entry point is not public API: it may change in any release.
export { throwIfAny } from "./errors/declaration-error.js";
export { clip, listOf, quote } from "./errors/quote.js";
export { failureText } from "./errors/tool-error.js";
export { splitWords } from "./names/words.js";
export { getOwn, isRecord, setOwn } from "./schema/json-schema.js";
export { measure } from "./schema/measure.js";
export { type SchemaOptions, schemaPublisher } from "./schema/published-schema.js";
export { matchPatterns, unknownOptions } from "./surface/patterns.js";
export type { Pattern } from "./surface/surface.js";
export { unknownTool } from "./surface/unknown-tool.js";
export { onAbort, untilAborted } from "./tools/abort.js";
export { dataText, partText } from "./tools/result-text.js";
export { withTimeout } from "./tools/run-tool.js";
export { ORIGIN, type WithOrigin } from "./tools/tool.js";
export { isToolResult } from "./tools/tool-result.js";
export { nearMisses } from "./names/near-misses.js";
export { MAX_QUERY_LENGTH, parseQuery } from "./search/query.js";
