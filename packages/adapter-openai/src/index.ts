export { type RunOptions, runToolCalls } from "./run-tool-calls.js";
export { toOpenAITools } from "./to-openai-tools.js";
export type {
  ChatTool,
  ChatToolCall,
  ChatToolMessage,
  FunctionDefinition,
  ResponsesItem,
  ResponsesTool,
  ResponsesToolOutput,
} from "./wire.js";
