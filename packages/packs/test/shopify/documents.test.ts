import { shopify } from "@namepack/packs/shopify";
import { beforeAll, describe, expect, test } from "vitest";
import { unusedFields } from "../shared/arguments.js";
import { adminSchema } from "./admin-schema.js";
import { CALLS } from "./calls.js";
import { fakeShop } from "./fake-shop.js";

const corpus = process.env.NAMEPACK_CORPUS;
let send;
const pack = shopify({ shop: "acme", accessToken: "shpat_own", fetch: (request) => send(request) });

/** The arguments, then the same with only what is required, then with each other value of each enum. */
function* variations(schema, value) {
  yield value;
  if (schema.enum) yield* schema.enum;
  else if (schema.items) for (const item of variations(schema.items, value[0])) yield [item];
  else if (schema.properties) {
    yield Object.fromEntries((schema.required ?? []).map((name) => [name, value[name]]));
    for (const [name, field] of Object.entries(schema.properties)) {
      for (const other of [...variations(field, value[name])].slice(1)) yield { ...value, [name]: other };
    }
  }
}

test("every tool has a row, which uses all of its arguments", () => {
  expect(Object.keys(CALLS)).toEqual(pack.tools.map((tool) => tool.name));
  expect(
    pack.tools.flatMap((tool) => unusedFields(tool.inputSchema, [CALLS[tool.name]], `${tool.name}.`)),
  ).toEqual([]);
});

describe.skipIf(!corpus)("against Shopify's schema (skipped unless NAMEPACK_CORPUS is set)", () => {
  let schema;
  beforeAll(() => {
    schema = adminSchema(corpus);
  });

  test.for(pack.tools)(
    "$name is valid, uses nothing deprecated, and declares what it needs",
    async (tool) => {
      const { fetch, requests } = await fakeShop();
      send = fetch;
      for (const args of variations(tool.inputSchema, CALLS[tool.name])) await tool.call(args);
      expect(requests.flatMap(({ sent }) => schema.faults(sent))).toEqual([]);

      const { query } = requests[0].sent;
      expect(new Set(requests.map(({ sent }) => sent.query))).toEqual(new Set([query]));
      const fields = schema.fields(query);
      const [{ definition, node }] = fields;
      expect(tool.readOnly).toBe(query.startsWith("query"));
      expect(/userErrors/i.test(query)).toBe(!tool.readOnly);
      expect(node.directives.length > 0).toBe(definition.description.includes("@idempotent"));

      const granted = tool.scopes.flatMap((scope) => [scope, scope.replace("write_", "read_")]);
      const unmet = fields
        .flatMap(({ needs }) => needs)
        .filter((any) => !any.some((scope) => granted.includes(scope)));
      expect(unmet).toEqual([]);
    },
  );

  const update = "mutation ($input: CustomerInput!) { customerUpdate(input: $input) { customer { id } } }";
  const refund = "mutation ($input: RefundInput!) { refundCreate(input: $input) { refund { id } } }";
  const suggest =
    'query ($items: [RefundLineItemInput!]) { order(id: "1") { suggestedRefund(refundLineItems: $items) { amountSet { shopMoney { amount } } } } }';

  test.for([
    ["an unknown field", "query { shop { nmae } }", {}, "nmae"],
    ["a deprecated field", 'query { customer(id: "1") { email } }', {}, "deprecated"],
    [
      "a deprecated argument",
      'mutation { productCreate(input: { title: "x" }) { product { id } } }',
      {},
      "deprecated",
    ],
    ["a deprecated input field", update, { input: { addresses: [] } }, "addresses is deprecated"],
    ["a deprecated enum value", refund, { input: { orderId: "1", currency: "BYR" } }, "BYR is deprecated"],
    ["an unknown input field", update, { input: { first_name: "A" } }, "first_name"],
    [
      "an unknown enum value",
      suggest,
      { items: [{ lineItemId: "1", quantity: 1, restockType: "X" }] },
      "RestockType",
    ],
    ["an undeclared variable", "query { shop { name } }", { id: "1" }, "id is not declared"],
  ])("the check finds %s", ([, query, variables, words]) => {
    expect(schema.faults({ query, variables }).join()).toContain(words);
  });
});
