import { shopify } from "@namepack/packs/shopify";
import { describe, expect, test } from "vitest";
import { call } from "../shared/arguments.js";
import { CALLS } from "./calls.js";
import { SHOP, fakeShop } from "./fake-shop.js";

/** A pack whose requests get `replies` in turn, and then the last again. */
async function served(...replies) {
  const { fetch, requests } = await fakeShop((_, index) => replies[index] ?? replies.at(-1) ?? SHOP);
  return { requests, pack: shopify({ shop: "acme", accessToken: "shpat_own", fetch }) };
}
const data = (value) => ({ json: { data: { root: value } } });
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("requests", () => {
  test("a bare number becomes a global id, and text travels only as a variable", async () => {
    const { pack, requests } = await served();
    const note = '") { shop { id } } #';
    await call(pack, "customers_update", { id: "7", note, first_name: "snake_case" });
    expect(requests[0]).toMatchObject({
      method: "POST",
      path: "/admin/api/2026-10/graphql.json",
      token: "shpat_own",
    });
    expect(requests[0].headers.authorization).toBeUndefined();
    expect(requests[0].sent.variables).toEqual({
      input: { id: "gid://shopify/Customer/7", note, firstName: "snake_case" },
    });
    expect(requests[0].sent.query).not.toContain("shop");
  });

  test.for([
    ["inventory_adjust_quantities", "changes", { delta: 1 }],
    ["inventory_set_quantities", "quantities", { quantity: 1 }],
  ])("%s sends changeFromQuantity even when it is not given", async ([name, list, change]) => {
    const { pack, requests } = await served();
    const item = { inventory_item_id: "1", location_id: "2", ...change };
    await call(pack, name, { [list]: [item, { ...item, change_from_quantity: 0 }] });
    expect(requests[0].sent.variables.input[list].map((sent) => sent.changeFromQuantity)).toEqual([null, 0]);
  });

  test("a refund's transactions are refunds of that order, and nobody is emailed unasked", async () => {
    const { pack, requests } = await served();
    const transactions = [{ parent_id: "5", gateway: "manual", amount: "0.10" }];
    await call(pack, "refunds_create", {
      order_id: "1",
      currency: "eur",
      transactions,
      shipping_amount: "0.10",
    });
    const orderId = "gid://shopify/Order/1";
    const parentId = "gid://shopify/OrderTransaction/5";
    expect(requests[0].sent.variables.input).toEqual({
      orderId,
      currency: "EUR",
      notify: false,
      shipping: { amount: "0.10" },
      transactions: [{ orderId, parentId, gateway: "manual", amount: "0.10", kind: "REFUND" }],
    });
  });

  test.for([
    ["an order's name for its id", "orders_get", { id: "#1001" }, "gid://shopify/Order/123"],
    [
      "the id of another kind",
      "products_delete",
      { id: "gid://shopify/Order/1" },
      "gid://shopify/Product/123",
    ],
    ["a misspelt field", "products_update", { id: "1", titel: "x" }, "titel"],
    ["a decimal comma", "refunds_calculate", { order_id: "1", shipping_amount: "4,50" }, "19.99"],
    [
      "an empty list of items to ship",
      "fulfillments_create",
      { fulfillment_order_id: "1", line_items: [] },
      "line_items",
    ],
  ])("%s is refused, and nothing is sent", async ([, name, args, words]) => {
    const { pack, requests } = await served();
    const error = await failure(call(pack, name, args));
    expect(error).toMatchObject({ code: "invalid_input", message: expect.stringContaining(words) });
    expect(requests).toEqual([]);
  });
});

describe("results", () => {
  const connection = (hasNextPage) => ({
    nodes: [{ productType: "Tea" }],
    pageInfo: { hasNextPage, endCursor: "c1" },
  });
  const items = [{ product_type: "Tea" }];

  test("a list gives the next cursor, and null at the end", async () => {
    const { pack, requests } = await served(data(connection(true)), data({ page: connection(false) }));
    expect(await call(pack, "products_list", { cursor: "" })).toEqual({ items, next_cursor: "c1" });
    expect(await call(pack, "orders_list_line_items", { id: "1", cursor: "c1" })).toEqual({
      items,
      next_cursor: null,
    });
    expect(requests.map(({ sent }) => sent.variables.cursor)).toEqual([undefined, "c1"]);
  });

  test("a result is spelled as arguments are, without wrappers or nulls, and says when a list was cut", async () => {
    const total = { shopMoney: { amount: "5.0", currencyCode: "EUR" } };
    const order = { cancelledAt: null, closed: false, total, lineItems: connection(true) };
    const { pack } = await served(data({ order, userErrors: [] }));
    expect(await call(pack, "orders_close", { id: "1" })).toEqual({
      order: {
        closed: false,
        total: { amount: "5.0", currency_code: "EUR" },
        line_items: { items, has_more: true },
      },
    });
  });
});

describe("failures under a 200", () => {
  const denied = {
    message: "Access denied. Required access: `read_orders`.",
    extensions: { code: "ACCESS_DENIED" },
  };

  test.for([
    [
      "errors",
      { json: { errors: [{ message: "Bad." }, { message: "Bad." }, { message: "Worse." }] } },
      "Bad.; Worse.",
    ],
    ["errors as a string", { json: { errors: "Unavailable Shop" } }, "Unavailable Shop"],
    [
      "userErrors",
      data({ userErrors: [{ field: ["input", "email"], message: "is taken" }] }),
      "input.email: is taken",
    ],
    [
      "orderCancelUserErrors",
      data({ orderCancelUserErrors: [{ field: null, message: "Too late" }] }),
      "Too late",
    ],
    ["an echo of the token", { json: { errors: [{ message: "Not shpat_own" }] } }, "Not [redacted]"],
    ["a long error", { json: { errors: `${"x".repeat(994)} shpat_own` } }, `${"x".repeat(994)} …`],
    ["no data", { json: "<html>" }, "the reply is not a GraphQL result."],
    [
      "errors beside a mutation's result",
      { json: { data: { root: { userErrors: [] } }, errors: [{ message: "No email." }] } },
      "No email.",
    ],
  ])("%s: the call fails, and is not repeated", async ([, reply, message]) => {
    const { pack, requests } = await served(reply);
    expect(await failure(call(pack, "orders_cancel", CALLS.orders_cancel))).toMatchObject({
      code: "failed",
      message,
    });
    expect(requests).toHaveLength(1);
  });

  test("a missing scope is unauthorized, and is named", async () => {
    const { pack } = await served({ json: { data: null, errors: [denied] } });
    expect(await failure(call(pack, "orders_list"))).toMatchObject({
      code: "unauthorized",
      message: denied.message,
    });
  });

  test("an unknown id is a failure, and not an empty result", async () => {
    const { pack } = await served(data(null));
    await expect(call(pack, "orders_get", { id: "1" })).rejects.toThrow("nothing with that id");
    await expect(call(pack, "fulfillment_orders_list", { order_id: "1" })).rejects.toThrow(
      "nothing with that id",
    );
  });
});

describe("retries", () => {
  const throttled = (requestedQueryCost, restoreRate) => ({
    json: {
      errors: [{ message: "Throttled", extensions: { code: "THROTTLED" } }],
      extensions: { cost: { requestedQueryCost, throttleStatus: { currentlyAvailable: 10, restoreRate } } },
    },
  });
  const broken = { status: 503, headers: { "retry-after": "0" }, json: {} };

  test("a throttled mutation is sent again, once the bucket has refilled", async () => {
    const { pack, requests } = await served(throttled(40, 100), data({ deletedProductId: "1" }));
    expect(await call(pack, "products_delete", { id: "1" })).toEqual({ deleted_product_id: "1" });
    expect(requests[1].at - requests[0].at).toBeGreaterThan(290);
  });

  test("a wait that would outlast the call fails at once, and says how long it is", async () => {
    const { pack, requests } = await served(throttled(910, 10));
    await expect(call(pack, "products_list")).rejects.toThrow(/Throttled[^]*Wait 90 s/);
    expect(requests).toHaveLength(1);
  });

  test("a throttle that never lifts ends as a failure", async () => {
    const { pack } = await served(throttled(11, 1000));
    await expect(call(pack, "products_list")).rejects.toThrow("Throttled");
  });

  test("after a 503 a refund is sent again under the same key, and the next refund has another", async () => {
    const { pack, requests } = await served(broken, data({}));
    await call(pack, "refunds_create", CALLS.refunds_create);
    await call(pack, "refunds_create", CALLS.refunds_create);
    const [first, again, next] = requests.map(({ sent }) => sent.variables.key);
    expect(again).toBe(first);
    expect(next).toMatch(/^[\da-f-]{36}$/);
    expect(next).not.toBe(first);
  });

  test("after a 503 a query is sent again, and a mutation with no key is not", async () => {
    const { pack, requests } = await served(broken, SHOP, broken, SHOP);
    await call(pack, "shop_get");
    await expect(call(pack, "products_create", { title: "Tea" })).rejects.toMatchObject({ status: 503 });
    expect(requests).toHaveLength(3);
  });
});
