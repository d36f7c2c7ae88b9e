import { Hono } from "hono";
import type { Ledger } from "./ledger.js";

const charge = (id: string, amount: number, description: string, email: string) => ({
  id,
  object: "charge",
  status: "succeeded",
  amount,
  amount_captured: amount,
  amount_refunded: 0,
  currency: "usd",
  description,
  billing_details: { email },
});

// A refund leaves these as they are, so that the demo can be repeated.
const CHARGES = [
  charge("ch_1042", 4_200, "Stoneware vase", "dana@customer.example"),
  charge("ch_1043", 128_000, "Oak dining table", "omar@customer.example"),
];
const NO_CHARGE = { error: { type: "invalid_request_error", message: "No such charge" } };

/** Stands in for Stripe's charges and refunds. The account is the API key. */
export function stripe(ledger: Ledger) {
  const refunds = new Map<string, object>();

  return new Hono()
    .get("/v1/charges", (c) => c.json({ object: "list", data: CHARGES, has_more: false }))
    .get("/v1/charges/:id", (c) => {
      const found = CHARGES.find(({ id }) => id === c.req.param("id"));
      return found ? c.json(found) : c.json(NO_CHARGE, 404);
    })
    .post("/v1/refunds", async (c) => {
      const form = new URLSearchParams(await c.req.text());
      const found = CHARGES.find(({ id }) => id === form.get("charge"));
      if (!found) return c.json(NO_CHARGE, 404);

      const key = c.req.header("idempotency-key") ?? crypto.randomUUID();
      if (!refunds.has(key)) {
        const amount = Number(form.get("amount") ?? found.amount);
        const id = `re_${refunds.size + 1}`;
        refunds.set(key, { id, status: "succeeded", amount, currency: "usd", charge: found.id });
        const account = c.req.header("authorization")?.replace("Bearer ", "") ?? "";
        await ledger.record({ kind: "refund", account, detail: `${amount} of ${found.id}` });
      }
      return c.json(refunds.get(key));
    });
}
