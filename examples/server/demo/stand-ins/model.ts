import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { type Call, failed, scriptFor } from "./script.js";

type Content = string | Block[];
interface Block {
  type: string;
  id?: string;
  tool_use_id?: string;
  text?: string;
  content?: Content;
}
interface Message {
  role: "user" | "assistant";
  content: Content;
}

const blocksOf = (content: Content = []): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;
const textOf = (content?: Content): string =>
  blocksOf(content)
    .map((block) => block.text ?? textOf(block.content))
    .join("\n");
const isText = ({ type }: Block) => type === "text";

/** A real provider refuses a conversation in which a call has no result, so this one does too. */
function unansweredCall(messages: Message[]): Block | undefined {
  const blocks = messages.flatMap(({ content }) => blocksOf(content));
  const answered = new Set(blocks.map((block) => block.tool_use_id));
  return blocks.find(({ type, id }) => type === "tool_use" && !answered.has(id));
}

/** The script's next step, counted from what the user last typed. */
function nextReply(messages: Message[]): string | readonly Call[] {
  const asked = messages.findLastIndex(
    ({ role, content }) => role === "user" && blocksOf(content).some(isText),
  );
  const request = blocksOf(messages[asked]?.content).findLast(isText)?.text ?? "";
  const replies = messages.slice(asked).filter(({ role }) => role === "assistant");
  const step = scriptFor(request)[replies.length] ?? (() => "Done.");
  const results = replies.length > 0 ? textOf(messages.at(-1)?.content) : "";
  if (typeof step === "function") return step(results);
  return failed(results) ? "That call failed, so I cannot go on." : step;
}

function* events(reply: string | readonly Call[]) {
  const usage = { input_tokens: 0, output_tokens: 0 };
  const message = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", content: [], usage };
  const blocks =
    typeof reply === "string"
      ? [
          {
            start: { type: "text", text: "" },
            deltas: reply.split(/(?= )/).map((text) => ({ type: "text_delta", text })),
          },
        ]
      : reply.map(({ name, input }) => ({
          start: { type: "tool_use", id: `toolu_${randomUUID()}`, name, input: {} },
          deltas: [{ type: "input_json_delta", partial_json: JSON.stringify(input) }],
        }));

  yield { type: "message_start", message };
  for (const [index, { start, deltas }] of blocks.entries()) {
    yield { type: "content_block_start", index, content_block: start };
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }
  yield {
    type: "message_delta",
    delta: { stop_reason: typeof reply === "string" ? "end_turn" : "tool_use" },
    usage,
  };
  yield { type: "message_stop" };
}

/** A scripted model behind Anthropic's streaming API, so that the agent needs no code for the demo. */
export function model() {
  return new Hono().post("/v1/messages", async (c) => {
    const { messages } = await c.req.json<{ messages: Message[] }>();
    const unanswered = unansweredCall(messages);
    if (unanswered) {
      const error = { type: "invalid_request_error", message: `${unanswered.id} has no tool_result.` };
      return c.json({ type: "error", error }, 400);
    }
    return streamSSE(c, async (stream) => {
      for (const event of events(nextReply(messages))) {
        await stream.writeSSE({ event: event.type, data: JSON.stringify(event) });
      }
    });
  });
}
