import { createSurface, definePack, defineTool } from "@namepack/core";
import { expect, test } from "vitest";

const tool = (name, description, more = {}) =>
  defineTool({ name, description, input: {}, execute: () => name, ...more });
const surface = createSurface([
  definePack({
    key: "stripe",
    tools: [
      tool("invoices_list_line_items", "Lists the lines of invoices."),
      tool("invoices_list", "Lists invoices."),
      tool("refunds_create", "Gives money back.", {
        input: { properties: { paymentIntent: { type: "string" } } },
      }),
    ],
  }),
  definePack({ key: "stripe_eu", tools: [tool("invoices_list", "Lists invoices.")] }),
  definePack({
    key: "notes",
    title: "Field Journal",
    tools: [
      tool("syncToStripe", "Copies a note to GitHub or Stripe."),
      tool("users_me", "Who is signed in.", { title: "Current account" }),
      tool("menu", "Réserve une table au café. 天気予報を調べる"),
    ],
  }),
]);
const found = (query, options) => surface.search(query, options).map((each) => each.qualifiedName);

test.each([
  ["listing the invoice", "stripe__invoices_list"],
  ["money back", "stripe__refunds_create"],
  ["payment intent", "stripe__refunds_create"],
  ["account", "notes__users_me"],
  ["sync", "notes__syncToStripe"],
  ["github", "notes__syncToStripe"],
  ["me", "notes__users_me"],
  ["cafe", "notes__menu"],
  ["天気", "notes__menu"],
  ["refunts", "stripe__refunds_create"],
  ["stripe_eu__invoices_list", "stripe_eu__invoices_list"],
])("%j finds %s first", (query, name) => expect(found(query)[0]).toBe(name));

test("a pack's title finds its tools", () => {
  expect(found("journal").every((name) => name.startsWith("notes__"))).toBe(true);
  expect(found("journal")).toHaveLength(3);
});

test("+key means exactly that pack, and any other +term must occur in the name", () => {
  expect(found("+stripe invoices")).toEqual(["stripe__invoices_list", "stripe__invoices_list_line_items"]);
  expect(found("+Stripe_EU")).toEqual(["stripe_eu__invoices_list"]);
  expect(found("+stripe +stripe_eu +invoices")).toHaveLength(3);
  expect(found("+fund")).toEqual(["stripe__refunds_create"]);
  expect(found("+paypal invoices")).toEqual([]);
});

test("select: gives exactly the tools named, in that order", () => {
  expect(found("select: notes__menu, wrong, stripe__invoices_list,notes__menu")).toEqual([
    "notes__menu",
    "stripe__invoices_list",
  ]);
  expect(found(`select:${surface.tools.map((each) => each.qualifiedName).join()}`)).toHaveLength(7);
});

test("five results by default", () => {
  expect(found("stripe notes")).toHaveLength(5);
  expect(found("stripe notes", { limit: 2 })).toEqual(found("stripe notes").slice(0, 2));
  expect(() => found("stripe", { limit: -1 })).toThrow("limit");
});

test.each(["", "  ", "?!*", "+", "select:", "zzzz ".repeat(1e6)])(
  "a query with nothing to find finds nothing (%#)",
  (query) => {
    expect(found(query)).toEqual([]);
  },
);

test("a +term may start with a digit, and a telephone number is no term", () => {
  const tools = [tool("codes_2fa_send", "Sends a code."), tool("codes_send", "Sends a code.")];
  const auth = createSurface(definePack({ key: "auth", tools }));
  expect(auth.search("+2fa send").map(({ name }) => name)).toEqual(["codes_2fa_send"]);
  expect(auth.search("send +44-20")).toHaveLength(2);
});
