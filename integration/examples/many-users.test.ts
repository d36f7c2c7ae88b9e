import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("one pack gives each user their own notes, with one refresh each", async () => {
  expect((await runExample("many-users")).trim().split("\n").slice(1)).toEqual([
    'ada: ["Oil the engine"]',
    'grace: ["Find the moth"]',
    'ada: ["Oil the engine"]',
    expect.stringMatching(/^alan: Error: .*must sign in/),
    "Refreshes: ada, grace.",
  ]);
});
