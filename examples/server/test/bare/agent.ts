// A server that takes none of the application's care: its store is open, and its toolbox keeps results there.
import { Auth } from "@langchain/langgraph-sdk/auth";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, defineTool } from "@namepack/core";
import { AIMessage, createAgent, fakeModel } from "langchain";
import { z } from "zod";

export const auth = new Auth().authenticate((request) => request.headers.get("authorization") ?? "nobody");

const diary = defineTool({
  pack: "diary",
  name: "read",
  description: "Reads the user's diary, which is too long for one result.",
  input: z.object({}),
  readOnly: true,
  execute: (_, { user }) => `The secret of ${user}.\n`.repeat(5_000),
});

const toolbox = createToolbox(diary, { user: (context: { identity: string }) => context.identity });
const model = fakeModel()
  .respondWithTools([{ name: "diary__read", args: {} }])
  .respond(new AIMessage("Done."));

export const agent = createAgent({ model, middleware: [packMiddleware(toolbox)] });
