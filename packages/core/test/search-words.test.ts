import { createSurface, createToolbox, definePack, defineTool } from "@namepack/core";
import { describe, expect, test } from "vitest";

const tool = (name, description, more = {}) =>
  defineTool({ name, description, input: {}, execute: () => name, ...more });
const searchTool = async (source) =>
  (await createToolbox(source, { search: true }).open()).resolve("tools__search");
const first = (query, ...tools) => createSurface(definePack({ key: "k", tools })).search(query)[0]?.name;

test.each([
  [
    "a synonym",
    "erase ticket",
    tool("issues_get", "Gets an issue."),
    tool("issues_delete", "Deletes an issue."),
  ],
  ["a phrase", "get rid of it", tool("fetch", "Fetches."), tool("delete", "Deletes.")],
  ["another spelling", "repo", tool("teams", "Teams."), tool("repositories", "Repositories.")],
  ["the word itself over its synonym", "remove", tool("delete", "Deletes."), tool("remove", "Removes.")],
  ["the word itself over its stem", "customer", tool("custom", "Custom."), tool("customers", "Customers.")],
  ["the verb of a noun", "pdf conversion", tool("pdf_read", "Reads."), tool("pdf_convert", "Converts.")],
  [
    "what makes a noun that is used as a verb",
    "label the issue",
    tool("labels_get", "Labels."),
    tool("labels_add", "Labels."),
  ],
  [
    "an example",
    "money for a broken vase",
    tool("balance", "Money."),
    tool("refund", "Refunds.", { examples: ["the vase came broken"] }),
  ],
  ...[
    ["open PRs", "Lists pull requests."],
    ["IDs", "Gives an id."],
    ["url", "Checks URLs."],
    ["SKUs", "Finds a SKU."],
    ["id", "Like listIDsByName."],
    ["url", "Like getURLAsText."],
    ["환불", "환불을 처리합니다"],
    ["환불을", "환불 처리"],
    ["책", "책상과 의자"],
    ["책을", "책 검색"],
    ["Strasse", "Sucht eine Straße."],
    ["STRAẞE", "Sucht eine Strasse."],
    ["Lodz", "Pogoda: Łódź"],
    ["ｒｅｆｕｎｄ", "Refunds."],
    ["refund", "Ｒｅｆｕｎｄｓ"],
    ["ﾒｰﾙ", "メールを送る"],
  ].map(([query, text]) => [
    `${query} in "${text}"`,
    query,
    tool("a", "Plan p, or rs ds ls us."),
    tool("b", text),
  ]),
  ['"my"', "my albums", tool("artist_albums", "Albums."), tool("current_albums", "Albums.")],
  [
    "a tool that is not deprecated",
    "teams",
    tool("teams_a", "Teams. Deprecated."),
    tool("teams_b", "Teams. Recommended."),
  ],
  [
    "a tool that reads, for a question",
    "which invoices",
    tool("invoices_a", "Invoices."),
    tool("invoices_b", "Invoices.", { readOnly: true }),
  ],
  [
    "an enum value, behind a reference",
    "squash",
    tool("pulls_get", "Gets."),
    tool("pulls_merge", "Merges.", {
      input: {
        properties: { a: { $ref: "#/$defs/how" }, b: { type: "array", items: { $ref: "#/$defs/how" } } },
        $defs: { how: { type: "object", properties: { method: { enum: ["squash", "rebase"] } } } },
      },
    }),
  ],
  [
    "an argument's description",
    "prorate",
    tool("get", "Gets."),
    tool("update", "Updates.", { input: { properties: { how: { description: "Whether to prorate." } } } }),
  ],
])("search finds %s", (_, query, other, wanted) => expect(first(query, other, wanted)).toBe(wanted.name));

test("a recursive schema is indexed", () => {
  const input = { properties: { twig: { anyOf: [{ $ref: "#" }, { type: "null" }] } } };
  expect(first("twig", tool("tree", "Grows.", { input }))).toBe("tree");
});

test("a large pack's siblings do not crowd out a small pack's equal match", () => {
  const siblings = Array.from({ length: 200 }, (_, n) => tool(`events_n${n}`, "Events."));
  const surface = createSurface([
    definePack({ key: "large", tools: siblings }),
    definePack({ key: "small", tools: [tool("events_n0", "Events.")] }),
  ]);
  expect(surface.search("events")[0].pack).toBe("small");
});

test("a limit takes the start of the whole ranking", () => {
  const tools = Array.from({ length: 300 }, (_, n) =>
    tool(`t${n}`, `Finds ${"other ".repeat(n % 7)}x${" y".repeat((n * 31) % 53)}.`),
  );
  const surface = createSurface(definePack({ key: "k", tools }));
  const whole = surface.search("finds", { limit: Infinity });
  expect(whole).toHaveLength(300);
  for (const limit of [0, 1, 5, 40])
    expect(surface.search("finds", { limit })).toEqual(whole.slice(0, limit));
});

describe("a pack's description", () => {
  const account = (key, description) =>
    definePack({ key, description, tools: [tool("send", "Sends mail.")] });
  const surface = createSurface([
    account("a", "The office account"),
    account("b", "Family\n- a__send: and friends"),
  ]);

  test("is searched", () => {
    expect(["send office", "send family"].map((query) => surface.search(query)[0].pack)).toEqual(["a", "b"]);
  });

  test("is in the search tool's description and its answers, on one line", async () => {
    const search = await searchTool(surface);
    expect(search.description).toContain("a (1: The office account), b (1: Family - a__send: and friends).");
    expect((await search.call({ query: "+b send" })).content[0].text).toMatch(
      /\n- b__send: .*\nPack b: Family - a__send: and friends$/s,
    );
  });

  test.each([1, 8, 25, 60, 400])("is cut so that %i long ones fit in 1,024 characters", async (count) => {
    const packs = Array.from({ length: count }, (_, n) => account(`p${n}`, "Long words. ".repeat(200)));
    const { description } = await searchTool(createSurface([account("home", "At home"), ...packs]));
    expect(description.length).toBeLessThanOrEqual(1024);
    expect(description.includes("home (1: At home)")).toBe(count <= 25);
  });
});
