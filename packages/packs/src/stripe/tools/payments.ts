import { z } from "zod";
import { UNIT, amount, created, currency, flag, metadata, ref, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import {
  previewPayment,
  previewPaymentCreate,
  previewPaymentUpdate,
  previewRefund,
  previewRefundCancel,
} from "../previews/payments.js";

const intents = resource("payment_intents", KEPT.paymentIntent);
const charges = resource("charges", KEPT.charge);
const refunds = resource("refunds", KEPT.refund);

const customer = ref("Customer").optional();
const payment_method = ref("Payment method").optional();
const payment_intent = ref("Payment intent").optional();
const charge = ref("Charge").optional();
const details = { customer, payment_method, description: text, receipt_email: text, metadata };
const confirming = {
  off_session: flag.describe("On confirming: true if the customer is not there to authenticate"),
  return_url: text.describe("On confirming: where the customer returns after a redirect"),
};

export const paymentTools = [
  intents.list({
    name: "payment_intents_list",
    description: `List payments, finished or not, newest first. Amounts are ${UNIT}.`,
    examples: ["show recent transactions", "what sales came in today", "a client's purchase history"],
    input: { customer, created },
  }),
  intents.search({
    name: "payment_intents_search",
    description: `Search payments by status, amount, customer or metadata, as in status:"succeeded" AND amount>5000. Amounts are ${UNIT}.`,
    examples: ["find transactions over 500 dollars", "look up a purchase by order number"],
  }),
  intents.get({
    name: "payment_intents_retrieve",
    path: "{id}",
    description: `Get a payment, with its status and why it last failed or was declined. Amounts are ${UNIT}.`,
    examples: ["did this transaction go through", "why was the card rejected"],
  }),
  intents.post({
    name: "payment_intents_create",
    description: `Start a payment, to charge a customer's card. With confirm and a saved payment method, it charges now. The amount is ${UNIT}.`,
    examples: ["bill their saved card 50 dollars", "take money from a client", "authorize a deposit"],
    input: {
      amount,
      currency,
      ...details,
      capture_method: z.enum(["automatic", "manual"]).optional().describe("manual only holds the money"),
      confirm: flag.describe("Charge now"),
      ...confirming,
    },
    preview: previewPaymentCreate,
  }),
  intents.post({
    name: "payment_intents_update",
    path: "{id}",
    description: `Change a payment's details, or its amount before it is confirmed. The amount is ${UNIT}.`,
    examples: ["edit the total before charging", "change where the receipt goes"],
    input: { amount: amount.optional(), ...details },
    preview: previewPaymentUpdate,
  }),
  intents.post({
    name: "payment_intents_confirm",
    path: "{id}/confirm",
    description: `Confirm a payment, which charges the customer. Amounts are ${UNIT}.`,
    examples: ["go ahead with the pending transaction", "complete the purchase now"],
    input: { payment_method, ...confirming },
    preview: previewPayment("Charge"),
  }),
  intents.post({
    name: "payment_intents_capture",
    path: "{id}/capture",
    description: `Capture the authorized money held by a payment that requires_capture: all of it, or an amount ${UNIT}.`,
    examples: ["collect the funds on hold", "settle an authorization"],
    input: { amount_to_capture: amount.optional() },
    preview: previewPayment("Capture"),
  }),
  intents.post({
    name: "payment_intents_cancel",
    path: "{id}/cancel",
    description: `Cancel a payment that has not succeeded, and release any hold. Amounts are ${UNIT}.`,
    examples: ["void an authorization", "call off an unfinished transaction"],
    input: {
      cancellation_reason: z
        .enum(["abandoned", "duplicate", "fraudulent", "requested_by_customer"])
        .optional(),
    },
    preview: previewPayment("Cancel"),
  }),
  charges.list({
    name: "charges_list",
    description: `List charges, the single attempts to take a payment, successful or declined, newest first. Amounts are ${UNIT}.`,
    examples: ["show recent card attempts", "what was this client billed"],
    input: { customer, payment_intent, created },
  }),
  charges.search({
    name: "charges_search",
    description: `Search charges by status, amount, card or metadata, as in status:"failed" AND payment_method_details.card.last4:4242. Amounts are ${UNIT}.`,
    examples: ["find failed card transactions", "look up a purchase by last four digits"],
  }),
  charges.get({
    name: "charges_retrieve",
    path: "{id}",
    description: `Get a charge, with its card, outcome and receipt link. Amounts are ${UNIT}.`,
    examples: ["get the receipt for a purchase", "which card was used, and was it risky"],
  }),
  refunds.list({
    name: "refunds_list",
    description: `List refunds, newest first. Amounts are ${UNIT}.`,
    examples: ["what money did we give back", "show recent reimbursements"],
    input: { payment_intent, charge, created },
  }),
  refunds.get({
    name: "refunds_retrieve",
    path: "{id}",
    description: `Get a refund and its status. The amount is ${UNIT}.`,
    examples: ["has the money gone back yet", "check on a reimbursement"],
  }),
  refunds.post({
    name: "refunds_create",
    description: `Refund a payment in full or in part, by payment_intent or charge. For an invoice, get those from invoice_payments_list. The amount is ${UNIT}; without one, all that remains is refunded.`,
    examples: [
      "give the money back",
      "reimburse a client",
      "reverse a double charge",
      "return half of what they paid",
    ],
    input: {
      payment_intent,
      charge,
      amount: amount.optional(),
      reason: z
        .enum(["duplicate", "fraudulent", "requested_by_customer"])
        .optional()
        .describe("fraudulent also blocks the card and the email address"),
      metadata,
    },
    preview: previewRefund,
  }),
  refunds.post({
    name: "refunds_cancel",
    path: "{id}/cancel",
    description: `Cancel a refund whose status is requires_action. The amount is ${UNIT}.`,
    examples: ["stop a reimbursement", "undo giving the money back"],
    preview: previewRefundCancel,
  }),
];
