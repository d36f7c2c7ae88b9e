// What an adapter needs: a session to call tools through, and the words in which a model reads of them.
export type { Runtime } from "./call/runtime.js";
export type { Outcome, Session, ToolCall } from "./call/session.js";
export { plainSession } from "./call/plain-session.js";
export type { Durable } from "./durable/durable.js";
export { failureText } from "./errors/tool-error.js";
export { fileContent, isFileLink, withFileContents } from "./results/file-links.js";
export { type SchemaOptions, schemaPublisher } from "./schema/published-schema.js";
export { describeTool } from "./surface/describe-tool.js";
export { unknownTool } from "./surface/unknown-tool.js";
export { offeredTools, openSession } from "./toolbox/open-session.js";
export { isOpenToolbox, isToolbox } from "./toolbox/toolbox.js";
export { dataText, partText, shownParts } from "./tools/result-text.js";
