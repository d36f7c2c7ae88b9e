import { createToolbox, guard } from "@namepack/core";
import { afterAll, expect, test } from "vitest";
import { loopback } from "../shared/loopback.js";
import { account, answerFrom } from "./account.js";
import { sixPacks } from "./packs.js";

const server = await loopback();
afterAll(server.close);
const toolbox = createToolbox(sixPacks({ baseUrl: server.url, credential: { token: () => "token" } }), {
  otherwise: guard({ insider: (target) => target.endsWith("@acme.example") }),
});

const reply = { message_id: "m", body: "Yes" };
const meeting = { summary: "Tea", start: "2030-01-01", end: "2030-01-02", attendees: ["al@acme.example"] };
const comment = { file_id: "f", content: "Fine" };
const internal = {
  headers: [["From", "ann@acme.example"]],
  permissions: () => [{ type: "user", emailAddress: "ann@acme.example" }],
};

test.for([
  { name: "gmail__messages_reply", args: reply, held: internal, verdict: "allow" },
  { name: "gmail__messages_reply", args: reply, verdict: "ask" },
  { name: "gcalendar__events_insert", args: meeting, verdict: "allow" },
  { name: "gcalendar__events_patch", args: { event_id: "e", location: "Hall" }, verdict: "ask" },
  { name: "gdrive__comments_create", args: comment, held: internal, verdict: "allow" },
  { name: "gdrive__comments_create", args: comment, verdict: "ask" },
  { name: "gdrive__files_delete", args: { file_id: "f" }, held: internal, verdict: "ask" },
])(
  "the guard lets only ordinary calls among colleagues run: $name, $verdict",
  async ({ name, args, held, verdict }) => {
    server.answering(answerFrom(account(held)));
    expect(await (await toolbox.open()).check(name, args)).toMatchObject({
      verdict,
      preview: { targets: expect.any(Array) },
    });
    expect(server.seen.filter(({ method }) => method !== "GET")).toEqual([]);
  },
);
