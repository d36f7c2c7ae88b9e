// The parts of OpenAI's two APIs that concern tools, spelled out so that `openai` need not be installed.

export interface FunctionDefinition<Name extends string> {
  name: Name;
  description: string;
  parameters: Record<string, unknown>;
  strict: false;
}

export interface ChatTool<Name extends string = string> {
  type: "function";
  function: FunctionDefinition<Name>;
}

export interface ResponsesTool<Name extends string = string> extends FunctionDefinition<Name> {
  type: "function";
}

/** One of a Chat Completions message's `tool_calls`. */
export type ChatToolCall =
  | {
      readonly id: string;
      readonly type?: string;
      readonly function: { readonly name: string; readonly arguments: string };
    }
  | { readonly id: string; readonly type?: string; readonly custom: { readonly name: string } };

export interface ChatToolMessage {
  role: "tool";
  tool_call_id: string;
  content: string;
}

export type Caller = { type: "direct" } | { type: "program"; caller_id: string };

export interface ResponsesCall {
  readonly type: "function_call" | "custom_tool_call";
  readonly call_id: string;
  readonly name: string;
  readonly arguments?: string;
  readonly caller?: Caller | null;
}

/** One item of a response's `output`: a call, or something else, such as a message. */
export type ResponsesItem = ResponsesCall | { readonly type: string };

export type ResponsesPart =
  | { type: "input_text"; text: string }
  | { type: "input_image"; image_url: string; detail: "auto" }
  | { type: "input_file"; filename: string; file_data: string };

/** A union, since the `openai` package types the output of each kind of call apart. */
export type ResponsesToolOutput =
  | { type: "function_call_output"; call_id: string; output: string | ResponsesPart[]; caller?: Caller }
  | { type: "custom_tool_call_output"; call_id: string; output: string | ResponsesPart[]; caller?: Caller };
