import { z } from "zod";
import {
  UNIT,
  amount,
  collectionMethod,
  count,
  created,
  currency,
  daysUntilDue,
  discounts,
  flag,
  metadata,
  ref,
  text,
  timeOf,
} from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import { itemChanges, prorationBehavior } from "./subscriptions.js";
import {
  previewInvoice,
  previewInvoiceCreate,
  previewInvoiceSend,
  previewInvoiceUpdate,
  previewItemCreate,
  previewItemDelete,
  previewItemUpdate,
} from "../previews/invoices.js";

const invoices = resource("invoices", KEPT.invoice);
const items = resource("invoiceitems", KEPT.invoiceItem);
const payments = resource("invoice_payments", KEPT.invoicePayment);
const IN_FULL = `${KEPT.invoice} ${KEPT.invoiceDetail}`;

const customer = ref("Customer");
const subscription = ref("Subscription").optional();
const auto_advance = flag.describe("Let Stripe finalize, send and collect it unprompted");
const terms = {
  collection_method: collectionMethod,
  days_until_due: daysUntilDue,
  due_date: timeOf("In place of days_until_due"),
  description: text.describe("A memo that the customer sees"),
  footer: text,
  auto_advance,
  discounts,
  metadata,
};
const line = {
  amount: z.int().optional().describe(`${amount.description}. Below zero is a credit`),
  pricing: z
    .strictObject({ price: ref("One-time price") })
    .optional()
    .describe("In place of amount"),
  quantity: count.optional().describe("With pricing"),
  description: text,
  metadata,
};

export const invoiceTools = [
  invoices.list({
    name: "invoices_list",
    description: `List invoices, newest first. Unpaid, outstanding or overdue ones have the status open. Amounts are ${UNIT}.`,
    examples: [
      "which bills are unpaid",
      "who owes us money",
      "show a client's billing history",
      "what is past due",
    ],
    input: {
      customer: customer.optional(),
      subscription,
      status: z.enum(["draft", "open", "paid", "uncollectible", "void"]).optional(),
      created,
    },
  }),
  invoices.search({
    name: "invoices_search",
    description: `Search invoices by number, total, status or metadata, as in number:"A1B2-0007" or total>5000. Amounts are ${UNIT}.`,
    examples: ["find a bill by its number", "look up bills over some amount"],
  }),
  invoices.get({
    name: "invoices_retrieve",
    path: "{id}",
    description: `Get an invoice, with its first lines and links to its payment page and PDF. Amounts are ${UNIT}.`,
    examples: ["download a bill as PDF", "has this bill been paid"],
    kept: IN_FULL,
  }),
  invoices.post({
    name: "invoices_create",
    description: `Create a draft invoice, to bill a customer. Then add invoice items to it, and finalize it. Amounts are ${UNIT}.`,
    examples: ["start a new bill", "bill a client for our work"],
    input: {
      customer,
      currency: currency.optional(),
      pending_invoice_items_behavior: z
        .enum(["include", "exclude"])
        .optional()
        .describe("Whether to take in the customer's pending items. By default, exclude"),
      ...terms,
    },
    preview: previewInvoiceCreate,
  }),
  invoices.post({
    name: "invoices_update",
    path: "{id}",
    description: `Change an invoice's due date, terms or notes. Most can change only in a draft. Amounts are ${UNIT}.`,
    examples: ["give them more time to pay", "edit the memo on a bill"],
    input: terms,
    preview: previewInvoiceUpdate,
  }),
  invoices.delete({
    name: "invoices_delete",
    path: "{id}",
    description: "Delete a draft invoice for good. A finalized one must be voided instead.",
    examples: ["discard a draft bill", "remove a bill that was never issued"],
    kept: KEPT.deleted,
    preview: (input, call) => previewInvoice("Delete", input, call),
  }),
  invoices.post({
    name: "invoices_finalize",
    path: "{id}/finalize",
    description: `Finalize a draft invoice, so that it can be paid and its lines are fixed. Amounts are ${UNIT}.`,
    examples: ["issue the draft bill", "lock a bill and make it payable"],
    input: { auto_advance },
    preview: (input, call) => previewInvoice("Finalize", input, call),
  }),
  invoices.post({
    name: "invoices_send",
    path: "{id}/send",
    description: `Email the customer an invoice, also as a reminder, if its collection_method is send_invoice. Amounts are ${UNIT}.`,
    examples: ["resend the bill", "remind a client to pay", "chase a late payer"],
    preview: previewInvoiceSend,
  }),
  invoices.post({
    name: "invoices_pay",
    path: "{id}/pay",
    description: `Charge the customer for an invoice now, as to retry a failed payment, or mark it as paid elsewhere. Amounts are ${UNIT}.`,
    examples: ["collect an open bill", "try their card again", "they settled by check or wire"],
    input: {
      payment_method: ref("Payment method").optional(),
      paid_out_of_band: flag.describe("Paid outside Stripe: charge nothing"),
    },
    preview: (input, call) => previewInvoice(input.paid_out_of_band ? "Mark as paid" : "Charge", input, call),
  }),
  invoices.post({
    name: "invoices_void",
    path: "{id}/void",
    description: `Void a finalized invoice for good, so that nothing is owed. Amounts are ${UNIT}.`,
    examples: ["cancel a bill issued by mistake", "annul a bill"],
    preview: (input, call) => previewInvoice("Void", input, call),
  }),
  invoices.post({
    name: "invoices_mark_uncollectible",
    path: "{id}/mark_uncollectible",
    description: `Write an open invoice off as bad debt. Amounts are ${UNIT}.`,
    examples: ["they will never pay", "give up on collecting a bill"],
    preview: (input, call) => previewInvoice("Write off", input, call),
  }),
  invoices.list({
    name: "invoices_list_line_items",
    path: "{id}/lines",
    description: `List the lines of the invoice with this id. Amounts are ${UNIT}.`,
    examples: ["what is on this bill", "itemized breakdown of a bill"],
    kept: KEPT.invoiceLine,
  }),
  invoices.post({
    name: "invoices_create_preview",
    path: "create_preview",
    readOnly: true,
    description: `Preview a subscription's next invoice, or estimate what an upgrade or change of plan would cost. Nothing is changed or billed. Amounts are ${UNIT}.`,
    examples: [
      "what will their upcoming bill be",
      "how much would switching plans cost",
      "quote the proration",
    ],
    input: {
      customer: customer.optional(),
      subscription,
      subscription_details: z
        .strictObject({ items: itemChanges, proration_behavior: prorationBehavior })
        .optional()
        .describe("The change to try"),
    },
    kept: IN_FULL,
  }),
  payments.list({
    name: "invoice_payments_list",
    description: `List the payments of an invoice, as to find the payment_intent by which to refund it. Amounts are ${UNIT}.`,
    examples: ["how was this bill settled", "which transaction paid this bill"],
    input: { invoice: ref("Invoice"), status: z.enum(["open", "paid", "canceled"]).optional() },
  }),
  items.list({
    name: "invoice_items_list",
    description: `List invoice items, the one-off charges and credits for invoices. Amounts are ${UNIT}.`,
    examples: ["which extra fees are waiting to be billed", "show unbilled charges"],
    input: {
      customer: customer.optional(),
      invoice: ref("Invoice").optional(),
      pending: flag.describe("true for those on no invoice yet"),
    },
  }),
  items.get({
    name: "invoice_items_retrieve",
    path: "{id}",
    description: `Get an invoice item. The amount is ${UNIT}.`,
    examples: ["show this one-off fee", "how much is this extra charge"],
  }),
  items.post({
    name: "invoice_items_create",
    description: `Add a line item (a fee, charge or credit) to a draft invoice; with no invoice, it waits for the customer's next one. The amount is ${UNIT}.`,
    examples: ["put a setup fee on their next bill", "add consulting hours to a bill"],
    input: { customer, invoice: ref("Draft invoice").optional(), currency: currency.optional(), ...line },
    preview: previewItemCreate,
  }),
  items.post({
    name: "invoice_items_update",
    path: "{id}",
    description: `Change an invoice item that is pending or on a draft. The amount is ${UNIT}.`,
    examples: ["correct a fee on a draft bill", "edit the quantity of a line"],
    input: line,
    preview: previewItemUpdate,
  }),
  items.delete({
    name: "invoice_items_delete",
    path: "{id}",
    description: "Delete an invoice item that is pending or on a draft.",
    examples: ["take a fee off a draft bill", "remove an unbilled charge"],
    kept: KEPT.deleted,
    preview: previewItemDelete,
  }),
];
