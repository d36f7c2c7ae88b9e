import { Client } from "@langchain/langgraph-sdk";
import { pausesOf } from "@namepack/adapter-langchain";
import type { PauseRequest } from "@namepack/core";
import { test as base, expect } from "@playwright/test";
import type { Write } from "../demo/stand-ins/ledger.js";
import { startDemo } from "../demo/start.js";
import type { Answers, State } from "../web/api.js";

export type Demo = Awaited<ReturnType<typeof startDemo>>;

export const test = base.extend<{ writes: Write[] }, { demo: Demo }>({
  demo: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const demo = await startDemo();
      await use(demo);
      await demo.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ demo }, use) => use(demo.url),
  /** What reached the vendors during this test. */
  writes: async ({ demo }, use) => {
    demo.ledger.writes.length = 0;
    await use(demo.ledger.writes);
    demo.ledger.onWrite = () => {};
  },
});

const post = (url: string, form: Record<string, string>, cookie = "") =>
  fetch(url, { method: "POST", body: new URLSearchParams(form), headers: { cookie }, redirect: "manual" });

export const say = (content: string) => ({ input: { messages: [{ type: "human", content } as const] } });
export const answer = (resume: Answers) => ({ command: { resume } });
export const APPROVE = { type: "approve" } as const;

/** A client of the Agent Server, with the cookie that the login gives to `user`. */
export async function logIn(demo: Demo, user: string) {
  const cookie = (await post(`${demo.url}/login`, { user })).headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const client = new Client<State, State, never>({
    apiUrl: `${demo.url}/api`,
    apiKey: null,
    defaultHeaders: { cookie },
    callerOptions: { maxRetries: 0 },
  });

  const pauses = async (thread: string) => pausesOf(await client.threads.getState(thread));

  /** Starts a thread, and runs it until it ends or pauses. */
  async function start(text: string, options: Parameters<Client["runs"]["wait"]>[2] = {}) {
    const { thread_id: thread } = await client.threads.create();
    await client.runs.wait(thread, "agent", { ...say(text), ...options });
    const [pause] = await pauses(thread);
    return { thread, id: pause?.id ?? "", request: pause?.value };
  }

  async function lastMessage(thread: string): Promise<unknown> {
    return (await client.threads.getState(thread)).values.messages.at(-1);
  }

  /** Consents at Google, and gives the address that it sends the browser back to. */
  async function consent(request: PauseRequest | undefined): Promise<string> {
    expect(request?.type).toBe("sign_in");
    const url = request?.type === "sign_in" ? request.url : "";
    return (await post(url, { choice: "allow" }, cookie)).headers.get("location") ?? "";
  }

  /** Gives where the address redirects to. */
  async function visit(url: string): Promise<string | null> {
    return (await fetch(url, { headers: { cookie }, redirect: "manual" })).headers.get("location");
  }

  return {
    runs: client.runs,
    threads: client.threads,
    store: client.store,
    pauses,
    start,
    lastMessage,
    consent,
    visit,
  };
}
