import { Client, type Interrupt, type Message } from "@langchain/langgraph-sdk";
import type {
  Decision,
  ElicitationAnswer,
  PauseRequest,
} from "@namepack/core";
import type { Staff } from "../agent/staff.js";

export const AGENT = "agent";

export type State = { messages: Message[] };
export type Answers = Record<string, Decision | ElicitationAnswer | true>;

/** A pause, with the id under which it is answered. */
export interface Waiting {
  readonly id: string;
  readonly request: PauseRequest;
}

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

/** Every interrupt of this agent is the toolbox's. */
export function waitingIn(interrupts: readonly Interrupt[]): Waiting[] {
  return interrupts.flatMap(({ id, value }) => (id ? [{ id, request: value as PauseRequest }] : []));
}

/** With `strictResume`, the server says so if someone else has answered first. */
export function resume(answers: Answers) {
  return { command: { resume: answers }, strictResume: true };
}
