import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  config,
  entry,
  expectRefusal,
  inScratchFolder,
  listed,
  namepack,
  readJson,
  write,
} from "./harness.js";
import { PATIENCE, serveOnStdio, textOf } from "./mcp-client.js";

inScratchFolder();

const LOCK = "namepack.lock.json";
const LONG = "list_all_of_the_weekly_timesheet_entries_for_an_organisation";

const shelf = (...tools) => config({ shelf: entry(tools) });

/** A description with a GET at each path, which has that id and the path as its summary. */
function api(ids) {
  const paths = Object.entries(ids).map(([path, operationId]) => [
    path,
    { get: { operationId, summary: path, responses: {} } },
  ]);
  const document = { openapi: "3.0.3", info: { title: "Shelf" }, paths: Object.fromEntries(paths) };
  return ["--openapi", `shelf=${write("api.json", document)}`];
}

test.each([
  ["books.list", "books_list", "books_list"],
  ["books/list", "books.list", "books_list"],
  ["books_list", "books.list", "books_list"],
  ["Books_List", "books_list", "Books_List"],
])("a locked %s keeps its name when %s arrives", async (old, newcomer, name) => {
  await namepack("lock", ...shelf(old));
  const { stdout } = await namepack("lock", "--json", ...shelf(newcomer, old));
  const { [old]: kept = old, [newcomer]: chosen } = readJson(LOCK).renames.shelf;
  expect([kept, JSON.parse(stdout)]).toMatchObject([name, { went: [], came: [`shelf__${chosen}`] }]);
});

test("a tool that --exclude names stays excluded when another arrives with its spelling", async () => {
  const exclude = ["--exclude", "shelf__books_drop"];
  await namepack("lock", ...shelf("books.drop", "open"), ...exclude);
  await namepack("lock", ...shelf("books.drop", "books_drop", "open"), ...exclude);
  expect(readJson(LOCK).renames.shelf).toEqual({ "books.drop": "books_drop", books_drop: "books_drop_2" });
});

test("a tool that is narrowed away does not make the lock out of date", async () => {
  await namepack("lock", ...shelf("open"), "--include", "shelf__open");
  const { code } = await namepack(
    "lock",
    "--check",
    ...shelf("open", "new.tool"),
    "--include",
    "shelf__open",
  );
  expect([code, readJson(LOCK).renames]).toEqual([0, {}]);
});

test("a newcomer gets the name of a tool that has gone only when the lock says so", async () => {
  await namepack("lock", ...shelf("books.list", "open"));
  const saved = readJson(LOCK);
  const flags = shelf("books_list", "open");
  const check = await namepack("lock", "--check", "--json", ...flags);
  expect([check.code, JSON.parse(check.stdout).went]).toEqual([1, ["shelf__books_list"]]);
  const { code, stderr } = await namepack("lock", ...flags);
  expect([code, readJson(LOCK)]).toEqual([2, saved]);
  expect(stderr).toContain('gives to "books.list". Under renames.shelf, add "books_list": "books_list" if');

  write(LOCK, { ...saved, renames: { shelf: { ...saved.renames.shelf, books_list: "books_list" } } });
  expect([(await namepack("lock", ...flags)).code, readJson(LOCK).names]).toEqual([0, saved.names]);
});

test("serve keeps each locked name with its tool, and leaves out newcomers that want one", async () => {
  write(LOCK, {
    version: 1,
    names: ["shelf__Maps", "shelf__books_list", "shelf__gone_tool", "shelf__sheets"],
    keys: { shelf: "shelf" },
    renames: { shelf: { "books.list": "books_list", [LONG]: "sheets" } },
  });
  const newcomers = ["books_list", "maps", "sheets", "gone.tool", "a.b", "a_b", "free"];
  const { client, log } = await serveOnStdio(shelf(...newcomers, "books.list", "Maps"));
  const reached = {};
  for (const { name } of (await client.listTools()).tools)
    reached[name] = JSON.parse(await textOf(client, name)).name;
  expect(reached).toEqual({ shelf__free: "free", shelf__books_list: "books.list", shelf__Maps: "Maps" });
  await expect.poll(log, PATIENCE).toMatch(/left out: shelf: "sheets" would take the name shelf__sheets/);
});

test("a locked operation keeps its name when another id is spelled the same", async () => {
  await namepack("lock", ...api({ "/old": "get_user", "/kept": "listBooks" }));
  const flags = api({ "/new": "GetUser", "/newer": "list_books", "/old": "get_user", "/kept": "listBooks" });
  await namepack("lock", ...flags);
  const { packs } = await listed(...flags);
  expect(Object.fromEntries(packs[0].tools.map(({ name, label }) => [name, label]))).toMatchObject({
    shelf__get_user: "Shelf · /old",
    shelf__list_books: "Shelf · /kept",
  });
});

test.each(["getUser", "get_user"])(
  "lock asks which is the old one when two operations have the id %s",
  async (id) => {
    await namepack("lock", ...api({ "/old": id }));
    const saved = readFileSync(LOCK, "utf8");
    const flags = api({ "/new": id, "/old": id });
    await expectRefusal(["lock", ...flags], "would take the name shelf__get_user");
    expect(readFileSync(LOCK, "utf8")).toBe(saved);

    const lock = JSON.parse(saved);
    write(LOCK, { ...lock, renames: { shelf: { ...lock.renames.shelf, "GET /old": "get_user" } } });
    await namepack("lock", ...flags);
    expect((await listed(...flags)).packs[0].tools[1]).toMatchObject({ name: "shelf__get_user" });
  },
);
