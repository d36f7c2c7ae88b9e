import { expect, test } from "vitest";
import { LOCKERS, inScratchFolder, namepack, write } from "./harness.js";

inScratchFolder();

const search = (...args) => namepack("search", ...args, "--openapi", `lockers=${LOCKERS}`);

test("--tool says why a tool ranks where it does", async () => {
  const { code, stdout } = await search("fetch unicorn", "--tool", "lockers__get_locker");
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(
      /^lockers__get_locker: place \d, loaded.*fetch, as "get" \(synonym\) +in name.*nothing for: unicorn/s,
    ),
  ]);
});

test("--queries scores a file as an editor saved it, and lists the misses", async () => {
  const cases = ["get locker", "unicorn"].map((query) => ({ query, tools: ["lockers__get_locker"] }));
  await write("queries.json", `\uFEFF// Ours\r\n${JSON.stringify(cases)}\r\n`);
  const { code, stdout } = await search("--queries", "queries.json");
  expect([code, stdout]).toEqual([
    0,
    "missed  lockers__get_locker  unicorn\n2 queries: loaded 0.50, named 0.50\n",
  ]);
});

test("a name that the file has wrong is no miss, but an error", async () => {
  await write("queries.json", JSON.stringify([{ query: "get", tools: ["lockers__get_loker"] }]));
  const { code, stderr } = await search("--queries", "queries.json");
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/queries\.json: Query 1.*Did you mean lockers__get_locker/),
  ]);
});
