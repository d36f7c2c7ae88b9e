import { z } from "zod";
import { UNIT, amount, created, currency, id, metadata, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import { previewPayout, previewPayoutCancel } from "../previews/payments.js";

const balance = resource("balance", KEPT.balance);
const transactions = resource("balance_transactions", KEPT.balanceTransaction);
const payouts = resource("payouts", KEPT.payout);

export const balanceTools = [
  balance.get({
    name: "balance_retrieve",
    description: `Get the account's balance: how much money is available and pending in each currency. Amounts are ${UNIT}.`,
    examples: ["how much do we have in Stripe", "what funds can we withdraw"],
  }),
  transactions.list({
    name: "balance_transactions_list",
    description: `List the money that entered and left the balance, with Stripe's fees, newest first. Amounts are ${UNIT}.`,
    examples: [
      "how much did we pay in fees",
      "show the account's ledger or statement",
      "reconcile a deposit",
    ],
    input: {
      type: text.describe("Such as charge, refund, payout or stripe_fee"),
      payout: id.optional().describe("The id of an automatic payout, to see what made it up"),
      currency: currency.optional(),
      created,
    },
  }),
  transactions.get({
    name: "balance_transactions_retrieve",
    path: "{id}",
    description: `Get a balance transaction, such as the fee and net amount of a charge. Amounts are ${UNIT}.`,
    examples: ["what did we net on this sale", "processing cost of one payment"],
  }),
  payouts.list({
    name: "payouts_list",
    description: `List payouts to the account's bank, newest first. Amounts are ${UNIT}.`,
    examples: ["show deposits to our bank", "when were we last paid out"],
    input: { status: z.enum(["pending", "paid", "failed", "canceled"]).optional(), created },
  }),
  payouts.get({
    name: "payouts_retrieve",
    path: "{id}",
    description: `Get a payout, with when it arrives or why it failed. The amount is ${UNIT}.`,
    examples: ["when will the deposit land", "why did the bank transfer fail"],
  }),
  payouts.post({
    name: "payouts_create",
    description: `Withdraw money from the available balance to the account's own bank. The amount is ${UNIT}.`,
    examples: ["transfer our funds to the bank", "cash out"],
    input: {
      amount,
      currency,
      method: z.enum(["standard", "instant"]).optional().describe("instant costs a fee"),
      description: text,
      metadata,
    },
    preview: previewPayout,
  }),
  payouts.post({
    name: "payouts_cancel",
    path: "{id}/cancel",
    description: `Cancel a manual payout that is still pending. The amount, ${UNIT}, returns to the balance.`,
    examples: ["stop a bank transfer", "undo a withdrawal"],
    preview: previewPayoutCancel,
  }),
];
