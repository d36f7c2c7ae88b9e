import { afterAll, describe, expect, test } from "vitest";
import { loopback } from "../shared/loopback.js";
import { surfaceAt } from "./packs.js";

const server = await loopback();
afterAll(server.close);
const surface = surfaceAt(server.url);
const call = (name, input) => surface.resolve(name).call(input);

const titles = ["Hidden", "First", "Q1", "Ann's: a!b", "Jan"];
const book = {
  sheets: titles.map((title, sheetId) => ({ properties: { sheetId, title, hidden: sheetId === 0 } })),
};
const spreadsheet_id = "s";

describe("Drive", () => {
  test.each([
    ["Ann's", String.raw`'Ann\'s'`],
    ["x' or name != '", String.raw`'x\' or name != \''`],
    ["ends\\", String.raw`'ends\\'`],
    [String.raw`\' or '`, String.raw`'\\\' or \''`],
  ])("a quote cannot change a query: %s", async (text, literal) => {
    const fields = ["name", "name_contains", "text_contains", "mime_type", "folder_id", "owner"];
    await call("gdrive__files_list", Object.fromEntries(fields.map((field) => [field, text])));
    expect(server.seen.at(-1).url.searchParams.get("q").split(literal).join("?")).toBe(
      "name = ? and name contains ? and fullText contains ? and mimeType = ? and ? in parents and ? in owners and trashed = false",
    );
  });

  test.each(["utf8", "utf16le"])(
    "a %s file with a byte-order mark reads like a clean one",
    async (encoding) => {
      server.replying({ mimeType: "text/csv" }, new Response(Buffer.from("\ufeffcafé,1", encoding)));
      expect(await call("gdrive__files_download", { file_id: "f" })).toMatchObject({ text: "café,1" });
    },
  );

  test.each([
    ["image/png", { type: "image", mimeType: "image/png", data: "AP8=" }],
    [
      "application/pdf",
      { type: "resource", resource: { uri: "gdrive:f", mimeType: "application/pdf", blob: "AP8=" } },
    ],
  ])("a file of type %s keeps its bytes, and is not spelled out as text", async (mimeType, part) => {
    server.replying({ mimeType }, new Response(Buffer.from([0, 255])));
    expect((await call("gdrive__files_download", { file_id: "f" })).content[1]).toEqual(part);
  });
});

describe("Sheets", () => {
  test.each([
    ["values_update", { range: "A1", values: [["=1+1"]] }],
    ["values_append", { range: "A1", values: [["=1+1"]] }],
    ["values_batch_update", { data: [{ range: "A1", values: [["=1+1"]] }] }],
  ])(
    "%s writes a cell that starts with = as text, unless the call asks for formulas",
    async (tool, input) => {
      server.replying();
      for (const formulas of [undefined, true])
        await call(`gsheets__${tool}`, { spreadsheet_id, ...input, formulas });
      const modes = server.seen.map(
        ({ url, body }) => url.searchParams.get("valueInputOption") ?? JSON.parse(body).valueInputOption,
      );
      expect(modes).toEqual(["RAW", "USER_ENTERED"]);
    },
  );

  test.each([
    ["Q1", [1, 0, 1, 16, 17]],
    ["'Q1'", [2]],
    ["Jan", [4]],
    ["q1!$B$2:aa10", [2, 1, 10, 1, 27]],
    ["Jan!C5:A2", [4, 1, 5, 0, 3]],
    ["Jan!A2:C", [4, 1, undefined, 0, 3]],
    ["Jan!$2:$3", [4, 1, 3]],
    ["'Ann''s: a!b'!B:B", [3, undefined, undefined, 1, 2]],
    ["'Ann''s: a!b'", [3]],
  ])(
    "the range %s is the cells that Sheets would take it for",
    async (range, [sheetId, startRowIndex, endRowIndex, startColumnIndex, endColumnIndex]) => {
      server.replying(book);
      await call("gsheets__cells_merge", { spreadsheet_id, range });
      expect(JSON.parse(server.seen[1].body).requests[0].mergeCells.range).toEqual({
        sheetId,
        startRowIndex,
        endRowIndex,
        startColumnIndex,
        endColumnIndex,
      });
    },
  );

  test("a long range is cut between rows, and gives the range of the rest", async () => {
    server.replying({ range: "'A1!B2'!C5:D900", values: [["one"], ["two"], ["three"]] });
    expect(await call("gsheets__values_get", { spreadsheet_id, range: "x", max_chars: 15 })).toMatchObject({
      values: [["one"], ["two"]],
      truncated: expect.stringContaining("2 of 3 rows"),
      next_range: "'A1!B2'!C7:D900",
    });
  });
});

test.each([
  ["gdocs__documents_create", { title: "T", text: "x" }, { documentId: "new1" }],
  ["gforms__forms_create", { title: "T", description: "x" }, { formId: "new1" }],
])("if %s fails half way, it says what was created", async (name, input, created) => {
  server.replying(created, new Response("", { status: 400 }));
  await expect(call(name, input)).rejects.toThrow("new1 was created");
});

test.each([
  ["gcalendar__events_list", {}],
  ["gmail__messages_get", { message_id: "m" }],
  ["gdrive__files_download", { file_id: "f" }],
  ["gsheets__values_clear", { spreadsheet_id, range: "A1" }],
])("%s takes a proxy's page under a 200 for a failure, and not for an empty result", async (name, input) => {
  server.replying(
    new Response("<html>Sign in to the network</html>", { headers: { "content-type": "text/html" } }),
  );
  await expect(call(name, input)).rejects.toMatchObject({
    code: "failed",
    message: expect.stringContaining("not JSON"),
  });
});

const event = { summary: "S", start: "2030-01-31T09:00:00Z", end: "2030-01-31T10:00:00Z" };
const SHEET_TYPE = "application/vnd.google-apps.spreadsheet";

test.each([
  ["gcalendar__events_insert", { ...event, start: "2030-01-31T09:00:00" }, "time_zone"],
  ["gcalendar__events_insert", { ...event, start: "2030-02-30" }, "must be a date"],
  ["gcalendar__events_insert", { ...event, start: "2030-01-31" }, "both be dates"],
  ["gcalendar__events_insert", { ...event, start: "2030-01-31", end: "2030-01-31" }, "exclusive"],
  ["gcalendar__events_insert", { ...event, attendees: ["Ann"] }, "one email address"],
  ["gcalendar__events_insert", { ...event, timezone: "UTC" }, "timezone"],
  ["gcalendar__events_list", { time_min: "tomorrow" }, "offset"],
  ["gcalendar__events_patch", { event_id: "e", time_zone: "UTC" }, "start and end"],
  ["gcalendar__events_patch", { event_id: "e", remove_attendees: ["bo@example.com"] }, "not a guest"],
  ["gcalendar__events_respond", { event_id: "e", response: "accepted" }, "not a guest"],
  ["gcalendar__events_delete", { event_id: ".." }, "event_id"],
  ["gsheets__cells_find_replace", { spreadsheet_id, find: "a", replacement: "=1+1" }, "formula"],
  ["gsheets__cells_merge", { spreadsheet_id, range: "Feb!A1:B2" }, '"Q1"', book],
  ["gsheets__cells_merge", { spreadsheet_id, range: "Jan!" }, "not a range"],
  ["gsheets__cells_merge", { spreadsheet_id, range: "Jan!A0:B2" }, "not a range"],
  ["gsheets__dimensions_delete", { spreadsheet_id, range: "Jan" }, "whole rows"],
  ["gsheets__dimensions_delete", { spreadsheet_id, range: "Jan!A1:B2" }, "whole rows"],
  ["gsheets__cells_format", { spreadsheet_id, range: "A1" }, "nothing to change"],
  [
    "gdocs__documents_get",
    { document_id: "d", tab_id: "x" },
    '"t.0"',
    { tabs: [{ tabProperties: { tabId: "t.0" } }] },
  ],
  ["gdocs__documents_get", { document_id: "d", offset: 5 }, "past the end"],
  ["gdrive__files_create", { name: "a", content: "", mime_type: "text/plain\r\nx: y" }, "mime_type"],
  ["gdrive__files_create", { name: "a", content: "=1+1", mime_type: SHEET_TYPE }, "Google's own"],
  [
    "gdrive__files_update_content",
    { file_id: "f", content: "=1+1" },
    "Google's own",
    { mimeType: SHEET_TYPE },
  ],
  [
    "gdrive__files_create",
    { name: "a", content: "=1+1", mime_type: "text/csv", as_document: true },
    "Markdown",
  ],
  [
    "gdrive__files_update_content",
    { file_id: "f", content: "x" },
    "not text",
    { mimeType: "application/pdf" },
  ],
  ["gdrive__files_update_content", { file_id: "f", content: "x" }, "not text", { mimeType: "image/png" }],
  ["gdrive__files_download", { file_id: "f" }, "f2", { shortcutDetails: { targetId: "f2" } }],
  ["gdrive__files_list", { text_contains: "a", order_by: "name" }, "relevance"],
  [
    "gdrive__permissions_create",
    { file_id: "f", type: "anyone", role: "reader", email_address: "ann@example.com" },
    "no other type",
  ],
  ["gforms__forms_create", { title: "T", items: [{ kind: "radio", title: "Q" }] }, "options"],
  ["gforms__forms_batch_update", { form_id: "f", edits: [{ type: "delete_item", item_id: "x" }] }, "no item"],
])("%s refuses %j with the cause, and changes nothing", async (name, input, cause, reply = {}) => {
  server.replying(reply);
  await expect(call(name, input)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining(cause),
  });
  expect(server.seen.filter(({ method }) => method !== "GET")).toEqual([]);
});
