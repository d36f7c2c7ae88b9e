import PostalMime from "postal-mime";
import { afterAll, describe, expect, test } from "vitest";
import { loopback } from "../shared/loopback.js";
import { surfaceAt } from "./packs.js";
import { base64url, rawMail } from "./requests/row.js";

const server = await loopback();
afterAll(server.close);
const surface = surfaceAt(server.url);
const call = (tool, input) => surface.resolve(`gmail__${tool}`).call(input);

const headers = (entries) => Object.entries(entries).map(([name, value]) => ({ name, value }));
const part = (mimeType, text, more) => ({ mimeType, body: { data: base64url(text) }, ...more });
const addresses = (list = []) => list.map(({ address }) => address);

function lastSent() {
  const body = JSON.parse(server.seen.at(-1).body);
  return PostalMime.parse(Buffer.from((body.message ?? body).raw, "base64url"));
}

describe("writing", () => {
  const mail = { to: ["ann@example.com"], subject: "Hi", body: "Hi" };

  test.each(["\r\n", "\n", "\r"])("a line break adds no header (%j)", async (lineBreak) => {
    const text = `Hi${lineBreak}Bcc: bo@example.com`;
    await call("messages_send", {
      ...mail,
      subject: text,
      body: text,
      attachments: [{ filename: text, content: "" }],
    });
    const sent = await lastSent();
    expect([sent.bcc, sent.subject]).toEqual([undefined, "Hi Bcc: bo@example.com"]);
    expect(
      Buffer.from(JSON.parse(server.seen.at(-1).body).raw, "base64url")
        .toString()
        .match(/^Bcc:/gm),
    ).toHaveLength(1);
    expect(sent.text).toContain("Bcc: bo@example.com");
  });

  test.each([
    "ann@example.com\r\nBcc: bo@example.com",
    "Ann\nBcc: <bo@example.com>",
    "ann@example.com, bo@example.com",
    "ann@example.com <bo@example.com>",
    "Ann",
    "",
  ])("a recipient that is not one address is refused: %j", async (to) => {
    server.replying();
    await expect(call("messages_send", { ...mail, to: [to] })).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringContaining("one address"),
    });
    expect(server.seen).toEqual([]);
  });

  test.each(["Grüße 日本 🎉", "=?utf-8?Q?not_encoded?=", `${"long ".repeat(60)}end`])(
    "text arrives as it was written: %s",
    async (text) => {
      await call("messages_send", {
        to: ["Lee, Zoë <zoe@example.com>", '"A \\"B\\"" <b@example.com>'],
        subject: text,
        body: `${text}\n.\n`,
        html: `<b>${text}</b>`,
      });
      expect(await lastSent()).toMatchObject({
        to: [
          { name: "Lee, Zoë", address: "zoe@example.com" },
          { name: 'A "B"', address: "b@example.com" },
        ],
        subject: text,
        text: expect.stringContaining(`${text}\n.\n`),
        html: expect.stringContaining(`<b>${text}</b>`),
      });
    },
  );

  test("an attachment keeps its bytes, and one that is not base64 is refused", async () => {
    const bytes = Buffer.from([0, 10, 255, 13]);
    const attaching = (content) =>
      call("messages_send", { ...mail, attachments: [{ filename: "é.pdf", content, encoding: "base64" }] });
    await attaching(bytes.toString("base64"));
    const [{ filename, mimeType, content }] = (await lastSent()).attachments;
    expect([filename, mimeType, Buffer.from(content)]).toEqual(["é.pdf", "application/pdf", bytes]);
    await expect(attaching("plain text!")).rejects.toThrow("not base64");
  });

  test.each(["menu.txt", "menu.csv", "menu.html"])(
    "the text attachment %s names its charset",
    async (filename) => {
      await call("messages_send", { ...mail, attachments: [{ filename, content: "crème" }] });
      const raw = Buffer.from(JSON.parse(server.seen.at(-1).body).raw, "base64url").toString();
      expect(raw).toMatch(/^Content-Type: text\/\w+; charset=utf-8; name=menu/m);
    },
  );

  test("a send that fails is not sent again", async () => {
    server.replying(new Response("", { status: 503 }));
    await expect(call("messages_send", mail)).rejects.toMatchObject({ status: 503 });
    expect(server.seen).toHaveLength(1);
  });

  test.each([
    ["its Reply-To address", [], { "Reply-To": "list@example.com" }, ["list@example.com"]],
    ["the same people, if it is one's own", ["SENT"], {}, ["bo@example.com", "cy@example.com"]],
  ])("a reply goes to %s, under the same subject", async (_, labelIds, more, to) => {
    const given = {
      From: "ann@example.com",
      To: '"Bo, B" <bo@example.com>, cy@example.com',
      Subject: "RE: =?iso-8859-1?Q?caf=E9?=",
      "Message-ID": "<2@x>",
      "In-Reply-To": "<1@x>",
      ...more,
    };
    server.replying({ threadId: "t", labelIds, payload: { headers: headers(given) } });
    await call("messages_reply", { message_id: "m", body: "Yes" });
    const sent = await lastSent();
    expect([addresses(sent.to), sent.cc, sent.subject, sent.references]).toEqual([
      to,
      undefined,
      "RE: café",
      "<1@x> <2@x>",
    ]);
  });

  test("editing a draft's subject keeps its HTML and its inline picture", async () => {
    const raw = rawMail(
      "Content-Type: multipart/related; boundary=b",
      "",
      "--b",
      "Content-Type: text/html",
      "",
      '<img src="cid:logo">',
      "--b",
      "Content-Type: image/png",
      "Content-ID: <logo>",
      "",
      "png",
      "--b--",
    );
    server.replying({ message: { raw } }, { message: {} });
    await call("drafts_update", { draft_id: "d", subject: "New" });
    expect(await lastSent()).toMatchObject({
      subject: "New",
      html: expect.stringContaining("cid:logo"),
      attachments: [{ contentId: "<logo>", related: true }],
    });
  });
});

describe("reading", () => {
  async function textOf(payload, ...more) {
    server.replying({ id: "m", payload }, ...more);
    return (await call("messages_get", { message_id: "m" })).text;
  }

  test("mail that is only HTML is read as text, with its links and table cells", async () => {
    const html =
      '<html><head><title>T</title><style>p{}</style></head><body><h1>Bill</h1><table><tr><td>Tea &amp; cake</td><td>£3</td></tr><tr><td><a href="https://example.com/pay">Pay</a><img src="x"></td></tr></table>';
    expect((await textOf(part("text/html", html))).replace(/ \n/g, "\n")).toBe(
      "Bill\n\nTea & cake £3\nPay [https://example.com/pay]",
    );
  });

  test("HTML that is nested without end gives its first words, and says that it was cut", async () => {
    expect(await textOf(part("text/html", `Hi${"<div>".repeat(200_000)}`))).toMatch(
      /^Hi.*limit of 50,000 HTML tags/s,
    );
  });

  test("plain text is preferred unless it is blank, and text after an attachment is kept", async () => {
    const either = (plain) => ({
      mimeType: "multipart/alternative",
      parts: [part("text/plain", plain), part("text/html", "<p>rich</p>")],
    });
    expect(await textOf(either("plain"))).toBe("plain");
    const parts = [
      either("\r\n"),
      part("text/plain", "file", { filename: "a.txt" }),
      part("text/plain", "after"),
    ];
    expect(await textOf({ mimeType: "multipart/mixed", parts })).toBe("rich\nafter");
  });

  const RECEIPT = "Your order of two vases has shipped, and arrives on Friday. The total was 42 euros.";

  test.for([
    ["Please see the other part.", RECEIPT, RECEIPT],
    [`Open it online: https://shop.example/${"a".repeat(300)}`, RECEIPT, RECEIPT],
    ["This message needs a client that shows HTML.", "Code: 4821", "Code: 4821"],
    [
      "请查看网页版",
      "您订购的两个花瓶已经发货，预计星期五送达。",
      "您订购的两个花瓶已经发货，预计星期五送达。",
    ],
    [`*${RECEIPT}*`, `<a href="https://shop.example/${"a".repeat(300)}">${RECEIPT}</a>`, `*${RECEIPT}*`],
    ["Open the picture in a browser.", '<img src="a.png">', "Open the picture in a browser."],
  ])("a stub gives way to the HTML, and a real plain part does not (%#)", async ([plain, html, text]) => {
    const related = { mimeType: "multipart/related", parts: [part("text/html", html)] };
    expect(
      await textOf({ mimeType: "multipart/alternative", parts: [part("text/plain", plain), related] }),
    ).toBe(text);

    const head = (type) => ["--b", `Content-Type: text/${type}; charset=utf-8`, ""];
    const lines = [...head("plain"), plain, ...head("html"), html, "--b--"];
    server.replying({ raw: rawMail("Content-Type: multipart/alternative; boundary=b", "", ...lines) });
    await call("messages_forward", { message_id: "m", to: ["ann@example.com"] });
    expect((await lastSent()).text.trim().split("\n").at(-1)).toBe(text);
  });

  test("a text that Gmail leaves out of the message is fetched", async () => {
    expect(
      await textOf({ mimeType: "text/plain", body: { attachmentId: "a" } }, { data: base64url("long") }),
    ).toBe("long");
  });

  test.each([
    ["windows-1252", "93636166e99420 80", "“café” €"],
    ["ISO-2022-JP", "1b2442467c4b5c1b2842", "日本"],
    ["koi8-r", "cdc9d2", "мир"],
  ])("mail in %s reads the same whether or not Gmail has recoded it", async (charset, hex, text) => {
    const bytes = Buffer.from(hex.replace(" ", ""), "hex");
    const type = `text/plain; charset="${charset}"`;
    const raw = Buffer.concat([Buffer.from(`Content-Type: ${type}\r\n\r\n`), bytes]).toString("base64url");
    for (const given of [bytes, text]) {
      expect(
        await textOf(part("text/plain", given, { headers: headers({ "Content-Type": type }) }), { raw }),
      ).toBe(text);
    }
  });

  test("a long mail says that it was cut, and its parts join up with no character split", async () => {
    const whole = `a${"🎉".repeat(15_000)}`;
    server.answering(() => ({
      id: "t",
      payload: part("text/plain", whole),
      messages: [{ payload: part("text/plain", whole) }],
    }));
    const first = await call("messages_get", { message_id: "m" });
    const rest = await call("messages_get", { message_id: "m", offset: first.next_offset });
    expect(first).toMatchObject({ next_offset: 19_999, truncated: expect.stringContaining("offset 19999") });
    expect([first.text + rest.text, rest.truncated]).toEqual([whole, undefined]);
    const { items } = await call("threads_get", { thread_id: "t" });
    expect(items[0].truncated).toContain("messages_get with offset 3999");
  });

  test("a search keeps its order, and skips a message that was deleted meanwhile", async () => {
    const ids = Array.from({ length: 12 }, (_, place) => `m${place}`);
    server.answering(({ url }) => {
      const id = url.pathname.split("/").at(-1);
      if (id === "messages") return { messages: ids.map((id) => ({ id })) };
      return id === "m3" ? new Response("", { status: 404 }) : { id };
    });
    const { items } = await call("messages_list", { limit: 12 });
    expect(items.map(({ id }) => id)).toEqual(ids.toSpliced(3, 1));
  });

  test("a wrong part_id is answered with the right ones", async () => {
    server.replying({
      payload: { mimeType: "multipart/mixed", parts: [part("image/png", "x", { partId: "1.2" })] },
    });
    await expect(call("attachments_get", { message_id: "m", part_id: "1" })).rejects.toThrow('must be "1.2"');
  });
});
