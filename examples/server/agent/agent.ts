import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createAgent } from "langchain";
import { settings } from "./settings.js";
import { toolbox } from "./toolbox.js";

// The server supplies the checkpointer.
export const agent = createAgent({
  model: settings.MODEL,
  systemPrompt:
    "You help the support staff of Acme, a homeware shop, with mail, refunds and shipping. " +
    "Answer briefly, in plain text with no Markdown.",
  middleware: [packMiddleware(toolbox)],
});
