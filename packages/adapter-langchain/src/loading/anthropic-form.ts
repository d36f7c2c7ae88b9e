import { type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import type { Load, Loaded } from "./found-tools.js";

const TAG = "tools__search_result";

function resultOf({ tool_call_id }: ToolMessage, content: string | object[]): HumanMessage {
  return new HumanMessage({ content: [{ type: "tool_result", content, tool_use_id: tool_call_id }] });
}

/** What a search's answer says beyond the definitions that it refers to, such as further names and signatures. */
function restOf({ text }: BaseMessage, referred: readonly string[]): string {
  const repeats = (line: string) =>
    referred.some(
      (name) => line.startsWith(`- ${name}: `) || line.startsWith(`Pack ${name.split("__")[0]}: `),
    );
  // The first line only says that tools were loaded.
  const rest = text
    .split("\n")
    .slice(1)
    .filter((line) => !repeats(line))
    .join("\n");
  // A tool's description is a stranger's text, and must not close the tag and pass for the user's.
  return rest && `<${TAG}>\n${rest.replace(new RegExp(TAG, "gi"), "result")}\n</${TAG}>`;
}

/**
 * A found tool is declared as deferred, which leaves the cached start alone, and the search's result refers to it.
 * The client drops references from a `ToolMessage`. The API refuses text beside them, and before any of a step's
 * results, so the rest of the answer follows the last of those.
 */
export function anthropicForm(messages: readonly BaseMessage[], loads: readonly Load[]): Loaded {
  const references = new Map(
    loads.flatMap((load) => [...load.references]).filter(([, names]) => names.length > 0),
  );
  const rests = new Map(
    loads
      .filter(({ withText }) => withText)
      .map(({ end, references: own }) => [
        end,
        Array.from(own, ([at, names]) =>
          references.has(at) ? restOf(messages[at] as BaseMessage, names) : "",
        ).filter(Boolean),
      ]),
  );
  let followsOurs = false;
  const sendAs = (message: BaseMessage, at: number): BaseMessage => {
    const names = references.get(at);
    const isResult = ToolMessage.isInstance(message);
    // The client would push a result that is text into our message, and so again at each retry of the request.
    followsOurs = isResult && (names !== undefined || (followsOurs && typeof message.content === "string"));
    if (!isResult || !followsOurs) return message;
    return resultOf(
      message,
      names?.map((tool_name) => ({ type: "tool_reference", tool_name })) ?? message.text,
    );
  };
  return {
    tools: loads.flatMap(({ added }) => added.map((tool) => ({ ...tool, extras: { defer_loading: true } }))),
    messages: messages.flatMap((message, at) => {
      const content = rests.get(at)?.map((text) => ({ type: "text", text })) ?? [];
      return [sendAs(message, at), ...(content.length > 0 ? [new HumanMessage({ content })] : [])];
    }),
  };
}
