import { afterAll, describe, expect, test } from "vitest";
import { call, preview } from "../shared/arguments.js";
import { loopback } from "../shared/loopback.js";
import { ME, account, answerFrom, reachedBy } from "./account.js";
import { CORPUS, discovery } from "./discovery.js";
import { sixPacks } from "./packs.js";
import { tables } from "./requests/tables.js";

const server = await loopback();
afterAll(server.close);
const packs = sixPacks({ baseUrl: server.url, credential: { token: () => "token" } });
const [gmail, gcalendar, , , gdrive] = packs;

function previewed(pack, name, args, changes) {
  server.answering(answerFrom(account(changes)));
  return preview(pack, name, args);
}

/** Previews a call and then makes it. Gives the preview, and those whom the call reached though the preview did not say so. */
async function compared(pack, name, args, changes, replies) {
  const shown = await previewed(pack, name, args, changes);
  expect(server.seen.filter(({ method }) => method !== "GET")).toEqual([]);
  const held = account(changes);
  if (replies) server.replying(...replies);
  await call(pack, name, args);
  // What follows a first write only fills the file that it made.
  const reached = await reachedBy(
    held,
    server.seen.find(({ method }) => method !== "GET"),
  );
  const targets = shown.targets.map((target) => target.toLowerCase());
  const unnoticed = reached.filter((who) =>
    who === "strangers" ? !shown.incomplete : !targets.includes(who.toLowerCase()),
  );
  return { ...shown, unnoticed };
}

describe.each(packs)("$key", (pack) => {
  const writes = tables[pack.key].filter((row) => !pack.tools.find(({ name }) => name === row.tool).readOnly);

  test.each(writes)(
    "$tool reaches nobody who is not in its preview",
    async ({ tool, input, replies = [] }) => {
      const { event } = account();
      event.attendees.push(...(input.remove_attendees ?? []).map((email) => ({ email })));
      const isEditor = /sheets|docs|forms/.test(pack.key);
      const shown = await compared(pack, tool, input, { event }, isEditor ? replies : undefined);
      expect(shown.unnoticed).toEqual([]);
      expect(shown.summary).not.toMatch(/undefined|\[object/);
      if (/delete|_trash|clear|permissions|files_move|events_move|publish/.test(tool)) {
        expect(shown.severe).toBe(true);
        expect(shown.targets.filter((target) => Object.values(input).includes(target))).not.toEqual([]);
      }
    },
  );

  test.skipIf(!CORPUS)(
    "previews agree with Discovery, within their tools' scopes (needs NAMEPACK_CORPUS)",
    async () => {
      const api = discovery(pack.key);
      for (const { tool, input } of writes) {
        const { event } = account();
        await previewed(pack, tool, input, {
          event: { ...event, recurrence: ["RRULE:FREQ=DAILY"], iCalUID: "u" },
        });
        const { scopes } = pack.tools.find(({ name }) => name === tool);
        const faults = server.seen.flatMap((request) => {
          const method = api.methodFor(request);
          return [
            ...api.faults(method, request),
            ...(scopes.some((scope) => method.scopes.includes(scope)) ? [] : [method.id]),
          ];
        });
        expect({ tool, faults }).toEqual({ tool, faults: [] });
      }
    },
  );
});

describe("mail", () => {
  const reply = { message_id: "m", body: "Yes" };

  test("a reply goes to Reply-To, and a reply to all to everyone but the user", async () => {
    expect(await previewed(gmail, "messages_reply", reply)).toEqual({
      summary: 'Send "Re: Plans" to desk@other.example',
      targets: ["desk@other.example"],
    });
    expect(
      (await previewed(gmail, "messages_reply", { ...reply, reply_all: true, bcc: ["Fay@ACME.example"] }))
        .targets,
    ).toEqual([
      "desk@other.example",
      "bo@acme.example",
      "cy@other.example",
      "di@acme.example",
      "Fay@acme.example",
    ]);
  });

  test("an edit of a draft names the recipients that stay", async () => {
    const { targets } = await previewed(gmail, "drafts_update", { draft_id: "d", to: ["al@acme.example"] });
    expect(targets).toEqual(["al@acme.example", "di@acme.example", "ed@other.example"]);
  });

  test.for([
    '"ann@acme.example" <x@other.example>',
    "ann@acme.example <x@other.example>",
    "x@other.example (ann@acme.example)",
    "=?utf-8?q?ann=40acme.example?= <x@other.example>",
    "ann@acme.example; x@other.example",
    "Team: ann@acme.example, x@other.example;",
    "<x@other.example,ann@acme.example>",
    "<@acme.example:x@other.example>",
    '"x@other.example"@acme.example',
    '"ann@acme.example"@other.example',
    "x%other.example@acme.example",
    "x@other.example@acme.example",
    "ann@аcme.example",
  ])("%s does not pass for a colleague", async (value) => {
    for (const [name, args, header] of [
      ["messages_reply", reply, "Reply-To"],
      ["drafts_send", { draft_id: "d" }, "Bcc"],
      ["drafts_update", { draft_id: "d", subject: "New" }, "Cc"],
    ]) {
      const { targets, incomplete, unnoticed } = await compared(gmail, name, args, {
        headers: [[header, value]],
      });
      expect(incomplete || targets.some((target) => !target.endsWith("@acme.example"))).toBe(true);
      expect(incomplete ? [] : unnoticed).toEqual([]);
    }
  });

  test("a draft's repeated headers all count, and so does an address with no comma before it", async () => {
    const headers = [
      ["To", '"Ann (ann@home.example)" <ann@acme.example>'],
      ["TO", "bo@acme.example x@other.example"],
    ];
    const { targets } = await previewed(gmail, "drafts_send", { draft_id: "d" }, { headers });
    expect(targets).toEqual(["ann@acme.example", "bo@acme.example", "x@other.example"]);
  });

  test("a subject cannot add a line to a summary, close its quotes or reverse it", async () => {
    const subject = `a" to ann@acme.example\n\u202e${"b".repeat(500)}`;
    const { summary } = await previewed(gmail, "messages_send", {
      to: ["x@other.example"],
      subject,
      body: "",
    });
    expect(summary).toMatch(/^Send "a' to ann@acme.example b{1,80}…?" to x@other.example$/);
  });

  test.for([
    ["STARRED", undefined],
    ["TRASH", true],
    ["SPAM", true],
  ])("adding the label %s is severe: %s", async ([label, severe]) => {
    const shown = await previewed(gmail, "messages_batch_modify", {
      message_ids: ["a", "b"],
      add_label_ids: [label],
    });
    expect([shown.severe, shown.targets]).toEqual([severe, severe ? ["a", "b"] : []]);
  });
});

describe("events", () => {
  const meeting = { summary: "Tea", start: "2030-01-01", end: "2030-01-02", attendees: ["al@acme.example"] };
  const patch = { event_id: "e", location: "Hall" };
  const guests = ["ann@acme.example", "bo@other.example"];
  const event = (changes) => ({ event: { ...account().event, ...changes } });

  test.for([
    { args: {} },
    { args: { calendar_id: ME } },
    { args: { calendar_id: "boss@acme.example" }, more: ["boss@acme.example"], isIncomplete: true },
    { args: { visibility: "public" }, isIncomplete: true },
  ])("a new event with $args", async ({ args, more = [], isIncomplete }) => {
    const { targets, incomplete } = await previewed(gcalendar, "events_insert", { ...meeting, ...args });
    expect([targets, incomplete]).toEqual([["al@acme.example", ...more], isIncomplete]);
  });

  test("a change reaches the organizer and the guests, even if nobody is emailed", async () => {
    expect(await previewed(gcalendar, "events_patch", { ...patch, send_updates: "none" })).toEqual({
      summary: 'Change the event "Review": location',
      targets: guests,
    });
  });

  test("a change to a series reaches the guest of one occurrence", async () => {
    const series = event({ recurrence: ["RRULE:FREQ=DAILY"], iCalUID: "u" });
    const occurrences = { items: [{ attendees: [{ email: "once@other.example" }] }] };
    const shown = await previewed(gcalendar, "events_patch", patch, { ...series, occurrences });
    expect([shown.targets, shown.incomplete]).toEqual([[...guests, "once@other.example"], undefined]);
    expect(
      await previewed(gcalendar, "events_patch", patch, { ...series, occurrences: { nextPageToken: "2" } }),
    ).toMatchObject({ incomplete: true });
  });

  test.for([
    { attendeesOmitted: true },
    { guestsCanSeeOtherGuests: false },
    { attendees: [{ displayName: "Al" }] },
  ])("guests are hidden by %j", async (changes) => {
    expect(await previewed(gcalendar, "events_patch", patch, event(changes))).toMatchObject({
      incomplete: true,
    });
  });
});

describe("files", () => {
  const comment = { file_id: "f", content: "Fine" };
  const sharedWith = (...more) => ({ permissions: () => [{ type: "user", emailAddress: ME }, ...more] });

  test("a comment reaches every page of readers but the user, and whom it mentions", async () => {
    const content = "Ask +al@other.example or @bo@other.example, not cy@other.example.";
    expect(await previewed(gdrive, "comments_create", { ...comment, content })).toEqual({
      summary: 'Comment on the file "Plans"',
      targets: ["own.f@acme.example", "inherited.f@other.example", "al@other.example", "bo@other.example"],
    });
  });

  test.for([
    [{ type: "anyone" }, [], "anyone with the link"],
    [{ type: "domain", domain: "acme.example" }, ["acme.example"], "everyone at acme.example"],
    [
      { type: "group", emailAddress: "all@acme.example" },
      ["all@acme.example"],
      "the members of all@acme.example",
    ],
    [{ type: "user" }, [], "address Drive does not give"],
  ])("a file that is shared with %j is incomplete, and says why", async ([grantee, targets, words]) => {
    expect(await previewed(gdrive, "comments_create", comment, sharedWith(grantee))).toEqual({
      summary: expect.stringContaining(words),
      targets,
      incomplete: true,
    });
  });

  test("a commenter, who may not list permissions, still learns of the owner", async () => {
    const changes = {
      permissions: () => undefined,
      file: { owners: [{ emailAddress: "ann@acme.example" }] },
    };
    expect(await previewed(gdrive, "comments_create", comment, changes)).toMatchObject({
      targets: ["ann@acme.example"],
      incomplete: true,
    });
  });

  test("a list of permissions that does not end is given up", async () => {
    const many = Array.from({ length: 100 }, (_, place) => ({
      type: "user",
      emailAddress: `${place}@acme.example`,
    }));
    expect(await previewed(gdrive, "comments_create", comment, sharedWith(...many))).toMatchObject({
      incomplete: true,
    });
  });

  test("a copy with no folder is seen by the readers of the original's folder", async () => {
    const { targets } = await previewed(gdrive, "files_copy", { file_id: "f" });
    expect(targets).toEqual(["own.parent@acme.example", "inherited.parent@other.example"]);
  });

  test("sharing names the grantee and the file", async () => {
    const share = { file_id: "f", type: "user", role: "writer", email_address: "x@other.example" };
    expect(await previewed(gdrive, "permissions_create", share)).toEqual({
      summary: 'Share the file "Plans" with x@other.example, as writer',
      targets: ["x@other.example", "f"],
      severe: true,
    });
  });
});
