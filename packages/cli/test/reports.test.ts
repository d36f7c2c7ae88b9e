import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  LOCKERS,
  config,
  entry,
  expectRefusal,
  inScratchFolder,
  listed,
  namepack,
  readJson,
  windows,
  write,
} from "./harness.js";

inScratchFolder();

const LOCK = "namepack.lock.json";
const LONG = "list_all_of_the_weekly_timesheet_entries_for_an_organisation";

describe("list", () => {
  test("shows names, labels and each pack's cost, with progress on stderr", async () => {
    const { code, stdout, stderr } = await namepack(
      "list",
      ...config({ "Tide Tables": entry(["tides.list"]) }),
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^tide_tables: 1 tool, about \d+ tokens\n +tide_tables__tides_list +Tide Tables · tides list\n/,
    );
    expect(stderr).toBe("Tide Tables: starting\nTide Tables: 1 tool\n");
  });

  test("--read-only believes only the servers named by --trust-hints", async () => {
    const flags = config({ bakery: entry(["orders_list", "bake"]), florist: entry(["orders_list"]) });
    expect((await listed(...flags, "--read-only", "--trust-hints", "bakery")).names).toEqual([
      "bakery__orders_list",
    ]);
  });

  test("--include and --exclude narrow, and a pattern that matches nothing is an error", async () => {
    const flags = ["--openapi", `lockers=${LOCKERS}`];
    expect((await listed(...flags, "--include", "lockers__*", "--exclude", "*release*")).names).toEqual([
      "lockers__get_locker",
    ]);
    await expectRefusal(
      ["list", ...flags, "--include", "locker__get_locker"],
      'Did you mean "lockers__get_locker"?',
    );
  });

  test("every shipped pack lists its names with nothing configured", async () => {
    const keys = ["stripe", "shopify", "gmail", "gcalendar", "gsheets", "gdocs", "gdrive", "gforms"];
    const { code, packs, names } = await listed("--pack", keys.join(","));
    expect([code, packs.map((pack) => pack.key)]).toEqual([0, keys]);
    expect(names).toEqual(expect.arrayContaining(["stripe__products_list", "shopify__products_list"]));
  });
});

describe("audit", () => {
  const name = "timesheets__weekly_entries_submit_for_manager_approval";

  test("puts problems first, and exits 1", async () => {
    const { code, stdout } = await namepack("audit", "--server", "backoffice", "till__open", name);
    expect(code).toBe(1);
    expect(stdout).toMatch(new RegExp(`^${name}\n +refused +cursor .*\n +Too long for Cursor`));
    expect(stdout).toMatch(/\ntill__open\n.*\n2 names, 1 with problems\.\n$/s);
  });

  test("shows what a host makes of the server's key, though no name is harmed", async () => {
    const { code, stdout } = await namepack("audit", "--server", "corner_shop", "till__open");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/polic.*"corner"/)]);
  });

  test("takes its names from the sources, or else from the lock", async () => {
    const audited = async (...flags) => {
      const { ok, rows } = JSON.parse((await namepack("audit", "--json", ...flags)).stdout);
      return [ok, ...new Set(rows.map((row) => row.name))];
    };
    write(LOCK, { version: 1, names: ["till__open"], keys: {}, renames: {} });
    expect(await audited()).toEqual([true, "till__open"]);
    expect(await audited("--openapi", `lockers=${LOCKERS}`, "--read-only")).toEqual([
      true,
      "lockers__get_locker",
    ]);
  });
});

describe("lock", () => {
  test("a long name is an error until it is locked, and then keeps the name that it was given", async () => {
    const flags = config({ office: entry([LONG, "books/list", "books.list", "__proto__"]) });
    expect(await listed(...flags)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Run `namepack lock`"),
    });
    expect((await namepack("lock", ...flags)).code).toBe(0);
    const lock = readJson(LOCK);
    expect(Object.keys(lock)).toEqual(["version", "names", "keys", "renames", "definitions"]);
    expect(lock).toMatchObject({ version: 2, keys: { office: "office" }, names: lock.names.toSorted() });
    expect(lock.names.filter((name) => name.length <= 49)).toHaveLength(4);

    write(LOCK, windows(readFileSync(LOCK, "utf8").replaceAll(`${lock.renames.office[LONG]}"`, 'sheets"')));
    expect((await listed(...flags)).names).toContain("office__sheets");
  });

  test("a clash of keys is an error until it is locked, and a newcomer renames nobody", async () => {
    await namepack("lock", ...config({ Context7: entry(["find"]) }));
    const flags = config({ context7: entry(["find"]), Context7: entry(["find"]) });
    await expectRefusal(["list", ...flags], "would both have the key context7. Run `namepack lock`");
    await namepack("lock", ...flags);
    expect(readJson(LOCK).keys).toEqual({ Context7: "context7", context7: "context7_context7" });
  });

  test("a server does not take the key of a pack or an API", async () => {
    const flags = [...config({ lockers: entry(["find"]) }), "--openapi", `lockers=${LOCKERS}`];
    await expectRefusal(["list", ...flags], "would both have the key lockers");
    await namepack("lock", ...flags);
    expect(readJson(LOCK).keys).toEqual({ lockers: "lockers_lockers" });
  });

  test("--check exits 1 on a name that went, came or changed, and writes nothing", async () => {
    await namepack("lock", ...config({ crm: entry(["people_find", "old"]) }));
    const saved = readFileSync(write(LOCK, windows(readFileSync(LOCK, "utf8"))));
    expect((await namepack("lock", "--check", "--config", "mcp.json")).code).toBe(0);
    const { code, stdout } = await namepack(
      "lock",
      "--check",
      "--json",
      ...config({ contacts: entry(["people_find", "new"]) }),
    );
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        went: ["crm__old"],
        came: ["contacts__new"],
        changed: [{ from: "crm__people_find", to: "contacts__people_find" }],
      },
    ]);
    expect(readFileSync(LOCK)).toEqual(saved);
  });

  test("nothing is written when a server fails", async () => {
    const { code, stderr } = await namepack(
      "lock",
      ...config({ up: entry(["a"]), down: entry([], { MODE: "crash" }) }),
    );
    expect([code, existsSync(LOCK)]).toEqual([2, false]);
    expect(stderr).toContain("was not written, since down failed");
  });

  test("an API's long operation ids are shortened too", async () => {
    const flags = [
      "--openapi",
      `lockers=${write("api.yaml", readFileSync(LOCKERS, "utf8").replace("getLocker", LONG))}`,
    ];
    await expectRefusal(["list", ...flags], "Run `namepack lock`");
    await namepack("lock", ...flags);
    expect((await listed(...flags)).names).toContain(`lockers__${readJson(LOCK).renames.lockers[LONG]}`);
  });

  test.each([
    ['{"version":3,"names":[],"keys":{},"renames":{}}', ":1:12: version is from a newer namepack"],
    ['{"version":1,"names":["open"],"keys":{},"renames":{}}', ":1:23: names.0 is not a qualified name"],
    [
      '{"version":1,"names":[],"keys":{"a":"x","b":"x"},"renames":{}}',
      ':1:32: keys cannot be used: The ledger gives the key "x" to both',
    ],
    ['{"version":1,"names":[],"keys":{},"renames":{"a":{"b":"c d"}}}', ":1:55: renames.a.b does not make"],
    ['{\n<<<<<<< HEAD\n"version":1}', ":2:1: not valid JSON"],
  ])("the damaged lock %j is reported, and left as it is", async (text, message) => {
    write(LOCK, text);
    await expectRefusal(["lock", ...config({})], LOCK + message);
    expect(readFileSync(LOCK, "utf8")).toBe(text);
  });
});
