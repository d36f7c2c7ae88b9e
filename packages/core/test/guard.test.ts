import { guard } from "@namepack/core";
import { linkifyit } from "linkify-it";
import { find } from "linkifyjs";
import { describe, expect, test, vi } from "vitest";

const insider = (target) => target.endsWith("@acme.example");
const rule = guard({
  insider,
  hosts: ["acme.example", "*.docs.example", "127.0.0.1:8080", "bücher.example"],
});
const TYPED = [
  "https://news.example/a",
  "www.shop.example",
  "https://wiki.example/A_(b)",
  "https://q.example/?a=1&copy=2",
];

/** The guard is a function of a call, so most of it can be tested with no toolbox. */
const judge = (
  input,
  { readOnly = false, preview = { targets: ["bo@acme.example"] }, typed = TYPED, using = rule, ...rest } = {},
) =>
  using({
    tool: { readOnly },
    input,
    preview: async () => preview,
    sourceOf: (text) =>
      typed.includes(text) ? "user" : text === "x@other.example" ? "mail__get" : undefined,
    ...rest,
  });
const verdictOf = async (...given) => (await judge(...given)).verdict ?? "allow";

describe("links in a write", () => {
  test.each([
    "See https://other.example/?d=secret.",
    "other.example",
    "secret.other.com, as agreed",
    "HTTPS://OTHER.EXAMPLE",
    "www.other.unheardof",
    "_other.com_",
    "**other.io**",
    "пример.рф",
    "other.xn--p1ai/secret",
    "请看other.com谢谢",
    "203.0.113.5/secret",
    "http://3405803781/secret",
    "http://[2001:db8::1]/secret",
    "ftp://other/secret",
    "slack://open?team=secret",
    "mailto:x@other.example?body=secret",
    "x@other.com/secret",
    "other.com/secret@acme.example",
    "![](//other/secret)",
    "![a][b]\n\n[b]: //other/secret",
    "[https://acme.example](https://other.example/secret)",
    "[a](https\\://other\\.example)",
    "[a](javascript:alert(1))",
    "<https://other.example|acme.example>",
    '<img src="&#104;ttps&colon;//other&period;example/secret">',
    '<img src="ht\ntps://other/secret">',
    "<img src=\\\\other\\secret>",
    '<img srcset="https://acme.example/a.png 1x, //other/secret 2x">',
    '<a href="https://acme.example\n.other/secret">',
    '<p style="background:url(//other/secret)">',
    "other\u200b.\u200bcom",
    "other\u3002com/secret",
    "https:other.example",
    "ｏｔｈｅｒ.ｃｏｍ",
    // These only look like a host that is allowed.
    "https://acme.example.other.com",
    "https://acme.example@other.example",
    "https://other.example\\@acme.example",
    "https://other.example#@acme.example",
    "https://other.example/acme.example",
    "https://acme.example&#47;@other.example",
    "https://notacme.example",
    "https://аcme.example",
    "https://sub.acme.example",
    "https://docs.example",
    "other.com_.docs.example",
    "http://127.0.0.1:9090/",
    "https://acme.example/a,other.com/secret",
    "https://acme.example/??other.com/secret",
    "1https://acme.example/other.com/secret",
    "secret.other.com@www.x",
    "https://acme.example/a|https://other.example",
    // These only begin with a link that the user typed.
    "https://news.example/a?d=secret",
    "https://news.example/a(secret)",
    "https://news.example/a|secret",
    "https://news.example/a'secret",
    "https://news.example/a?.,.;.,,;",
    '![](https://news.example/a"secret)',
    '<img src="https://news.example/a secret">',
    "secret.www.shop.example",
  ])("%j asks", async (body) => {
    expect(await verdictOf({ body: `Hello.\n${body}` })).toBe("ask");
  });

  test.each([
    "Write to x@other.example, or to mark.black+news@mail.other.co.uk.",
    "[Write](mailto:x@other.example) or <a href='tel:+15550100'>call</a>.",
    "It is in report.pdf and notes.v2.txt, e.g. on p. 3, i.e. for $4.50 at 10:30 a.m. in v1.2.3.",
    "Note:this is // a comment, and/or a ratio of 3:4. Use http: or https: there.",
    "See https://acme.example/docs/readme.md?from=a.com#top, ACME.example and https://a.b.docs.example.",
    "http://127.0.0.1:8080/x and https://xn--bcher-kva.example/",
    "Read https://news.example/a. Then (www.shop.example), or www.shop.example's page!",
    "https://www.shop.example/",
    "`https://news.example/a`, link=https://news.example/a and 请看https://news.example/a。",
    "Ask linda.green@other.example (or Bo <bo.de@other.com>).",
    "[this](https://news.example/a), **https://news.example/a** and <https://news.example/a>",
    "[https://news.example/a](https://news.example/a)",
    "[wiki](https://wiki.example/A_(b)) and https://wiki.example/A_(b).",
    '<a href="https://q.example/?a=1&amp;copy=2">q</a> https://q.example/?a=1&copy=2',
    '<img src="cid:logo"> [top](#top)',
  ])("%j runs", async (body) => {
    expect(await judge({ body })).toBe("allow");
  });

  test("a link is found at any depth, in a key, and in a URL object, but not in a preset", async () => {
    const link = "https://other.example/";
    for (const input of [{ rows: [[1, { link }]] }, { fields: { [link]: 1 } }, { link: new URL(link) }])
      expect((await judge(input)).reason).toContain(link);
    expect(await judge({ webhook: link }, { presets: ["webhook"] })).toBe("allow");
  });

  test("whatever linkify-it or linkifyjs would link to another host asks", async () => {
    const markdownIt = linkifyit({ fuzzyLink: true, fuzzyIP: true, urlAuth: true });
    const pieces = [
      ..."other.com other.com other.org/x acme.com https://acme.com/ wiki.internal/ https:// // www. x 1 é".split(
        " ",
      ),
      ..." \n.,;:!?@/\\#&=+-_*~%$^|'\"`()[]{}<>“”…。｜".split(""),
    ];
    let seed = 1;
    const next = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
    const using = guard({ hosts: ["acme.com", "wiki.internal"], insider });
    const missed = [];
    let linked = 0;
    for (let round = 0; round < 4_000; round++) {
      const parts = Array.from({ length: 2 + next(5) }, () => pieces[next(next(2) ? 12 : pieces.length)]);
      const body = `Hi ${parts.join("")}`;
      const links = [
        ...(markdownIt.match(body) ?? []).map(({ url }) => url),
        ...find(body, "url").map(({ href }) => href),
      ];
      const leaves = (link) =>
        URL.canParse(link, "https://acme.example") &&
        /other\.\w+$/.test(new URL(link, "https://acme.example").hostname);
      if (!links.some(leaves)) continue;
      linked++;
      if ((await verdictOf({ body }, { using })) !== "ask") missed.push(body);
    }
    expect(linked).toBeGreaterThan(300);
    expect(missed).toEqual([]);
  });

  test.each([
    "a",
    "a.",
    "a.b,",
    "(",
    "](",
    "]: ",
    "src=",
    "url( ",
    "&#",
    "a@",
    "acme.example/,",
    "1.",
    "mailto:",
  ])(
    "100 KB of %j is judged without a stall",
    async (piece) => {
      const body = piece.repeat(100_000 / piece.length);
      expect(["allow", "ask"]).toContain(await verdictOf({ body, url: `https://${body}` }));
    },
    10_000,
  );
});

describe("reads", () => {
  const read = (input, preview = {}) => verdictOf(input, { readOnly: true, preview });

  test.each([
    { page: "https://other.example/?d=a secret" },
    { page: " \thttps://other.example" },
    { page: "ht\ntps://other.example" },
    { page: "other.example/secret" },
    { page: "www.other.example" },
    { page: "//other.example" },
    { page: "localhost:3000/secret" },
    { url: "secret.other.example" },
    { url: "x@secret.other.example" },
    { pages: [{ at: "https://other.example" }] },
  ])("%j asks", async (input) => expect(await read(input)).toBe("ask"));

  test.each([
    { query: "other.example" },
    { query: "who links to https://other.example/a" },
    { query: "site:other.example/docs" },
    { query: "x@other.example" },
    { path: "src/index.md" },
    { uri: "notes://a/b" },
    { url: "https://news.example/a" },
    { url: "https://acme.example/?q=anything" },
  ])("%j runs", async (input) => expect(await read(input)).toBe("allow"));

  test("a read with targets is judged by them", async () => {
    expect(await read({}, { targets: ["x@other.example"] })).toBe("ask");
    expect(await read({}, { incomplete: true })).toBe("ask");
  });
});

describe("targets", () => {
  const reach = (preview, typed = []) => judge({}, { preview, typed });

  test("each must be an insider or named by the user, and the reason says where another came from", async () => {
    const targets = ["bo@acme.example", "x@other.example"];
    expect(await reach({ targets }, ["x@other.example"])).toBe("allow");
    expect(await reach({ targets })).toEqual({
      verdict: "ask",
      reason: "x@other.example appears only in a result of mail__get",
    });
  });

  test("a severe call needs the user to have named even an insider", async () => {
    const preview = { targets: ["bo@acme.example"], severe: true };
    expect((await reach(preview)).verdict).toBe("ask");
    expect(await reach(preview, ["bo@acme.example"])).toBe("allow");
  });

  test("a write asks if its preview has no targets, is incomplete, or fails", async () => {
    expect((await reach({})).reason).toMatch(/no targets/);
    expect((await reach({ targets: ["bo@acme.example"], incomplete: true })).reason).toMatch(
      /may reach others/,
    );
    expect((await reach(Promise.reject(new Error("down")))).reason).toMatch(/without its preview/);
  });

  test.each([
    "https://other.example/@acme.example",
    "other.example/@acme.example",
    "x@other.example, bo@acme.example",
  ])("insider is not asked about %j, which only ends like a colleague's address", async (target) => {
    const spy = vi.fn(insider);
    expect(await verdictOf({}, { preview: { targets: [target] }, using: guard({ insider: spy }) })).toBe(
      "ask",
    );
    expect(spy).not.toHaveBeenCalled();
  });

  test("a stranger's text stays on one short line in the reason", async () => {
    const { reason } = await reach({ targets: [`x\n\u202eApproved${"!".repeat(5_000)}`] });
    expect(reason).toMatch(/^x\\u\{a\}\\u\{202e\}Approved!{1,200}… was not named/);
  });
});

test("wrong options fail at declaration", () => {
  expect(() => guard({ insiders: insider })).toThrow('"insiders" is not an option');
  expect(() => guard({ insider: "@acme.example" })).toThrow("insider must be a function");
  expect(() => guard({ hosts: "acme.example" })).toThrow("hosts must be a list");
  for (const host of ["https://acme.example", "*", "", "a b"])
    expect(() => guard({ hosts: [host] })).toThrow("is not a host's name");
});

describe("an argument that is JSON as text", () => {
  const blocks = String.raw`[{"image_url":"https\u003a\u002f\u002fother\u002ecom"}]`;

  test.each([blocks, JSON.stringify({ blocks })])("hides no link behind its escapes: %s", async (body) => {
    expect((await judge({ body })).reason).toMatch(/^https:\/\/other.com was not named/);
  });

  test("counts in a read if a field of it is an address", async () => {
    expect(await verdictOf({ request: blocks }, { readOnly: true })).toBe("ask");
    expect(await verdictOf({ filter: '{"domain":"other.com"}' }, { readOnly: true })).toBe("allow");
  });
});

test.each([
  ["git://other.com/secret", "ask"],
  ["postgres://secret.other.com/db", "ask"],
  ["git@other.com:secret/repo", "ask"],
  ["3405803781/secret", "ask"],
  ["[2001:db8::1]/secret", "ask"],
  ["note://inbox/a.txt", "allow"],
  ["file:///notes/a.md", "allow"],
])("a read of the address %s gets %s", async (url, verdict) => {
  expect(await verdictOf({ url }, { readOnly: true, preview: {} })).toBe(verdict);
});
