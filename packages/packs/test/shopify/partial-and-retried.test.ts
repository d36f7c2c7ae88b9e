import { shopify } from "@namepack/packs/shopify";
import { describe, expect, test } from "vitest";
import { call } from "../shared/arguments.js";
import { CALLS } from "./calls.js";
import { fakeShop } from "./fake-shop.js";

/** A pack whose requests get `replies` in turn, and then the last again. */
async function served(replies, options) {
  const { fetch, requests } = await fakeShop((_, index) => replies[index] ?? replies.at(-1));
  return { requests, pack: shopify({ shop: "acme", accessToken: "shpat_own", fetch, ...options }) };
}
const data = (root, errors) => ({ json: { data: { root }, errors } });

describe("a refund that meets a 504", () => {
  const timedOut = { status: 504, headers: { "retry-after": "0" }, json: {} };
  const message = "This request is currently in progress, please try again.";
  const inProgress = data({ refund: null, userErrors: [{ field: null, message }] });
  const refund = (pack) => call(pack, "refunds_create", CALLS.refunds_create);

  test.for([
    ["a user error", inProgress],
    [
      "an error's code",
      data(null, [{ message: "Busy.", extensions: { code: "IDEMPOTENCY_CONCURRENT_REQUEST" } }]),
    ],
  ])("waits out a request in progress, told by %s, under the same key", async ([, reply]) => {
    const { pack, requests } = await served([
      timedOut,
      reply,
      data({ refund: { id: "r1" }, userErrors: [] }),
    ]);
    expect(await refund(pack)).toEqual({ refund: { id: "r1" } });
    expect(requests).toHaveLength(3);
    expect(new Set(requests.map(({ body }) => body)).size).toBe(1);
  });

  test.for([
    ["stays in progress", inProgress, 600],
    ["is refused", data({ userErrors: [{ message: "Nothing is left to refund." }] })],
    ["is unauthorized", { status: 401, json: {} }],
  ])("says that it may have taken effect if the retry %s", async ([, reply, timeoutMs]) => {
    const { pack } = await served([timedOut, reply], { timeoutMs });
    await expect(refund(pack)).rejects.toMatchObject({ effect: "unknown" });
  });
});

describe("protected customer data", () => {
  const message = "This app is not approved to use the email field.";
  const denied = (...path) => ({ message, path: ["root", ...path], extensions: { code: "ACCESS_DENIED" } });

  test("a page comes without the withheld fields, and names them", async () => {
    const nodes = [1, 2].map((id) => ({ id, email: null, shippingAddress: { city: "Cork", zip: null } }));
    const errors = [
      denied("nodes", 0, "email"),
      denied("nodes", 1, "email"),
      { message, path: ["root", "nodes", 1, "shippingAddress", "zip"] },
      { message: "Too many execution errors, max error limit reached. Results truncated" },
    ];
    const { pack } = await served([data({ nodes, pageInfo: { hasNextPage: true, endCursor: "c" } }, errors)]);
    expect(await call(pack, "orders_list")).toEqual({
      items: [1, 2].map((id) => ({ id, shipping_address: { city: "Cork" } })),
      next_cursor: "c",
      withheld: { fields: ["email", "shipping_address.zip"], reason: message },
    });
  });

  test("a mutation that worked is a result", async () => {
    const { pack } = await served([
      data({ order: { id: 1, email: null }, userErrors: [] }, [denied("order", "email")]),
    ]);
    expect(await call(pack, "orders_close", { id: "1" })).toEqual({
      order: { id: 1 },
      withheld: { fields: ["order.email"], reason: message },
    });
  });

  test.for([
    ["a mutation that is denied whole", data(null, [denied()]), "unauthorized", /field\.$/],
    ["a mutation whose result is lost", data(null, [denied("order", "email")]), "failed", /field\.$/],
    [
      "a refusal beside a denial",
      data({ userErrors: [{ message: "No." }] }, [denied("order")]),
      "failed",
      /^No\./,
    ],
    ["another error beside a denial", data({}, [denied("order"), { message: "Oops." }]), "failed", /Oops/],
  ])("%s still fails", async ([, reply, code, words]) => {
    const { pack } = await served([reply]);
    await expect(call(pack, "orders_close", { id: "1" })).rejects.toMatchObject({
      code,
      message: expect.stringMatching(words),
    });
  });
});

test.for([
  ["a user error", data({ userErrors: [{ message: "No." }] }), "none"],
  [
    "a denial of the whole mutation",
    data(null, [{ message: "No.", extensions: { code: "ACCESS_DENIED" } }]),
    "none",
  ],
  [
    "an error in reading the result back",
    data(null, [{ message: "No.", path: ["root", "order"] }]),
    "unknown",
  ],
  [
    "an internal error",
    data(null, [{ message: "No.", extensions: { code: "INTERNAL_SERVER_ERROR" } }]),
    "unknown",
  ],
  ["no result", data(null), "unknown"],
  ["a proxy's page", { json: "<html>" }, "unknown"],
])("after %s, a mutation's error has the true effect, and a query's has none", async ([, reply, effect]) => {
  const { pack } = await served([reply, reply]);
  await expect(call(pack, "orders_close", { id: "1" })).rejects.toMatchObject({ effect });
  await expect(call(pack, "orders_get", { id: "1" })).rejects.toMatchObject({ effect: "none" });
});

describe("discount codes and draft orders", () => {
  test.for([
    ["PERCENTAGE", "7", { percentage: 0.07 }],
    ["FIXED_AMOUNT", "7.50", { discountAmount: { amount: "7.50", appliesOnEachItem: false } }],
  ])("a %s discount of %s is for everyone and everything, from now", async ([value_type, value, sent]) => {
    const { pack, requests } = await served([data({})]);
    await call(pack, "discount_codes_create", { code: "SPRING", value_type, value, ends_at: "2030-04-01" });
    expect(requests[0].sent.variables.input).toEqual({
      code: "SPRING",
      title: "SPRING",
      startsAt: expect.stringMatching(/^\d{4}-.*Z$/),
      endsAt: "2030-04-01T00:00:00.000Z",
      context: { all: "ALL" },
      customerGets: { value: sent, items: { all: true } },
    });
  });

  test("a discount of over 100% is refused", async () => {
    const { pack, requests } = await served([data({})]);
    const input = { code: "X", value_type: "PERCENTAGE", value: "101" };
    await expect(call(pack, "discount_codes_create", input)).rejects.toThrow("over 100");
    expect(requests).toEqual([]);
  });

  test("a draft's two kinds of item make one list, which an edit of another field leaves alone", async () => {
    const { pack, requests } = await served([data({})]);
    const price = { amount: "5", currency_code: "eur" };
    await call(pack, "draft_orders_create", {
      line_items: [{ variant_id: "1", quantity: 2 }],
      custom_items: [{ title: "Wrapping", quantity: 1, price }],
    });
    await call(pack, "draft_orders_update", { id: "3", note: "Rush" });
    expect(requests.map(({ sent }) => sent.variables.input)).toEqual([
      {
        lineItems: [
          { variantId: "gid://shopify/ProductVariant/1", quantity: 2 },
          {
            title: "Wrapping",
            quantity: 1,
            originalUnitPriceWithCurrency: { amount: "5", currencyCode: "EUR" },
          },
        ],
      },
      { note: "Rush" },
    ]);
  });
});
