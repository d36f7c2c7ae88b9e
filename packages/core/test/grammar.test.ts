import { SEPARATOR, createSurface, qualifiedNames, qualify, splitName } from "@namepack/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { codesOf, issuesOf, packOf } from "./declare.js";

const seeded = { seed: 20, numRuns: 500 };
// Few letters and many underscores, so that near-collisions are common.
const key = fc.stringMatching(/^[ab][ab1]{0,2}(_[ab1]{1,2}){0,2}$/);
const pair = fc
  .tuple(key, fc.stringMatching(/^[abB_-]{1,6}$/))
  .filter(([pack, tool]) => !tool.startsWith(pack + SEPARATOR));

test("splitName undoes qualify", () => {
  fc.assert(
    fc.property(pair, ([pack, tool]) => {
      expect(splitName(qualify(pack, tool))).toEqual({ pack, tool });
    }),
    seeded,
  );
});

test("two different pairs never share a name", () => {
  // Of all the ways to cut one string at a separator, at most one is accepted.
  const accepted = (pack, tool) => {
    try {
      return Boolean(qualify(pack, tool));
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(pair, ([pack, tool]) => {
      const name = qualify(pack, tool);
      const cuts = [...name.matchAll(/(?=__)/g)].map(({ index }) => [
        name.slice(0, index),
        name.slice(index + 2),
      ]);
      expect(cuts.filter(([left, right]) => accepted(left, right))).toEqual([[pack, tool]]);
    }),
    seeded,
  );
});

test("adding, removing or reordering packs renames no tool", async () => {
  const packs = fc.uniqueArray(pair, { selector: ([pack]) => pack, minLength: 2, maxLength: 6 });
  const withSubset = packs.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all)));
  await fc.assert(
    fc.asyncProperty(withSubset, async ([all, some]) => {
      const before = qualifiedNames(all.map(([pack, tool]) => packOf(pack, tool)));
      const after = qualifiedNames(some.map(([pack, tool]) => packOf(pack, tool)));
      expect(after.size).toBe(some.length);
      for (const [name, tool] of after) expect(await before.get(name).call({})).toEqual(await tool.call({}));
    }),
    { ...seeded, numRuns: 200 },
  );
});

test.each([
  "",
  "list",
  "__list",
  "farm__",
  "Farm__list",
  "3d__list",
  "tools__search",
  "mcp__x__y",
  "a__b.c",
  "a__a__b",
  `a__${"b".repeat(62)}`,
  "a__b\n",
  undefined,
])("splitName(%j) is undefined", (name) => expect(splitName(name)).toBeUndefined());

test.each([
  "Tide Tables (beta)",
  "3dprint",
  "farm__east",
  "barn_",
  "bike-hire",
  "tools",
  "mcp",
  "",
  "k".repeat(25),
])("the pack key %j is refused, with a suggestion that is legal", (given) => {
  const [issue, ...others] = issuesOf(() => packOf(given, "list"));
  expect([issue.code, issue.name, others]).toEqual(["invalid_pack_key", given, []]);
  expect(issue.message).toContain(issue.suggestion);
  expect(qualify(issue.suggestion, "list")).toBe(`${issue.suggestion}__list`);
});

test("a name may have 64 characters, and not 65", () => {
  expect(qualify("farm", "x".repeat(58))).toHaveLength(64);
  expect(codesOf(() => qualify("farm", "x".repeat(59)))).toEqual(["name_too_long"]);
});

test("a tool's own name may hold the separator, and still routes", async () => {
  const surface = createSurface(packOf("farm", "crops__list", "_list"));
  expect(await surface.resolve("farm__crops__list").call({})).toEqual(["farm", "crops__list"]);
  expect(await surface.resolve("farm___list").call({})).toEqual(["farm", "_list"]);
});

test("post + office_find and post_office + find are two names with two handlers", async () => {
  const surface = createSurface([packOf("post", "office_find"), packOf("post_office", "find")]);
  expect(await surface.resolve("post__office_find").call({})).toEqual(["post", "office_find"]);
  expect(await surface.resolve("post_office__find").call({})).toEqual(["post_office", "find"]);
});

test("constructor and __proto__ are ordinary names", async () => {
  const surface = createSurface([packOf("farm", "constructor", "__proto__"), packOf("constructor", "list")]);
  expect(await surface.resolve("farm____proto__").call({})).toEqual(["farm", "__proto__"]);
  expect(await surface.resolve("farm__constructor").call({})).toEqual(["farm", "constructor"]);
  expect(() => surface.resolve("constructor__toString")).toThrow("no tool is named");
});
