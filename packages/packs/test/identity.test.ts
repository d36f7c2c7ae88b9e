import { shopify } from "@namepack/packs/shopify";
import { stripe } from "@namepack/packs/stripe";
import { expect, test } from "vitest";
import { allPacks } from "../scripts/write-tables.js";
import { sixPacks } from "./google/packs.js";
import { call } from "./shared/arguments.js";
import { recordingServer } from "./shared/recording-server.js";
import { CALLS } from "./shopify/calls.js";
import { fakeShop } from "./shopify/fake-shop.js";

test("every pack takes an id, a title and a description", () => {
  const identity = { id: "acme:1", title: "Acme", description: "The support team's account" };
  const packs = [stripe(identity), shopify(identity), ...sixPacks(identity)];
  expect(packs).toMatchObject(Array(8).fill(identity));
});

test("a write is idempotent only if it carries a key, or sets a state", () => {
  const writes = (key, idempotent) =>
    allPacks()
      .filter((pack) => pack.key.startsWith(key))
      .flatMap(({ tools }) =>
        tools.filter((tool) => !tool.readOnly && Boolean(tool.idempotent) === idempotent),
      )
      .map(({ name }) => name);
  // Stripe ignores a key on a DELETE.
  expect(writes("stripe", false).filter((name) => !name.endsWith("_delete"))).toEqual([
    "subscriptions_cancel",
  ]);
  expect(writes("stripe", true).filter((name) => name.endsWith("_delete"))).toEqual([]);
  expect(writes("shopify", true)).toEqual([
    "refunds_create",
    "inventory_adjust_quantities",
    "inventory_set_quantities",
    "inventory_activate",
  ]);
  expect(
    writes("g", true).filter((name) => /send|reply|forward|create|insert|append|copy|add/.test(name)),
  ).toEqual([]);
});

test("a refund's key follows from the call's, so that another process repeats it", async () => {
  const account = await recordingServer(() => ({ json: {} }));
  const shop = await fakeShop();
  for (const idempotencyKey of ["one", "one", "two"]) {
    const billing = stripe({ apiKey: "sk_test_own", baseUrl: account.url });
    await call(billing, "refunds_create", { charge: "ch_1" }, { idempotencyKey });
    const store = shopify({ shop: "acme", accessToken: "shpat_own", fetch: shop.fetch });
    await call(store, "refunds_create", CALLS.refunds_create, { idempotencyKey });
  }
  for (const [first, again, other] of [
    account.requests.map(({ headers }) => headers["idempotency-key"]),
    shop.requests.map(({ sent }) => sent.variables.key),
  ]) {
    expect(first).toMatch(/^[\da-f-]{36}$/);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  }
});

test("a failure after Stripe says that the key is in use warns that the write may have been made", async () => {
  const replies = [
    { status: 409, json: { error: { code: "idempotency_key_in_use", message: "In use." } } },
    { status: 400, json: { error: { message: "Already refunded." } } },
  ];
  const { url, requests } = await recordingServer((_, index) => replies[index]);
  const pack = stripe({ apiKey: "sk_test_own", baseUrl: url });
  await expect(call(pack, "refunds_create", { charge: "ch_1" })).rejects.toMatchObject({
    message: expect.stringContaining("Already refunded"),
    effect: "unknown",
  });
  expect(requests[1].headers["idempotency-key"]).toBe(requests[0].headers["idempotency-key"]);
});
