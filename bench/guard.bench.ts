// What the guard adds to a turn in a long conversation. Its previews read nothing.
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Rule, createToolbox, definePack, defineTool, guard } from "@namepack/core";
import { createAgent } from "langchain";
import { z } from "zod";
import { report, timeEach } from "./measure.js";
import { type Call, ScriptedModel } from "./scripted-model.js";

const PROSE = "Thanks for the figures. We’ll go through them on Monday, and send the plan after that. ";
const LINK = "https://docs.partner.example/plan";

const mail = definePack({
  key: "mail",
  tools: [
    defineTool({
      name: "send",
      description: "Sends a mail.",
      input: z.object({ to: z.array(z.string()), body: z.string() }),
      preview: ({ to }) => ({ targets: to }),
      execute: () => "sent",
    }),
  ],
});

/** 400 messages with results of 2 KB. The user names the recipients and the link only in the last. */
const history: BaseMessage[] = Array.from({ length: 100 }, (_, n) => [
  new HumanMessage({ id: `h${n}`, content: `Read mail ${n}. ${PROSE}` }),
  new AIMessage({
    id: `a${n}`,
    content: "",
    tool_calls: [{ id: `c${n}`, name: "mail__get", args: { id: n } }],
  }),
  new ToolMessage({
    id: `t${n}`,
    tool_call_id: `c${n}`,
    content: JSON.stringify({ body: PROSE.repeat(24) }),
  }),
  new AIMessage({ id: `r${n}`, content: PROSE }),
]).flat();
history.push(
  new HumanMessage({ id: "last", content: `Send ${LINK} to bo@partner.example and cy@partner.example.` }),
);

function turn(otherwise: Rule, to: string[], outcome: RegExp): () => Promise<void> {
  const calls: Call[] = [];
  calls[history.length >> 1] = { name: "mail__send", args: { to, body: `${PROSE.repeat(12)}See ${LINK}.` } };
  const toolbox = createToolbox(mail, { otherwise, onIssue() {} });
  const agent = createAgent({ model: new ScriptedModel(calls), middleware: [packMiddleware(toolbox)] });
  return async () => {
    const { messages } = await agent.invoke({ messages: history });
    if (!outcome.test(messages.at(-2)?.text ?? "")) throw new Error(`Unexpected: ${messages.at(-2)?.text}`);
  };
}

// There is no checkpointer, whose time would hide the guard's. So a call that needs approval is refused.
const guarded = guard({ insider: (target) => target.endsWith("@acme.example") });
const named = ["ann@acme.example", "bo@partner.example", "cy@partner.example"];
const stranger = [...named, "x@other.example"];
const time = await timeEach(
  {
    allowed: turn(() => "allow", named, /^sent$/),
    guardAllows: turn(guarded, named, /^sent$/),
    asked: turn(() => "ask", stranger, /approv/),
    guardAsks: turn(guarded, stranger, /approv/),
  },
  { rounds: 21, runs: 10 },
);
for (const [measure, ours, theirs] of [
  [
    "A turn with 400 messages that the guard allows, over a rule that just allows",
    time.guardAllows,
    time.allowed,
  ],
  ["One in which it searches every result and asks, over a rule that just asks", time.guardAsks, time.asked],
] as const) {
  report({
    measure,
    value: ours / theirs,
    atMost: 1.1,
    detail: `${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms`,
  });
}
