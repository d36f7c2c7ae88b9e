import { assignPackKeys, definePack, qualify } from "@namepack/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { issuesOf } from "./declare.js";

const FIRST = "a3d717fb-548e-4a91-b750-dcb24918cf99";
const SECOND = "0C9E44D1-77aa-4c1e-9d55-1b2f6a3c8e70";
const keyOf = (name) => assignPackKeys([{ id: FIRST, name }])[FIRST];

describe("a newcomer's key", () => {
  test.each([
    ["Context7", "context7"],
    ["GitHub", "github"],
    ["Mail: Work", "mail_work"],
    ["  Tide Tables (beta) ", "tide_tables_beta"],
    ["bike-hire", "bike_hire"],
    ["farm__east_", "farm_east"],
    ["Zoë’s Café™", "zoes_cafe"],
    ["Zoe\u0308's Cafe\u0301", "zoes_cafe"],
    ["Погода", "pogoda"],
    ["天气", "tianqi"],
    ["🚀 Launch", "launch"],
    ["🚀", "rocket"],
    ["?!…", "pack"],
    ["", "pack"],
    [undefined, "pack"],
    ["3dprint", "pack_3dprint"],
    ["7".repeat(300), `pack_${"7".repeat(19)}`],
    ["Tools", "tools_a3d717fb"],
    ["MCP", "mcp_a3d717fb"],
    ["Quarterly revenue forecasting assistant", "quarterly_revenue"],
    ["x".repeat(300), "x".repeat(24)],
    ["constructor", "constructor"],
  ])("%j gets %s", (name, key) => {
    expect(keyOf(name)).toBe(key);
  });

  test("a later namesake alone adds the start of its id", () => {
    const ledger = assignPackKeys([{ id: FIRST, name: "Context7" }]);
    expect(assignPackKeys([{ id: SECOND, name: "context7" }], ledger)).toEqual({
      [FIRST]: "context7",
      [SECOND]: "context7_0c9e44d1",
    });
  });

  test("namesakes that arrive together both do, within 24, and - is _", () => {
    const sources = [
      { id: FIRST, name: "team-wiki-of-marketing" },
      { id: SECOND, name: "team_wiki_of_marketing" },
    ];
    expect(Object.values(assignPackKeys(sources))).toEqual([
      "team_wiki_of_a3d717fb",
      "team_wiki_of_0c9e44d1",
    ]);
  });

  test("ids that start alike, or have no letter, are told apart by a number", () => {
    const sources = ["extension-2", "extension-1", "#", "##"].map((id) => ({ id, name: "Wiki" }));
    expect(assignPackKeys(sources)).toEqual({
      "extension-1": "wiki_extensio",
      "extension-2": "wiki_extensio_2",
      "#": "wiki_2",
      "##": "wiki_3",
    });
  });

  test("a source that has gone still holds its key", () => {
    expect(assignPackKeys([{ id: SECOND, name: "CRM" }], { gone: "crm" })[SECOND]).toBe("crm_0c9e44d1");
  });

  test("__proto__ and constructor are ordinary ids, also through JSON", () => {
    const sources = ["__proto__", "constructor"].map((id, at) => ({ id, name: `Wiki ${at}` }));
    const stored = JSON.stringify(assignPackKeys(sources));
    expect(stored).toBe('{"__proto__":"wiki_0","constructor":"wiki_1"}');
    expect(JSON.stringify(assignPackKeys(sources, JSON.parse(stored)))).toBe(stored);
  });
});

describe("bad input", () => {
  test("a damaged ledger is refused, with every entry at fault named", () => {
    const ledger = { one: "Tide Tables", two: "tools", three: 7, four: "crm", five: "crm" };
    expect(issuesOf(() => assignPackKeys([], ledger)).map(({ code, message }) => [code, message])).toEqual([
      ["invalid_pack_key", expect.stringMatching(/"one" "Tide Tables"/)],
      ["invalid_pack_key", expect.stringMatching(/"two" "tools", which is reserved/)],
      ["invalid_pack_key", expect.stringMatching(/"three"/)],
      ["duplicate_pack", expect.stringMatching(/"crm" to both "four" and "five"/)],
    ]);
  });

  test.each([[null], ["{}"], [[]], [new Map([["a", "crm"]])], [Promise.resolve({})]])(
    "%o is not taken for an empty ledger",
    (ledger) => {
      expect(() => assignPackKeys([], ledger)).toThrow(/plain object/);
    },
  );

  test("an id given twice, or missing, is an error", () => {
    const sources = [{ id: FIRST, name: "A" }, { id: FIRST, name: "A" }, { name: "B" }];
    expect(issuesOf(() => assignPackKeys(sources, { [FIRST]: "a" }))).toMatchObject([
      { code: "duplicate_pack", name: FIRST },
      { code: "unsupported", message: expect.stringContaining("Source 2") },
    ]);
  });

  test.each(["Tide Tables (beta)", "3dprint", "farm__east", "barn_", "bike-hire", "mcp", "", "天气"])(
    "the key %j is refused with a suggestion that is accepted",
    (key) => {
      const [{ suggestion }] = issuesOf(() => definePack({ key, tools: [] }));
      expect(definePack({ key: suggestion, tools: [] }).key).toBe(suggestion);
    },
  );
});

describe("for any sources", () => {
  const name = fc.oneof(
    fc.constantFrom(
      "Wiki",
      "wiki 2",
      "wiki_aaaaaaaa",
      "tools",
      "",
      "Pack",
      "a very long name for an extension",
    ),
    fc.string({ unit: "binary" }),
    fc.string({ maxLength: 60 }),
  );
  const id = fc.oneof(
    fc.uuid(),
    fc.stringMatching(/^(aaaaaaaa|-)?[2aA-]{1,2}$/),
    fc.constantFrom("__proto__", "toString"),
  );
  const sources = fc.uniqueArray(fc.record({ id, name }), {
    selector: (source) => source.id,
    maxLength: 30,
    size: "max",
  });
  const seeded = { seed: 3, numRuns: 200 };

  test("the ledger only grows, and its keys are legal and distinct", () => {
    const property = fc.property(fc.array(sources, { maxLength: 4 }), (arrivals) => {
      let ledger = {};
      for (const batch of arrivals) {
        const grown = assignPackKeys(batch, Object.freeze(ledger));
        expect(Object.keys(ledger).map((known) => grown[known])).toEqual(Object.values(ledger));
        for (const source of batch) qualify(grown[source.id], "tool");
        expect(new Set(Object.values(grown)).size).toBe(Object.keys(grown).length);
        ledger = JSON.parse(JSON.stringify(grown));
      }
    });
    fc.assert(property, seeded);
  });

  test("their order changes no key", () => {
    const orders = sources.chain((list) =>
      fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })),
    );
    const keys = (list) => new Map(Object.entries(assignPackKeys(list, { known: "wiki_2" })));
    fc.assert(
      fc.property(orders, ([list, shuffled]) => {
        expect(keys(shuffled)).toEqual(keys(list));
      }),
      seeded,
    );
  });
});
