import { stripe } from "@namepack/packs/stripe";
import { afterAll, expect, test } from "vitest";
import { call, preview } from "../shared/arguments.js";
import { loopback } from "../shared/loopback.js";
import { CLIENT_CALLS } from "./client-calls.js";
import { argumentsOf } from "./row-arguments.js";

const server = await loopback();
afterAll(server.close);
const pack = stripe({ apiKey: "sk_test_own", baseUrl: server.url });

const billed = { amount: 50_000, currency: "usd", customer: "cus_1" };
const OBJECTS = {
  cus_1: { name: "Ada", email: "ada@buyer.example" },
  ch_1: {
    ...billed,
    amount_captured: 45_000,
    amount_refunded: 3000,
    description: "a vase",
    receipt_email: "receipt@buyer.example",
  },
  pi_1: {
    ...billed,
    amount_capturable: 20_000,
    latest_charge: "ch_1",
    receipt_email: "receipt@buyer.example",
  },
  re_1: { amount: 3000, currency: "usd", charge: "ch_1" },
  du_1: { amount: 45_000, currency: "usd", charge: "ch_1" },
  in_1: {
    ...billed,
    status: "open",
    number: "A-7",
    amount_due: 900,
    amount_remaining: 700,
    customer_email: "old@buyer.example",
  },
  ii_1: { ...billed, quantity: 2 },
  cn_1: billed,
  preview: { amount: 550 },
  sub_1: { customer: "cus_1" },
  cs_1: { customer_email: "guest@buyer.example" },
  promo_1: { code: "SPRING", customer: "cus_1" },
  po_1: { amount: 100, currency: "usd" },
  price_1: { unit_amount: 1200, currency: "usd", recurring: { interval: "month" } },
  price_2: { unit_amount: 300, currency: "usd" },
};

function previewed(name, args, changes = {}) {
  const objects = { ...OBJECTS, ...changes };
  server.answering(({ url }) => objects[url.pathname.split("/").at(-1)]);
  return preview(pack, name, args);
}

/** The addresses in an object, and in those that it refers to. */
function addressesOf(fields) {
  return Object.entries(fields ?? {}).flatMap(([name, value]) => {
    if (name.endsWith("email")) return [value];
    return /^(?:id|customer|charge|invoice|payment_intent)$/.test(name) ? addressesOf(OBJECTS[value]) : [];
  });
}

test.for(pack.tools.filter(({ readOnly }) => !readOnly))(
  "$name reaches nobody who is not in its preview",
  async ({ name }) => {
    const args = argumentsOf(CLIENT_CALLS[name]);
    const { summary, targets, severe } = await previewed(name, args);
    expect(server.seen.filter(({ method }) => method !== "GET")).toEqual([]);
    expect(summary).not.toMatch(/undefined|NaN|\[object/);

    await call(pack, name, args);
    const { method, url, body } = server.seen.at(-1);
    const sent = Object.fromEntries(new URLSearchParams(body));
    const id = url.pathname.split("/").find((step) => step in OBJECTS);
    // A draft of evidence goes nowhere, and a new receipt address replaces the old one.
    const reached =
      sent.submit === "false" ? [] : [...addressesOf(sent), ...addressesOf({ ...OBJECTS[id], ...sent })];
    expect(targets).toEqual(expect.arrayContaining(reached));
    if (
      method === "DELETE" ||
      /\/(?:refunds|payouts|credit_notes|pay|confirm|capture|cancel|void|close)\b/.test(url.pathname)
    ) {
      expect(severe).toBe(true);
      if (args.id) expect(targets).toContain(args.id);
    }
  },
);

test.for([{ charge: "ch_1" }, { payment_intent: "pi_1" }])(
  "a refund of %j is for what remains of what was captured",
  async (args) => {
    const [id] = Object.values(args);
    expect(await previewed("refunds_create", args)).toEqual({
      summary: `Refund $420.00 of ${id} to "Ada" (ada@buyer.example, receipt@buyer.example), for "a vase". That is all that remains`,
      amount: { value: 42_000, currency: "usd" },
      targets: ["ada@buyer.example", "receipt@buyer.example", id],
      severe: true,
    });
  },
);

test.for([
  ["jpy", "¥5,000"],
  ["krw", "₩5,000"],
  ["mga", "MGA 5,000"],
  ["kwd", "KWD 5.000"],
  ["isk", "ISK 50.00"],
  ["huf", "HUF 50.00"],
])("5000 in %s is %s", async ([currency, text]) => {
  const { summary, amount } = await previewed("payouts_create", { amount: 5000, currency });
  expect(summary.replaceAll("\u00a0", " ")).toContain(`${text} to`);
  expect(amount).toEqual({ value: 5000, currency });
});

test.for([
  ["refunds_create", { charge: "ch_1", amount: 250 }, 250],
  ["payment_intents_capture", { id: "pi_1" }, 20_000],
  ["invoices_pay", { id: "in_1" }, 700],
  ["credit_notes_create", { invoice: "in_1", lines: [{ invoice_line_item: "il_1", quantity: 1 }] }, 550],
  [
    "subscriptions_create",
    { customer: "cus_1", items: [{ price: "price_1", quantity: 2 }, { price: "price_2" }] },
    2700,
  ],
  ["invoice_items_create", { customer: "cus_1", amount: -300, currency: "usd" }, 300],
  ["invoice_items_update", { id: "ii_1", quantity: 3 }, 75_000],
])("%s of %j is severe, for %i", async ([name, args, value]) => {
  expect(await previewed(name, args)).toMatchObject({ amount: { value, currency: "usd" }, severe: true });
});

test("a tiered price has no amount, and a charge that lacks one fails its preview", async () => {
  const subscription = { customer: "cus_1", items: [{ price: "price_1" }] };
  expect(
    await previewed("subscriptions_create", subscription, {
      price_1: { unit_amount: null, currency: "usd" },
    }),
  ).not.toHaveProperty("amount");
  await expect(previewed("refunds_create", { charge: "ch_1" }, { ch_1: {} })).rejects.toThrow(
    "does not give the amount",
  );
});

test.for([
  [{ email: null }, ["cus_1"], undefined],
  [{ email: "x@other.example,ann@acme.example" }, ["x@other.example", "ann@acme.example"], true],
  [Response.json({ error: { message: "No." } }, { status: 403 }), ["cus_1"], true],
])("a customer with no plain address that can be read (%#)", async ([cus_1, targets, incomplete]) => {
  const shown = await previewed("invoices_create", { customer: "cus_1" }, { cus_1 });
  expect([shown.targets, shown.incomplete]).toEqual([targets, incomplete]);
});

test.for(["billing_portal_sessions_create", "checkout_sessions_create", "payment_links_create"])(
  "%s reaches anyone with the link",
  async (name) => {
    expect(await previewed(name, argumentsOf(CLIENT_CALLS[name]))).toMatchObject({ incomplete: true });
  },
);
