import {
  createSurface,
  createToolbox,
  definePack,
  defineTool,
  explainSearch,
  scoreSearch,
} from "@namepack/core";
import { describe, expect, test } from "vitest";

const tool = (name, description = "Does it.", more = {}) =>
  defineTool({ name, description, input: {}, execute: () => name, ...more });
const numbered = (count, nameOf, description) =>
  Array.from({ length: count }, (_, n) => tool(nameOf(n), description));
const billing = definePack({
  key: "billing",
  tools: numbered(45, (n) => `invoices_list_${n}`, "Lists overdue invoices."),
});
const mail = definePack({
  key: "mail",
  description: "The office mailbox",
  tools: [tool("send", "Sends it.", { examples: ["write to the landlord"] }), tool("drafts_list", "Drafts.")],
});

async function searcher(source, search = true) {
  const own = (await createToolbox(source, { search, otherwise: "allow" }).open()).resolve("tools__search");
  const ask = async (query) => {
    const { content, structured } = await own.call({ query });
    return { text: content[0].text, ...structured };
  };
  return Object.assign(ask, { description: own.description });
}

test("an answer loads five tools and names the next 20, which select: loads", async () => {
  const ask = await searcher([billing, mail]);
  const { text, tools, more } = await ask("invoices");
  expect([tools.length, new Set([...tools, ...more]).size]).toEqual([5, 25]);
  expect(text.split(/[\s:]+/)).toEqual(expect.arrayContaining(more));
  expect(await ask(`select:${more.join(" ")}`)).toMatchObject({ tools: more, more: [] });
});

test("the model never reads an example", async () => {
  const { text, tools } = await (await searcher(mail))("landlord");
  expect([tools, text.includes("landlord")]).toEqual([["mail__send"], false]);
});

describe("several jobs", () => {
  const surface = createSurface([billing, mail]);
  const found = (query, limit) => surface.search(query, { limit }).map((each) => each.qualifiedName);

  test.each([
    "list overdue invoices\ntransmit or deliver",
    "1. list overdue invoices\r\n2. deliver",
    "List overdue invoices. Then deliver them! Please.",
    "list overdue invoices; deliver",
  ])("each get a share: %j", (query) => {
    expect(found(query, 2).sort()).toEqual(["billing__invoices_list_0", "mail__send"]);
  });

  test("each get a first tool before any gets a second", () => {
    expect(found("send drafts\ninvoices", 2)).toContain("billing__invoices_list_0");
  });

  test("are not cut at an abbreviation", async () => {
    const query = "overdue invoices of Dr. Send, e.g. list";
    expect((await explainSearch(surface, query))[0].job).toBe(query);
  });

  test("keep their own +terms, and share those that stand alone", () => {
    expect(found("+mail list\n+billing list", 2).sort()).toEqual([
      "billing__invoices_list_0",
      "mail__drafts_list",
    ]);
    for (const query of ["+mail\nlist\nsend", "+mail list. Send."])
      expect(found(query).sort()).toEqual(["mail__drafts_list", "mail__send"]);
  });

  test("are all searched, however many", () => {
    expect(found(`${"invoices\n".repeat(40)}landlord`)).toContain("mail__send");
  });
});

describe("the table of contents", () => {
  test("leads to each of 70 packs from a short description", async () => {
    const keys = Array.from({ length: 70 }, (_, n) => `a_long_server_name_${n}`);
    const ask = await searcher(
      keys.map((key) => definePack({ key, description: "Words. ".repeat(99), tools: [tool("go")] })),
    );
    expect(ask.description).toMatch(/and \d+ more that the query "list:" shows/);
    const { text, tools } = await ask("list:");
    expect([text.match(/^\w+(?= \(1: Words)/gm), tools]).toEqual([keys, []]);
  });

  const words = (n) => `${String.fromCharCode(97 + (n % 26))}x${n}`;
  test.each([
    ["a small pack", mail.tools.map(({ name }) => name)],
    [
      "groups",
      [
        ...Array.from({ length: 90 }, (_, n) => `${["issues", "issue", "pulls"][n % 3]}_do${n}`),
        "issues",
        "ping",
      ],
    ],
    ["one first word", Array.from({ length: 60 }, (_, n) => `API-${n % 2 ? "getUser" : "putUser"}${n}`)],
    [
      "a large group with too many parts",
      [...Array.from({ length: 900 }, (_, n) => `get_${words(n >> 1)}_${n}`), "get"],
    ],
    ["names of the same words", Array.from({ length: 42 }, (_, n) => `a${"_".repeat(n + 1)}b`)],
  ])("leads to every tool of %s, in short answers", async (_, names) => {
    const ask = await searcher(definePack({ key: "k", tools: names.map((name) => tool(name)) }));
    const seen = [];
    const paths = ["k"];
    for (const path of paths) {
      const { text, more } = await ask(`list:${path}`);
      expect(text.length).toBeLessThan(3_000);
      seen.push(...more);
      paths.push(...(text.match(/[\w*]+(?= \(\d+\))/g) ?? []).map((group) => `k__${group}`));
      expect(paths.length).toBeLessThan(60);
    }
    expect(seen.sort()).toEqual(names.map((name) => `k__${name}`).sort());
  });

  test("takes a group however it is written, and answers a wrong one with the right ones", async () => {
    const ask = await searcher([billing, mail]);
    for (const path of ["mail__drafts", " Mail/drafts", "mail drafts", "mail__drafts_*", "mail__dra*"])
      expect((await ask(`list:${path}`)).more).toEqual(["mail__drafts_list"]);
    expect((await ask("list:mail__labels")).text).toMatch(/no group "labels".*mail__send/s);
    expect((await ask("list:biling")).text).toContain("Did you mean list:billing?");
  });

  test("shows nothing that the policy hides", async () => {
    const toolbox = createToolbox([billing, mail], {
      search: true,
      policy: { "billing__*": "deny", mail__send: "deny" },
    });
    const search = (await toolbox.open()).resolve("tools__search");
    for (const query of ["list:", "list:mail", "list drafts"])
      expect(JSON.stringify(await search.call({ query }))).not.toMatch(/billing|send/);
  });
});

test("a pack that is unavailable is named wherever its tools might have been", async () => {
  const down = Object.freeze({ ...definePack({ key: "crm", tools: [] }), unavailable: "its server is down" });
  const ask = await searcher(() => [mail, down]);
  expect(ask.description).toContain("crm (unavailable)");
  for (const query of ["contacts", "send", "+crm contacts", "select:crm__find", "list:", "list:crm"]) {
    const { text } = await ask(query);
    expect(text).toContain("Pack crm is unavailable just now: its server is down");
    expect(text).not.toMatch(/No pack is called|no tool is named/);
  }
  expect((await ask("+mail send")).text).not.toContain("crm");
});

test("a pack is indexed once, whatever else each user has", async () => {
  let reads = 0;
  const examples = [{ toString: () => `${++reads} parcel` }];
  const shared = definePack({ key: "post", tools: [tool("ship", "Ships.", { examples })] });
  const own = (key) => definePack({ key, tools: [tool("parcel")] });
  const toolbox = createToolbox(({ context }) => [shared, own(context)], {
    search: true,
    otherwise: "allow",
  });
  for (const key of ["ann", "bob", "cy"]) {
    const { structured } = await (await toolbox.open({ context: key }))
      .resolve("tools__search")
      .call({ query: "parcel" });
    expect(structured.tools).toEqual([`${key}__parcel`, "post__ship"]);
  }
  expect(reads).toBe(1);
});

describe("explainSearch", () => {
  test("gives the search's own order, and the words behind it", async () => {
    const query = "deliver landlord unicorn invoice";
    const explained = await explainSearch([billing, mail], query);
    expect(explained.map(({ name }) => name)).toEqual((await (await searcher([billing, mail]))(query)).tools);
    expect(explained[0]).toMatchObject({
      name: "mail__send",
      rank: 1,
      status: "loaded",
      matches: [
        { asked: "deliver", found: "send", how: "synonym", fields: ["name", "lead"] },
        { asked: "landlord", found: "landlord", how: "word", fields: ["examples"] },
      ],
      unmatched: ["unicorn", "invoice"],
    });
    expect(explained[0].score).toBeGreaterThan(explained[1].score);
  });

  test("explains any tool, wherever it ranks", async () => {
    const tools = ["billing__invoices_list_24", "billing__invoices_list_25", "mail__send"];
    const explained = await explainSearch([billing, mail], "+billing invoices", { tools });
    expect(explained.map(({ rank, status, prior }) => [rank, status, prior > 0])).toEqual([
      [25, "named", true],
      [26, "missed", true],
      [undefined, "missed", false],
    ]);
    await expect(explainSearch(mail, "send", { tools: ["mail__sent"] })).rejects.toThrow(
      "Did you mean mail__send?",
    );
  });

  test("tells what a reranker did, and fails where a search would do without it", async () => {
    const [first] = await explainSearch(billing, "invoices", { rank: (_, tools) => tools.toReversed() });
    expect(first).toMatchObject({ rank: 1, rankByWords: 25 });
    const rank = () => Promise.reject(new Error("503"));
    await expect(explainSearch(billing, "invoices", { rank })).rejects.toThrow("503");
  });
});

describe("scoreSearch", () => {
  test("averages over queries, and lists the misses", async () => {
    const open = await createToolbox([billing, mail], { otherwise: "allow" }).open();
    const score = await scoreSearch(open, [
      { query: "landlord", tools: [["mail__drafts_list", "mail__send"]] },
      { query: "invoices", tools: ["billing__invoices_list_9", "mail__send"] },
    ]);
    expect(score).toEqual({
      loaded: 0.5,
      named: 0.75,
      misses: [
        { query: "invoices", tool: "billing__invoices_list_9", rank: 10 },
        { query: "invoices", tool: "mail__send", rank: undefined },
      ],
    });
  });

  test.each([
    [[], "no queries"],
    [[{ query: "send", tools: ["mail__sent"] }], /Query 1, "send": no tool is named mail__sent/],
    [[{ query: "send", tools: [] }], "needs `tools`"],
    [[null], "needs a `query`"],
    [[{ query: "?", tools: ["mail__send"] }], /Query 1.*no words/],
  ])("refuses %j", (cases, message) => expect(scoreSearch(mail, cases)).rejects.toThrow(message));
});
