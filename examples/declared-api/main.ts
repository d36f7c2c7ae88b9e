// Declares two endpoints of an API by hand, and gives them to an agent.
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, definePack } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";
import { ToolMessage, createAgent } from "langchain";
import { z } from "zod";
import { chatModel, modelNote } from "../model.js";
import { startLibraryApi } from "./library-api.js";

const KEY = "demo-key-1234";
const api = await startLibraryApi(KEY);

const endpoint = apiKeyToolFactory({
  pack: "library",
  baseUrl: api.baseUrl,
  headers: { "X-Api-Key": KEY },
  idempotencyHeader: "Idempotency-Key",
});

const library = definePack({
  key: "library",
  tools: [
    endpoint({
      name: "books_search",
      description: "Find books by words in their title.",
      method: "GET",
      path: "books",
      input: z.object({ title: z.string() }),
      readOnly: true,
      response: (page: { data: { id: string; title: string }[] }) =>
        page.data.map(({ id, title }) => ({ id, title })),
    }),
    endpoint({
      name: "loans_create",
      description: "Borrow a book.",
      method: "POST",
      path: "books/{book}/loans",
      input: z.object({ book: z.string().describe("The book's id"), days: z.int().max(28).default(14) }),
    }),
  ],
});

const toolbox = createToolbox(library, { policy: { library__loans_create: "allow" } });

const model = await chatModel([
  [{ name: "library__books_search", args: { title: "tide" } }],
  [{ name: "library__loans_create", args: { book: "b/2" } }],
  [{ name: "library__loans_create", args: { book: "b/1" } }],
]);
console.log(modelNote);
const agent = createAgent({ model, middleware: [packMiddleware(toolbox)] });
const { messages } = await agent.invoke({ messages: "Borrow a book about tides for me." });

for (const message of messages) {
  if (ToolMessage.isInstance(message)) console.log(`${message.name}: ${message.text}`);
}
console.log(`Tries at the loan: ${api.loanKeys.length}. Idempotency keys: ${new Set(api.loanKeys).size}.`);
api.close();
