import { randomBytes } from "node:crypto";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { MemorySaver } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { gdrive } from "@namepack/packs/gdrive";
import { gmail } from "@namepack/packs/gmail";
import { createAgent } from "langchain";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { loopback } from "../shared/loopback.js";
import { rawMail } from "./requests/row.js";
import { mailOf, mimeOf, uploadParts } from "./uploads.js";

const server = await loopback();
afterAll(server.close);
const options = { baseUrl: server.url, credential: { token: () => "token" }, timeoutMs: 60_000 };
const toolboxWith = (more) =>
  createToolbox([gdrive(options), gmail(options)], {
    user: ({ userId }) => userId,
    otherwise: "allow",
    ...more,
  });

async function callerFor(toolbox, userId = "ann") {
  const open = await toolbox.open({ context: { userId } });
  return (name, input) => open.resolve(name).call(input);
}

const mail = { to: ["bo@example.com"], subject: "Scan", body: "Attached." };
const referenceIn = (value) => /ref_\w+/.exec(JSON.stringify(value))[0];

function driveHolding(file, bytes) {
  server.answering(({ method, url }) => {
    if (method !== "GET") return { id: "sent" };
    return url.searchParams.has("fields") ? { size: String(bytes.length), ...file } : new Response(bytes);
  });
}

/** The bytes of all that a value holds, be it text or binary. */
function weight(value) {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  return Object.values(value ?? {}).reduce((sum, inner) => sum + weight(inner), 0);
}

test("an agent mails a 20 MB file from Drive, which neither the model nor a checkpoint holds", async () => {
  const bytes = randomBytes(20 * 2 ** 20);
  driveHolding({ name: "Scan März.pdf", mimeType: "application/pdf" }, bytes);
  const calling = (name, args) => new AIMessage({ content: "", tool_calls: [{ id: name, name, args }] });
  const model = fakeModel()
    .respond(calling("gdrive__files_download", { file_id: "f" }))
    .respond((messages) =>
      calling("gmail__messages_send", {
        ...mail,
        attachments: [{ file: referenceIn(messages.at(-1).content) }],
      }),
    )
    .respond(new AIMessage("Sent."));
  const checkpointer = new MemorySaver();
  const agent = createAgent({
    model,
    checkpointer,
    contextSchema: z.object({ userId: z.string() }),
    middleware: [packMiddleware(toolboxWith())],
  });
  const { messages } = await agent.invoke(
    { messages: "Mail Bo the scan." },
    { context: { userId: "ann" }, configurable: { thread_id: "t" } },
  );

  const results = messages.filter((message) => ToolMessage.isInstance(message));
  expect(JSON.parse(results[1].content)).toEqual({ id: "sent" });
  // A parser takes seconds over so much, so it gets the mail without the file's lines.
  const mime = mimeOf(server.seen.at(-1)).toString("latin1");
  const [start, end] = [mime.lastIndexOf("\r\n\r\n", mime.length - 1000) + 4, mime.lastIndexOf("\r\n--")];
  expect(Buffer.from(mime.slice(start, end), "base64").equals(bytes)).toBe(true);
  const raw = rawMail(mime.slice(0, start) + mime.slice(end));
  expect(await mailOf({ url: new URL(server.url), body: JSON.stringify({ raw }) })).toMatchObject({
    to: [{ address: "bo@example.com" }],
    attachments: [{ filename: "Scan März.pdf", mimeType: "application/pdf" }],
  });

  expect(model.calls).toHaveLength(3);
  expect(JSON.stringify(model.calls.map((call) => call.messages)).length).toBeLessThan(20_000);
  const checkpoints = Object.values(checkpointer.storage.t[""]).map(weight);
  expect(checkpoints.length).toBeGreaterThan(4);
  expect(Math.max(...checkpoints, weight(checkpointer.writes))).toBeLessThan(20_000);
});

test("another user's reference, an unknown one, a path and a URL are refused, and nothing is sent", async () => {
  const toolbox = toolboxWith();
  driveHolding({ name: "a.pdf", mimeType: "application/pdf" }, Buffer.from("%PDF-"));
  const anns = referenceIn(await (await callerFor(toolbox))("gdrive__files_download", { file_id: "f" }));
  const call = await callerFor(toolbox, "bo");
  server.replying();
  for (const [file, words] of [
    [anns, /unknown, or has expired/],
    [`ref_${"0".repeat(32)}`, /unknown, or has expired/],
    [import.meta.filename, /reference/],
    [`${server.url}/a.pdf`, /reference/],
  ]) {
    for (const [name, input] of [
      ["gmail__messages_send", { ...mail, attachments: [{ file }] }],
      ["gdrive__files_create", { file }],
    ]) {
      await expect(call(name, input)).rejects.toMatchObject({
        code: "invalid_input",
        message: expect.stringMatching(words),
      });
    }
  }
  expect(server.seen).toEqual([]);
});

function gmailHolding(part, bytes) {
  const body = { attachmentId: "a", size: bytes.length };
  server.replying(
    { id: "m", payload: { parts: [{ partId: "1", body, ...part }] } },
    { data: bytes.toString("base64url") },
  );
}
const ATTACHMENT = { message_id: "m", part_id: "1" };

test("a text attachment is read, and goes on by reference with its name, bytes and charset", async () => {
  const call = await callerFor(toolboxWith());
  const bytes = Buffer.from("caf\xe9,1", "latin1");
  const headers = [{ name: "Content-Type", value: "text/csv; charset=windows-1252" }];
  gmailHolding({ filename: "menu.csv", mimeType: "text/csv", headers }, bytes);
  const read = await call("gmail__attachments_get", ATTACHMENT);
  expect(JSON.parse(read.content[0].text)).toMatchObject({ name: "menu.csv", text: "café,1" });

  const file = referenceIn(read);
  await call("gdrive__files_create", { file });
  expect(uploadParts(server.seen.at(-1))).toMatchObject({ metadata: { name: "menu.csv" }, content: bytes });
  await call("gmail__messages_send", { ...mail, attachments: [{ file }] });
  expect(mimeOf(server.seen.at(-1)).toString()).toContain("text/csv; charset=windows-1252; name=menu.csv");
});

test("an attachment past the limit on a reply is kept, under its name", async () => {
  const bytes = Buffer.alloc(8_000_000);
  gmailHolding({ filename: "a.png", mimeType: "image/png" }, bytes);
  const { content } = await (await callerFor(toolboxWith()))("gmail__attachments_get", ATTACHMENT);
  expect(content[1]).toMatchObject({ type: "resource_link", name: "a.png", size: bytes.length });
});

test.for([
  ["gdrive__files_export", { mime_type: "application/pdf" }, "Plan.pdf"],
  ["gdrive__files_download", {}, "Plan.md"],
])("%s names a document's file with its format's extension", async ([tool, input, name]) => {
  driveHolding({ name: "Plan", mimeType: "application/vnd.google-apps.document" }, Buffer.from("x"));
  const { content } = await (await callerFor(toolboxWith()))(tool, { file_id: "f", ...input });
  expect(content[1]).toMatchObject({ name });
});

test("a file past maxFileBytes is refused before it is fetched", async () => {
  const call = await callerFor(toolboxWith({ maxFileBytes: 10 }));
  driveHolding({ mimeType: "application/pdf" }, Buffer.alloc(11));
  await expect(call("gdrive__files_download", { file_id: "f" })).rejects.toThrow(
    "11 bytes, over the limit of 10",
  );
  expect(server.seen).toHaveLength(1);
  gmailHolding({ filename: "a.pdf", mimeType: "application/pdf" }, Buffer.alloc(11));
  await expect(call("gmail__attachments_get", ATTACHMENT)).rejects.toThrow("maxFileBytes");
  expect(server.seen).toHaveLength(1);
});
