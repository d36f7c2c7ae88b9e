import { connectMcp } from "@namepack/adapter-mcp/connect";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, eventually, plain, remote, scratchFile } from "./harness.js";

async function listing(names) {
  const world = await remote("stateless");
  world.names = names;
  return world;
}

test("a host's entries are read as people write them", async () => {
  const { url } = await listing(["read", "day.write", "day.erase"]);
  const { names, told } = connected({
    "//": "Ours",
    off: { url, enabled: false },
    off_too: { url, disabled: true, args: 1 },
    gemini: {
      httpUrl: url,
      includeTools: ["read", "day.erase"],
      excludeTools: ["day.erase"],
      "// why": "Safety",
    },
    windsurf: { serverUrl: url, disabledTools: ["day_*"] },
    cline: { type: "streamableHttp", url, excludeTools: ["read", "day.w*e", "day.eraze"], autoApprove: [] },
    none: { url, includeTools: [] },
    pi: { url, exposure: "hidden", toolExposure: { "day.*": "direct", "day.erase": "hidden" } },
  });
  expect(await names()).toEqual(["gemini__read", "windsurf__read", "cline__day_erase", "pi__day_write"]);
  expect([told("left_out"), told("ignored")]).toEqual([
    [],
    [
      'cline: it has "autoApprove", which namepack does not use',
      'cline: "day.eraze" in its excludeTools matches none of its tools',
    ],
  ]);
});

test.each([
  [{ blockedTools: ["erase"] }, 'its "blockedTools" may be a restriction'],
  [{ includeTools: "read" }, "its includeTools must be a list"],
  [{ excludeTools: ["run(rm)"] }, "restricts arguments"],
  [{ toolExposure: ["erase"] }, "its toolExposure must be an object"],
  [{ enabled: "false" }, "its enabled must be true or false"],
  [{ readOnly: true }, "its readOnly must be a function"],
  [{ timeoutMs: 0 }, "its timeoutMs must be from 1"],
  [{ url: undefined }, 'it needs a "command"'],
  [{ url: "hunter2" }, "its url is not an http or https URL"],
  [{ type: "ws" }, 'its type "ws" is not stdio, http or sse'],
  [{ headers: new Headers({ key: "hunter2" }) }, "its headers must be an object of strings"],
  [{ headers: { key: "hunter2\nmore" } }, "the header key has a character"],
  [{ headers: { key: "${NAMEPACK_TEST_UNSET}" } }, "NAMEPACK_TEST_UNSET is not set"],
])("an entry with %o alone is left out, and reported", async (fields, reason) => {
  const { url } = await listing(["read"]);
  const { names, told } = connected({ bad: { url, ...fields }, good: { url } });
  expect([await names(), told("left_out")]).toEqual([["good__read"], [expect.stringContaining(reason)]]);
  expect(told("left_out")[0]).not.toContain("hunter2");
});

test("variables and an envFile are read", async () => {
  const { call } = connected({
    direct: plain(["ping"], { API_TOKEN: "${NAMEPACK_TEST_UNSET:-one}" }),
    filed: { ...plain(["ping"]), envFile: scratchFile("\uFEFFAPI_TOKEN=two\r\n").path },
  });
  expect(
    [await call("direct__ping"), await call("filed__ping")].map((text) => JSON.parse(text).token),
  ).toEqual(["one", "two"]);
});

test("an envFile is read whole, whatever lines stand between its variables", async () => {
  const tokenFrom = async (text) => {
    const { call } = connected({ filed: { ...plain(["ping"]), envFile: scratchFile(text).path } });
    return JSON.parse(await call("filed__ping")).token;
  };
  const files = [
    "A=1\n   \nAPI_TOKEN=one",
    "A=1\n  # About\nAPI_TOKEN=one\n",
    "A=1\r\t\rexport API_TOKEN='one' # Ours",
  ];
  expect(await Promise.all(files.map(tokenFrom))).toEqual(["one", "one", "one"]);
});

test("packs has the key of every entry of a plain object, and none for a function", () => {
  const servers = {
    "//": "Ours",
    "Git Hub": { command: "a" },
    off: { disabled: true },
    Old: { command: "a" },
  };
  const lock = { names: [], keys: { Old: "kept" }, renames: {} };
  expect(connected(servers, { lock }).mcp.packs.keys).toEqual(["git_hub", "off", "kept"]);
  expect(connected(() => servers).mcp.packs.keys).toBeUndefined();
});

test("a tool's account changes with its server, its key and its user, and shows none of them", async () => {
  const { url } = await listing(["read"]);
  async function accountOf(entry, user) {
    const [{ tools }] = await connected({ diary: entry }).mcp.packs({ user });
    return tools[0].connection.account({ user });
  }
  const keyed = (key) => ({ url, headers: { "X-Key": key } });
  const [first, again, ...others] = await Promise.all([
    accountOf(keyed("hunter2")),
    accountOf({ ...keyed("hunter2"), timeoutMs: 5000 }),
    accountOf(keyed("live")),
    accountOf(keyed("hunter2"), "ada"),
    accountOf({ ...keyed("hunter2"), url: `${url}?other` }),
    accountOf(plain(["ping"], { API_TOKEN: "test" })),
    accountOf(plain(["ping"], { API_TOKEN: "live" })),
  ]);
  expect([again, new Set([first, ...others]).size]).toEqual([first, 6]);
  expect(first).toMatch(/^[0-9a-f]{32}$/);
});

test("a tool that is only for the server's own interface is left out", async () => {
  const world = await listing(["buy", "both", "read", "nobody"]);
  const visible = (...visibility) => ({ _meta: { ui: { visibility } } });
  world.definitions = { buy: visible("app"), both: visible("model", "app"), nobody: visible() };
  expect(await connected({ shop: { url: world.url } }).names()).toEqual(["shop__both", "shop__read"]);
});

test("with no onEvent, what is left out is a warning, once", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const mcp = connectMcp(() => ({ bad: { url: "nowhere" } }));
  expect([await mcp.packs(), await mcp.packs()]).toEqual([[], []]);
  expect(warn.mock.calls).toEqual([["namepack: bad: left out: its url is not an http or https URL"]]);
});

test("bad options are refused together", () => {
  const options = {
    idle: 1,
    maxConnections: 0,
    lock: { version: 3 },
    signIn: { store: {}, redirectUrl: "/back" },
  };
  expect(() => connectMcp({ mcpServers: {} }, options)).toThrow(
    /6 problems.*whole config.*"idle" is not.*lock is not of version 1.*signIn.store.*redirectUrl.*maxConnections/s,
  );
});

test("two entries that want one key are both left out, until the lock gives each its own", async () => {
  const { url } = await listing(["read"]);
  const servers = { Diary: { url }, diary: { url }, other: { url } };
  const unlocked = connected(servers);
  expect([await unlocked.names(), unlocked.told("left_out").length]).toEqual([["other__read"], 2]);
  const lock = {
    version: 1,
    names: [],
    keys: { Diary: "diary", diary: "diary_2" },
    renames: { diary_2: { read: "open" } },
  };
  expect(await connected(servers, { lock }).names()).toEqual(["diary__read", "diary_2__open", "other__read"]);
});

test("a tool that cannot be named is left out with the fix, and a rename brings it back", async () => {
  const long = "a_tool_whose_name_goes_on_and_on_far_past_what_any_provider_takes";
  const { url } = await listing(["read", long, "day.list", "day/list"]);
  const { names, told } = connected({
    plain: { url },
    named: { url, rename: { [long]: "long", "day/list": "days" } },
  });
  expect(await names()).toEqual([
    "plain__read",
    "named__read",
    "named__long",
    "named__day_list",
    "named__days",
  ]);
  expect(told("left_out")).toEqual([
    expect.stringContaining("Add rename"),
    expect.stringContaining("Add rename"),
  ]);
});

test("a tool whose schema holds more than 100,000 keys and values is left out, and costs no other", async () => {
  const { names, told } = connected({ vast: plain(["choose_99992", "choose_99993", "ping"]) });
  expect(await names()).toEqual(["vast__choose_99992", "vast__ping"]);
  expect(told("left_out")).toEqual([
    expect.stringContaining("cannot be published: its schema holds more than 100000 keys and values."),
  ]);
});

test("no name passes to another tool when the list changes, with a lock or without", async () => {
  const world = await listing(["day.list", "read"]);
  const { names, call, told } = connected({ diary: { url: world.url } }, { refreshMs: 1 });
  expect(await names()).toEqual(["diary__day_list", "diary__read"]);
  world.names = ["day_list", "day.list", "one"];
  await eventually(async () => expect(await names()).toEqual(["diary__day_list", "diary__one"]));
  expect(await call("diary__day_list")).toBe("day.list");
  world.names = ["day_list", "two"];
  await eventually(async () => expect(await names()).toEqual(["diary__two"]));
  expect(told("left_out").at(-1)).toContain('"day_list" would take the name diary__day_list');

  const lock = {
    version: 1,
    names: ["diary__day_list"],
    keys: {},
    renames: { diary: { "day.list": "day_list" } },
  };
  expect(await connected({ diary: { url: world.url } }, { lock }).names()).toEqual(["diary__two"]);
});

test("an envFile in UTF-16, as PowerShell saves it, is refused by name", async () => {
  const envFile = scratchFile(Buffer.from("\uFEFFAPI_TOKEN=two\r\n", "utf16le")).path;
  const { told } = connected({ filed: { ...plain(["ping"]), envFile } });
  expect(told("left_out")).toEqual(["filed: its envFile is not UTF-8 text. Save it as UTF-8"]);
});
