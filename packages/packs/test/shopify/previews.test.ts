import { shopify } from "@namepack/packs/shopify";
import { expect, test } from "vitest";
import { call, preview } from "../shared/arguments.js";
import { adminSchema } from "./admin-schema.js";
import { CALLS } from "./calls.js";
import { fakeShop } from "./fake-shop.js";

const corpus = process.env.NAMEPACK_CORPUS;
const writes = shopify().tools.filter(({ readOnly }) => !readOnly);
const BUYER = "ada@buyer.example";
const paid = (amount, currencyCode = "USD") => ({ presentmentMoney: { amount, currencyCode } });
const shipment = { orderName: "#1001", destination: { email: BUYER } };
const order = {
  name: "#1001",
  email: BUYER,
  netPaymentSet: paid("19.99"),
  totalOutstandingSet: paid("5.0"),
  totalPriceSet: paid("24.99"),
};
const OBJECTS = {
  order,
  draftOrder: order,
  fulfillmentOrder: shipment,
  fulfillment: { name: "#1001-F1", fulfillmentOrders: { nodes: [shipment] } },
  customer: { displayName: "Ada", defaultEmailAddress: { emailAddress: BUYER } },
  product: { title: "Vase", status: "ACTIVE" },
};

const rootOf = (query) => /\{ (\w+)/.exec(query)[1];

async function served(changes, errors) {
  const objects = { ...OBJECTS, ...changes };
  const { fetch, requests } = await fakeShop(({ sent }) => ({
    json: { data: { root: objects[rootOf(sent.query)] ?? {} }, errors },
  }));
  return { requests, pack: shopify({ shop: "acme", accessToken: "shpat_own", fetch }) };
}

test.for(writes)("$name reaches nobody who is not in its preview", async ({ name }) => {
  const { pack, requests } = await served();
  const { summary, targets, severe, incomplete } = await preview(pack, name, CALLS[name]);
  expect(requests.filter(({ sent }) => !sent.query.startsWith("query"))).toEqual([]);
  expect(summary).not.toMatch(/undefined|NaN|\[object/);

  await call(pack, name, CALLS[name]);
  const { query, variables } = requests.at(-1).sent;
  const mutation = rootOf(query);
  const hasBuyer =
    /^(?:order(?!Close)|refund|fulfillment|customerUpdate|draftOrder(?!Create))/.test(mutation) &&
    !variables.email?.to;
  const given = JSON.stringify(variables).match(/[\w.]+@[\w.]+|gid:\/\/shopify\/Customer\/\d+/g) ?? [];
  expect(targets).toEqual(expect.arrayContaining([...given, ...(hasBuyer ? [BUYER] : [])]));
  if (/^(?:productUpdate|productVariants|publish)/.test(mutation)) expect(incomplete).toBe(true);
  if (/Delete|Cancel|refund|Paid|Complete|discount|publish/.test(mutation)) expect(severe).toBe(true);
});

test.skipIf(!corpus)(
  "previews are valid in Shopify's schema, within their tools' scopes (needs NAMEPACK_CORPUS)",
  async () => {
    const schema = adminSchema(corpus);
    const { pack, requests } = await served();
    for (const { name, scopes } of writes) {
      await preview(pack, name, CALLS[name]);
      const granted = scopes.flatMap((scope) => [scope, scope.replace("write_", "read_")]);
      const faults = requests.splice(0).flatMap(({ sent }) => [
        ...schema.faults(sent),
        ...schema
          .fields(sent.query)
          .flatMap(({ needs }) => needs)
          .filter((any) => !any.some((scope) => granted.includes(scope))),
      ]);
      expect({ name, faults }).toEqual({ name, faults: [] });
    }
  },
);

test.for([
  ["usd", ["19.99", "0.07", "1"], 2106, "$21.06"],
  ["JPY", ["500", "250.0"], 750, "¥750"],
  ["KWD", ["1.005"], 1005, "1.005"],
  ["USD", [], 0, "$0.00"],
])("a refund in %s of %j is %i", async ([currency, amounts, value, text]) => {
  const transactions = amounts.map((amount) => ({ parent_id: "1", gateway: "manual", amount }));
  expect(
    await preview((await served()).pack, "refunds_create", { order_id: "1", currency, transactions }),
  ).toEqual({
    summary: expect.stringContaining(text),
    amount: { value, currency: currency.toLowerCase() },
    targets: [BUYER, "gid://shopify/Order/1"],
    severe: true,
  });
});

test.for([
  [true, 1999],
  [false, 0],
])("canceling with refund: %s repays %i", async ([refund, value]) => {
  const { amount } = await preview((await served()).pack, "orders_cancel", {
    ...CALLS.orders_cancel,
    refund,
  });
  expect(amount).toEqual({ value, currency: "usd" });
});

test("an invoice goes to the draft's address, and is incomplete if Shopify withholds that", async () => {
  const send = async (...shop) =>
    preview((await served(...shop)).pack, "draft_orders_send_invoice", { id: "1" });
  expect(await send()).toEqual({
    summary: expect.stringContaining("$24.99"),
    amount: { value: 2499, currency: "usd" },
    targets: [BUYER],
  });
  const denial = {
    message: "This app is not approved to use the email field.",
    path: ["draftOrder", "email"],
  };
  expect(await send({ draftOrder: { ...order, email: null } }, [denial])).toMatchObject({
    targets: [],
    incomplete: true,
  });
});

test("a customer with no address is reached by phone", async () => {
  const { pack } = await served({ order: { ...order, email: null, phone: "+15550100" } });
  expect((await preview(pack, "orders_cancel", CALLS.orders_cancel)).targets).toContain("+15550100");
});
