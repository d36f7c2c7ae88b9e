// What namepack's own packages share. This entry point is not public API: it may change in any release.
export type { Script, ScriptAnswer, ScriptCall, ScriptEnd } from "./code/sandbox.js";
export { throwIfAny } from "./errors/declaration-error.js";
export { clip, listOf, quote } from "./errors/quote.js";
export { type Spelling, blankOut, holdsSecret, holdsSpelling, redact, spellings } from "./errors/secrets.js";
export { failureText } from "./errors/tool-error.js";
export { shownError } from "./errors/unexpected-error.js";
export { unknownOptions } from "./errors/unknown-options.js";
export { MAX_DEPTH, MAX_SCHEMA_BYTES } from "./limits.js";
export { foldName } from "./names/grammar.js";
export type { DeferredTool } from "./packs/adopt-pack.js";
export { type Schema, inPlace } from "./schema/json-schema.js";
export { allParts } from "./schema/keywords.js";
export { schemaFault } from "./schema/schema-fault.js";
export type { DeferredInput } from "./tools/deferred-input.js";
export { splitWords } from "./names/words.js";
export { getOwn, isRecord, setOwn } from "./schema/json-schema.js";
export { longIntegers } from "./schema/long-integers.js";
export { measure } from "./schema/measure.js";
export { type SchemaOptions, schemaPublisher } from "./schema/published-schema.js";
export { matchPatterns, wildcard } from "./surface/patterns.js";
export type { Pattern } from "./surface/surface.js";
export { unknownTool } from "./surface/unknown-tool.js";
export { onAbort, untilAborted } from "./tools/abort.js";
export { dataText, partText, shownParts } from "./tools/result-text.js";
export { withTimeout } from "./tools/run-tool.js";
export { type Renderer, answerCall, partKey } from "./tools/answer-call.js";
export { digest, randomKey } from "./tools/digest.js";
export {
  type Replay,
  isDirectOutput,
  isPause,
} from "./tools/host.js";
export { describeTool } from "./surface/describe-tool.js";
export { SEARCH_NAME, searchTool } from "./search/search-tool.js";
export { argumentExcess } from "./schema/parse-arguments.js";
export { inputError, problemsOfIssues } from "./schema/input-problems.js";
export { unicodePattern } from "./schema/pattern.js";
export { fromBase64, toBase64 } from "./results/base64.js";
export { type FileLink, fileContent, isFileLink, withFileContents } from "./results/file-links.js";
export { isOpenToolbox, isToolbox, offeredTools } from "./toolbox/toolbox.js";
export { adoptedSpelling } from "./names/grammar.js";
export { startAttempt } from "./tools/call-options.js";
export { PROVIDERS, type Provider, fileGate, inspectFile, wellFormed } from "./wire/index.js";
