// A rate limit for each pack, and OpenTelemetry spans, around every call.
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type Layer, ToolError, createToolbox } from "@namepack/core";
import { SpanStatusCode } from "@opentelemetry/api";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { createAgent } from "langchain";
import { chatModel, modelNote } from "../model.js";
import { printCalls } from "../print-calls.js";
import { companyPacks } from "../support-agent/company.js";

/** Lets each user make so many calls to each pack in a minute. */
function rateLimit(perMinute: number): Layer {
  let minute = 0;
  let counts = new Map<string, number>();
  return async ({ user, tool }, next) => {
    const now = Math.floor(performance.now() / 60_000);
    if (now !== minute) [minute, counts] = [now, new Map()];
    const key = `${tool.pack} ${user}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > perMinute)
      throw new ToolError(`${tool.pack} takes ${perMinute} calls a minute. Wait, then try again.`);
    return next();
  };
}

const exporter = new InMemorySpanExporter();
const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
  "agent",
);

/** One span for each call. Arguments stay out of it, since they may be personal. */
const spans: Layer = ({ tool, callId }, next) => {
  const attributes = { "gen_ai.tool.name": tool.qualifiedName, "gen_ai.tool.call.id": callId };
  return tracer.startActiveSpan(`execute_tool ${tool.qualifiedName}`, { attributes }, async (span) => {
    try {
      return await next();
    } catch (error) {
      // A pause passes through here too, and is no failure.
      if (ToolError.isInstance(error)) span.setStatus({ code: SpanStatusCode.ERROR, message: error.code });
      throw error;
    } finally {
      span.end();
    }
  });
};

const toolbox = createToolbox(companyPacks(), {
  user: (context: { userId: string }) => context.userId,
  policy: { "*_delete": () => "deny" },
  search: true,
  use: [spans, rateLimit(2)],
});

const model = await chatModel([
  ...["A-1", "A-2", "A-3"].map((id) => [{ name: "shop__orders_get", args: { id } }]),
  [{ name: "crm__contacts_delete", args: { id: "C-1" } }],
]);
const agent = createAgent({ model, middleware: [packMiddleware(toolbox)] });

console.log(modelNote);
const { messages } = await agent.invoke(
  { messages: "Look up orders A-1, A-2 and A-3, then delete contact C-1." },
  { context: { userId: "ann" } },
);
printCalls(messages);
for (const { name, status } of exporter.getFinishedSpans())
  console.log(`span: ${name} ${status.message ?? "ok"}`);
