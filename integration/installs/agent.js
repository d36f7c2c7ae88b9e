// The main job: one agent, two colliding packs, and each call at its own tool.
import assert from "node:assert/strict";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createAgent } from "langchain";
import { answers, calls, shops } from "./shops.js";

async function results(options, ...steps) {
  const model = fakeModel();
  for (const step of steps) model.respondWithTools(step);
  model.respond(new AIMessage("Done."));
  const { messages } = await createAgent({ model, ...options }).invoke({ messages: "What do we sell?" });
  return messages.filter((message) => ToolMessage.isInstance(message)).map((message) => message.text);
}

assert.deepEqual(await results({ tools: toLangChainTools(shops) }, calls), answers);
assert.deepEqual(await results({ middleware: [packMiddleware(shops)] }, calls), answers);

const search = [{ name: "tools__search", args: { query: "product" } }];
const [found, ...rest] = await results(
  { middleware: [packMiddleware(shops, { search: true })] },
  search,
  calls,
);
assert.match(found, /north__products_list/);
assert.deepEqual(rest, answers);
