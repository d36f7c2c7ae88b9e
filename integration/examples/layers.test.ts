import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("the layers limit each pack by itself, and make a span for each call", async () => {
  const output = await runExample("layers");
  expect(output).toContain("shop takes 2 calls a minute");
  expect(output.match(/(?<=^span: execute_tool ).*/gm)).toEqual([
    "shop__orders_get ok",
    "shop__orders_get ok",
    "shop__orders_get failed",
    "crm__contacts_delete denied",
  ]);
});
