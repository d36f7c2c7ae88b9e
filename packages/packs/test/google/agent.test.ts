import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { googleCredential } from "@namepack/packs/google";
import { createEmulator } from "emulate";
import { createAgent } from "langchain";
import { expect, onTestFinished, test } from "vitest";
import { sixPacks } from "./packs.js";

const EMAIL = "ann@example.com";

/** Goes through the emulator's consent screen, as a user would. */
async function signIn(url) {
  const post = (path, fields) =>
    fetch(url + path, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });
  const app = { client_id: "app", redirect_uri: "http://127.0.0.1/back" };
  const consent = await post("/o/oauth2/v2/auth/callback", { ...app, email: EMAIL, scope: "email" });
  const code = new URL(consent.headers.get("location")).searchParams.get("code");
  const tokens = await (
    await post("/oauth2/token", { ...app, code, grant_type: "authorization_code" })
  ).json();
  return googleCredential({
    clientId: "app",
    clientSecret: "app-secret",
    refreshToken: tokens.refresh_token,
    tokenUrl: `${url}/oauth2/token`,
  });
}

const resultsIn = (messages) =>
  messages
    .filter((message) => ToolMessage.isInstance(message))
    .map(({ content, status }) => {
      if (status === "error") throw new Error(content);
      return JSON.parse(content);
    });

test("an agent sends a mail, reads and answers it, books an event, and stores and finds a file", async () => {
  const emulator = await createEmulator({
    service: "google",
    port: 0,
    seed: { google: { users: [{ email: EMAIL }] } },
  });
  onTestFinished(() => emulator.close());
  const baseUrl = `http://127.0.0.1:${new URL(emulator.url).port}`;
  const tools = toLangChainTools(sixPacks({ baseUrl, credential: await signIn(baseUrl) }));

  const times = { start: "2030-01-31T09:00:00Z", end: "2030-01-31T10:00:00Z" };
  const day = { time_min: "2030-01-31T00:00:00Z", time_max: "2030-02-01T00:00:00Z" };
  /** Each step sees the results so far. */
  const steps = [
    () => [
      "gmail__messages_send",
      { to: ["bo@example.com"], subject: "Budget für März", body: "Grüße!\nFriday?" },
    ],
    () => ["gmail__messages_list", { query: "to:bo@example.com" }],
    ([, found]) => ["gmail__messages_get", { message_id: found.items[0].id }],
    ([sent]) => ["gmail__messages_reply", { message_id: sent.id, body: "Booked." }],
    ([sent]) => ["gmail__threads_get", { thread_id: sent.thread_id }],
    () => ["gcalendar__events_insert", { summary: "Budget", ...times, attendees: ["bo@example.com"] }],
    () => ["gcalendar__events_list", day],
    () => ["gdrive__files_create_folder", { name: "Plans" }],
    (results) => [
      "gdrive__files_create",
      { name: "Bo's notes.txt", content: "Café: 3 €\n", folder_id: results.at(-1).id },
    ],
    (results) => ["gdrive__files_list", { name_contains: "Bo's", folder_id: results.at(-2).id }],
    (results) => ["gdrive__files_download", { file_id: results.at(-1).items[0].id }],
  ];
  const model = fakeModel();
  for (const [place, step] of steps.entries()) {
    model.respond((messages) => {
      const [name, args] = step(resultsIn(messages));
      return new AIMessage({ content: "", tool_calls: [{ id: `call_${place}`, name, args }] });
    });
  }
  model.respond(new AIMessage("Done."));
  const { messages } = await createAgent({ model, tools }).invoke(
    { messages: "Arrange the budget meeting." },
    { recursionLimit: 50 },
  );

  const [sent, , read, , thread, booked, events, , stored, files, download] = resultsIn(messages);
  expect(read).toMatchObject({
    id: sent.id,
    to: "bo@example.com",
    subject: "Budget für März",
    text: "Grüße!\nFriday?",
  });
  expect(thread.items).toMatchObject([{ id: sent.id }, { subject: "Re: Budget für März", text: "Booked." }]);
  expect(events.items).toMatchObject([{ id: booked.id, summary: "Budget", ...times, attendee_count: 1 }]);
  expect(files.items).toMatchObject([{ id: stored.id, name: "Bo's notes.txt" }]);
  expect(download.text).toBe("Café: 3 €\n");
});
