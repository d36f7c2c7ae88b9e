export { type Audit, auditNames } from "./audit/audit-names.js";
export type { AuditRow } from "./audit/examine.js";
export type { AuditTarget } from "./audit/rules.js";
export type { DynamicSource, Source } from "./catalog/rules.js";
export type { Sandbox, Script, ScriptAnswer, ScriptCall, ScriptEnd } from "./code/sandbox.js";
export { DeclarationError, type DeclarationIssue, type IssueCode } from "./errors/declaration-error.js";
export { ThreadError } from "./errors/thread-error.js";
export { ToolError, type ToolErrorCode } from "./errors/tool-error.js";
export { assignPackKeys } from "./names/assign-pack-keys.js";
export { SEPARATOR, splitName } from "./names/grammar.js";
export { labelFor } from "./names/label.js";
export { qualify } from "./names/qualify.js";
export { suggestRenames } from "./names/suggest-renames.js";
export { type AdoptOptions, type ForeignTool, adoptPack } from "./packs/adopt-pack.js";
export { definePack } from "./packs/define-pack.js";
export type { InputsOf, Pack } from "./packs/pack.js";
export type { JsonSchema } from "./schema/json-schema.js";
export type { Embeddings } from "./search/embeddings.js";
export { type SearchExplanation, explainSearch } from "./search/explain-search.js";
export { type SearchCase, type SearchScore, scoreSearch } from "./search/score-search.js";
export { type NameMap, createSurface, qualifiedNames } from "./surface/create-surface.js";
export type {
  Pattern,
  QualifiedName,
  QualifiedTool,
  Selection,
  Surface,
  ToolInput,
  ToolSource,
} from "./surface/surface.js";
export { type InputOf, type InputSchema, defineTool } from "./tools/define-tool.js";
export type { CallOptions, Progress } from "./tools/call-options.js";
export type {
  ApprovalRequest,
  ByteStore,
  Decision,
  ElicitationAnswer,
  ElicitationRequest,
  Host,
  PauseRequest,
  SignInRequest,
} from "./tools/host.js";
export type { Preview } from "./tools/preview.js";
export type { Connection, Tool } from "./tools/tool.js";
export { type ContentPart, type ToolResult, isToolResult, toolResult } from "./tools/tool-result.js";
export { createToolbox } from "./toolbox/create-toolbox.js";
export type { CallEvent, DecisionEvent, Layer, ToolboxOptions } from "./toolbox/options.js";
export type { OpenToolbox, Toolbox } from "./toolbox/toolbox.js";
export type { Conversation, ConversationEntry } from "./policy/conversation.js";
export { type GuardOptions, guard } from "./policy/guard.js";
export type { Limit } from "./policy/limits-options.js";
export type { Judgement, Policy, Rule, RuleCall, Verdict } from "./policy/rule.js";
