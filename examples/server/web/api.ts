import { Client, type Message } from "@langchain/langgraph-sdk";
import type { Decision, ElicitationAnswer } from "@namepack/core";
import type { Staff } from "../agent/staff.js";

export const AGENT = "agent";

export type State = { messages: Message[] };
export type Answers = Record<string, Decision | ElicitationAnswer | true>;

export const client = new Client<State, Partial<State>>({
  apiUrl: new URL("/api", location.origin).href,
  callerOptions: { maxRetries: 0 },
});

/** Gives `null` if nobody is logged in. */
export async function fetchMe(): Promise<Staff | null> {
  const response = await fetch("/api/me");
  if (response.status === 401) return null;
  if (!response.ok) throw new Error("The server did not answer.");
  return response.json();
}

/** With `strictResume`, the server says so if someone else has answered first. */
export function resume(answers: Answers) {
  return { command: { resume: answers }, strictResume: true };
}
