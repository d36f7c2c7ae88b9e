import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("one pack gives each user their own notes, with one refresh each, or a sign-in", async () => {
  expect((await runExample("many-users")).trim().split("\n").slice(1)).toEqual([
    "alan is asked to sign in to notes.",
    'ada: ["Oil the engine"]',
    'grace: ["Find the moth"]',
    'ada: ["Oil the engine"]',
    'alan: ["Buy tape"]',
    "Refreshes: ada, grace.",
  ]);
});
