import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DeclarationError, adoptPack, definePack, defineTool, suggestRenames } from "@namepack/core";
import { splitWords } from "@namepack/core/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const HOST = "mcp__namepack__";
const inputSchema = { type: "object" };
const call = async () => "ok";

function adopt(names, options) {
  const tools = [...new Set(names)].map((name) => ({ name, inputSchema, call }));
  return adoptPack({ ...options, tools }).tools.map((tool) => tool.name);
}

function issuesOf(run) {
  try {
    run();
    return [];
  } catch (error) {
    if (DeclarationError.isInstance(error)) return error.issues;
    throw error;
  }
}

test.each([
  ["getHTTPStatusV2", "get http status v2"],
  ["actions/list-repos.for_org", "actions list repos for org"],
  ["oauth2Token", "oauth2 token"],
  ["créerÉlève", "créer élève"],
  ["cre\u0301erE\u0301le\u0300ve", "créer élève"],
  ["--", ""],
])("the words of %s are %j", (text, words) => {
  expect(splitWords(text).join(" ")).toBe(words);
});

describe("shortening", () => {
  const options = { key: "library", hostPrefix: HOST };

  test("names that are fine get no entry", () => {
    expect(suggestRenames(["resolve-library-id", "entries.create", "__proto__"], options)).toEqual({});
  });

  test("links and repeats go before any other word", () => {
    const name = "loans/list-overdue-loans-for-a-member-of-the-branch";
    expect(suggestRenames([name], options)).toEqual({ [name]: "loans_list_overdue_for_member_of_branch" });
  });

  test.each([
    (verb, scope) => `catalogue/${verb}-interlibrary-shipping-notification-preferences-for-${scope}`,
    (verb, scope) => `${verb}InterlibraryShippingNotificationPreferencesFor${scope.toUpperCase()}`,
    (verb, scope) => `catalogue.${scope}.interlibrary.shipping.notificationPreferences.${verb}`,
  ])("the verb and what tells siblings apart are kept, in spelling %#", (spell) => {
    const cases = ["get", "delete", "frobnicate"].flatMap((verb) =>
      ["branch", "consortium"].map((scope) => [verb, scope]),
    );
    const renames = suggestRenames(
      cases.map(([verb, scope]) => spell(verb, scope)),
      options,
    );
    for (const [verb, scope] of cases) {
      expect(renames[spell(verb, scope)].split("_")).toEqual(expect.arrayContaining([verb, scope]));
    }
  });

  test("a link is kept when nothing else tells two names apart", () => {
    const name = (link) => `move_uncatalogued_periodical_volumes_${link}_offsite_storage_facility`;
    const renames = suggestRenames([name("to"), name("from")], options);
    expect(renames[name("to")]).toContain("_to_");
    expect(renames[name("from")]).toContain("_from_");
  });

  test("a method that leads a name is kept beside its verb", () => {
    const name = "PostInterlibraryConnectionsAccountsAccountRefresh";
    expect(suggestRenames([name], options)[name]).toMatch(/^post_.*_refresh$/);
  });

  test("a negation is kept", () => {
    const name = "list_members_who_have_not_returned_borrowed_interlibrary_books";
    expect(suggestRenames([name], options)[name]).toContain("_not_");
  });

  test("a newcomer is told from a stored shortening by its words, not by a counter", () => {
    const name = (kind) => `export_${kind}_circulation_statistics_members_branches`;
    const [old, added] = [name("weekly_summary"), name("daily_raw")];
    const rename = suggestRenames([old], options);
    expect(suggestRenames([old, added], { ...options, rename })[added]).toMatch(/daily|raw/);
  });

  test("a name that is fine is not displaced by a shortening", () => {
    const long = "archive_list_all_the_overdue_loans_of_the_branch";
    const short = suggestRenames([long], options)[long];
    const renames = suggestRenames([long, short], options);
    expect(Object.keys(renames)).toEqual([long]);
    expect(renames[long]).not.toBe(short);
  });

  test.each([
    [
      ["books/list", "books.list", "books_list"],
      { "books.list": "books_list_2", "books/list": "books_list_3" },
    ],
    [["getuser", "getUser"], { getUser: "get_user" }],
    [["library__find", "library__library__list"], { library__find: "find", library__library__list: "list" }],
    [
      ["СписокКниг", "获取天气", "🚀"],
      { СписокКниг: "spisok_knig", 获取天气: "huo_qu_tian_qi", "🚀": "rocket" },
    ],
    [["x".repeat(300), "???"], { ["x".repeat(300)]: "tool", "???": "tool_2" }],
    [["a.b", "a.b"], {}],
  ])("list %# is mended with the plainest names that are free", (names, renames) => {
    expect(suggestRenames(names, options)).toEqual(renames);
    expect(adopt(names, { ...options, rename: renames })).toHaveLength(new Set(names).size);
  });

  test("an entry wins over a name, and one whose tool has gone is kept but displaces nothing", () => {
    const rename = { a: "find", gone: "list", old: "poisk" };
    expect(suggestRenames(["a", "find", "list", "поиск"], { ...options, rename })).toEqual({
      ...rename,
      find: "find_2",
      поиск: "poisk_2",
    });
  });

  test("__proto__ can get an entry, which survives JSON", () => {
    const names = ["__proto__", "other"];
    const given = { ...options, rename: { other: "__proto__" } };
    const rename = JSON.parse(JSON.stringify(suggestRenames(names, given)));
    expect(adopt(names, { ...options, rename })).toEqual(["proto", "__proto__"]);
  });
});

describe("where no map can succeed", () => {
  test.each([
    ["an illegal key", ["a"], { key: "Tide Tables" }, "invalid_pack_key"],
    ["an illegal entry", ["a"], { key: "k", rename: { a: "two words" } }, "invalid_tool_name"],
    ["entries that clash", ["a", "b", "x"], { key: "k", rename: { a: "x", b: "X" } }, "duplicate_name"],
    ["a prefix with no room", ["a"], { key: "k", hostPrefix: "p".repeat(61) }, "name_too_long"],
    ["a string for a list", "abc", { key: "k" }, "unsupported"],
    ["tools for names", [{ name: "a" }], { key: "k" }, "unsupported"],
  ])("%s is refused", (_, names, options, code) => {
    expect(issuesOf(() => suggestRenames(names, options))).toMatchObject([{ code }]);
  });

  test("adoption with no room says so, and suggests no name", () => {
    const [issue] = issuesOf(() => adopt(["a"], { key: "k", hostPrefix: "p".repeat(70) }));
    expect(issue.message).toContain("Shorten the key or the host's prefix");
    expect(issue.suggestion).toBeUndefined();
  });
});

describe("for any names", () => {
  const word = fc.constantFrom(
    ..."get Get list for the org repo k 2 tool notification infrastructure 天气 é".split(" "),
  );
  const joined = fc
    .array(fc.tuple(word, fc.constantFrom("_", "-", ".", "__", "")), { minLength: 1, maxLength: 12 })
    .map((pairs) => pairs.flat().slice(0, -1).join(""));
  const name = fc.oneof(
    { arbitrary: joined, weight: 6 },
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constantFrom("__proto__", "constructor", "k__k__", "-", "tool_2", "y".repeat(300)),
  );
  const names = fc.array(name, { maxLength: 30, size: "max" });
  const options = fc
    .constantFrom("", HOST, "p".repeat(50), "p".repeat(57), "p".repeat(59))
    .map((hostPrefix) => ({ key: "k", hostPrefix }));
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: 150 });

  test("adoption succeeds, in any order with one map, and only refused names are touched", () => {
    check(names, options, (list, given) => {
      const rename = suggestRenames(list, given);
      expect(adopt(list, { ...given, rename })).toHaveLength(new Set(list).size);
      expect(suggestRenames(list.toReversed(), given)).toEqual(rename);
      for (const touched of Object.keys(rename)) {
        const { [touched]: _, ...others } = rename;
        expect(issuesOf(() => adopt(list, { ...given, rename: others }))).not.toEqual([]);
      }
    });
  });

  test("given entries are kept, as names come and go", () => {
    check(names, names, options, (before, added, given) => {
      const stored = Object.freeze(suggestRenames(before, given));
      const after = [...before.slice(2), ...added];
      const rename = suggestRenames(after, { ...given, rename: stored });
      expect(Object.keys(stored).map((known) => rename[known])).toEqual(Object.values(stored));
      expect(adopt(after, { ...given, rename })).toHaveLength(new Set(after).size);
    });
  });

  test("a refusal's suggestion is suggestRenames' own", () => {
    check(names, options, (list, given) => {
      const renames = suggestRenames(list, given);
      for (const issue of issuesOf(() => adopt(list, given)))
        expect(issue.suggestion).toBe(renames[issue.name]);
    });
  });

  test("each suggestion, applied, mends its name, whatever entries were given", () => {
    check(names, names, options, (list, targets, given) => {
      const rename = Object.fromEntries(
        targets.slice(0, 8).map((target, at) => [list[at] ?? "gone", target]),
      );
      const refused = (map) => issuesOf(() => adopt(list, { ...given, rename: map }));
      const before = refused(rename);
      for (const { name, suggestion } of before.slice(0, 3)) {
        const after = refused({ ...rename, [name]: suggestion });
        expect(after.map((issue) => issue.name)).not.toContain(name);
        expect(after.length).toBeLessThanOrEqual(before.length);
      }
    });
  });
});

test("a declared name's suggestion does not take the name of a sibling", () => {
  const declare = (names) =>
    definePack({
      key: "shelf",
      tools: names.map((name) => defineTool({ name, description: "d", input: inputSchema, execute: call })),
    });
  const [{ suggestion }] = issuesOf(() => declare(["shelf__books_list", "books-list"]));
  expect(declare([suggestion, "books-list"]).tools).toHaveLength(2);
});

describe.skipIf(!process.env.NAMEPACK_CORPUS)(
  "GitHub's operation ids (skipped without NAMEPACK_CORPUS)",
  () => {
    const LINKS = new Set("a an the and or as at by for from in of on to with".split(" "));
    const words = (name) => name.split(/[^a-z0-9]+/);
    const telling = (name) => new Set(words(name).filter((word) => !LINKS.has(word)));
    let read;
    const ids = () =>
      (read ??= Object.values(
        JSON.parse(readFileSync(join(process.env.NAMEPACK_CORPUS, "openapi/github.json"), "utf8")).paths,
      ).flatMap((path) => Object.values(path).flatMap((operation) => operation.operationId ?? [])));

    test.each([
      ["", 0.87],
      [HOST, 0.77],
    ])("behind %j, all are adopted by whole words, and %d of the words are kept", (hostPrefix, share) => {
      const options = { key: "github", hostPrefix };
      const rename = suggestRenames(ids(), options);
      expect(adopt(ids(), { ...options, rename })).toHaveLength(1234);

      const entries = Object.entries(rename);
      const total = (side) => entries.reduce((sum, entry) => sum + telling(entry[side]).size, 0);
      expect(total(1) / total(0)).toBeGreaterThanOrEqual(share);
      for (const [id, name] of entries) {
        expect(words(id)).toEqual(expect.arrayContaining(words(name)));
        const verb = /\b(get|set|list|create|update|delete|add|remove|enable|disable|check)\b/.exec(id)?.[0];
        if (verb) expect(words(name)).toContain(verb);
      }
    });

    test.each(["", HOST])(
      "behind %j, a name keeps each word in which alone a sibling differs",
      (hostPrefix) => {
        const all = ids().map(words);
        const lost = Object.entries(suggestRenames(ids(), { key: "github", hostPrefix })).flatMap(
          ([id, name]) => {
            const own = words(id);
            return all
              .filter((other) => other.length === own.length)
              .map((other) => own.filter((word, at) => word !== other[at]))
              .filter((differing) => differing.length === 1 && !words(name).includes(differing[0]))
              .map(([word]) => `${name} lost ${word}`);
          },
        );
        expect(lost).toEqual([]);
      },
    );
  },
);
