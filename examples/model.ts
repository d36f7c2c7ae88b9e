import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { initChatModel } from "langchain";

/** The calls that a scripted model makes in one step. */
export type Step = { name: string; args: Record<string, unknown> }[];

/** A real model, as `provider:name`, if one was asked for. */
const MODEL = process.env.MODEL;

export const modelNote: string = MODEL
  ? `The model is ${MODEL}.`
  : "The model is scripted. Set MODEL=provider:name to use a real one.";

/** Gemini's `parameters` takes only the inline form of a schema. */
export const schema: "inline" | "portable" = MODEL?.startsWith("google") ? "inline" : "portable";

/** The model named by MODEL; without it, one that makes the calls of `steps` and then says `answer`. */
export async function chatModel(steps: Step[], answer = "Done."): Promise<BaseChatModel> {
  if (MODEL) return initChatModel(MODEL);
  const model = fakeModel();
  for (const step of steps) model.respondWithTools(step);
  return model.respond(new AIMessage(answer));
}
