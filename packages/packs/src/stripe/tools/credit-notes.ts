import { z } from "zod";
import { UNIT, amount, count, created, metadata, ref, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import { previewCreditNote, previewCreditNoteVoid } from "../previews/invoices.js";

const notes = resource("credit_notes", KEPT.creditNote);

const credit = {
  invoice: ref("Finalized invoice"),
  amount: amount.optional().describe("The total to credit, in the smallest unit"),
  lines: z
    .array(
      z.strictObject({
        type: z.enum(["invoice_line_item"]).default("invoice_line_item"),
        invoice_line_item: ref("Invoice line"),
        quantity: count.optional(),
        amount: amount.optional().describe("In place of quantity"),
      }),
    )
    .min(1)
    .optional()
    .describe("In place of amount"),
  refund_amount: amount.optional().describe("Of a paid invoice: the part to refund"),
  credit_amount: amount.optional().describe("The part to add to the customer's credit balance"),
  out_of_band_amount: amount.optional().describe("The part repaid outside Stripe"),
};

export const creditNoteTools = [
  notes.list({
    name: "credit_notes_list",
    description: `List credit notes, newest first. Amounts are ${UNIT}.`,
    examples: ["show the credit memos that we issued", "which bills were adjusted"],
    input: { customer: ref("Customer").optional(), invoice: ref("Invoice").optional(), created },
  }),
  notes.get({
    name: "credit_notes_retrieve",
    path: "{id}",
    description: `Get a credit note, with its refunds and a link to its PDF. Amounts are ${UNIT}.`,
    examples: ["download a credit memo", "show this adjustment"],
  }),
  notes.get({
    name: "credit_notes_preview",
    path: "preview",
    description: `Work out a credit note's total with tax. Nothing is issued. Amounts are ${UNIT}.`,
    examples: ["how much would a credit memo come to", "estimate an adjustment to a bill"],
    input: credit,
  }),
  notes.post({
    name: "credit_notes_create",
    description: `Issue a credit note, to lower what an open invoice asks, or to refund or credit a paid invoice. Amounts are ${UNIT}.`,
    examples: ["issue a credit memo", "reduce a bill that was too high", "compensate for overbilling"],
    input: {
      ...credit,
      reason: z.enum(["duplicate", "fraudulent", "order_change", "product_unsatisfactory"]).optional(),
      memo: text.describe("Shown to the customer"),
      email_type: z.enum(["credit_note", "none"]).optional().describe("The customer is emailed unless none"),
      metadata,
    },
    preview: previewCreditNote,
  }),
  notes.post({
    name: "credit_notes_void",
    path: "{id}/void",
    description: `Void a credit note on an open invoice, so that its amount is owed again. Amounts are ${UNIT}.`,
    examples: ["cancel a credit memo", "undo an adjustment to a bill"],
    preview: previewCreditNoteVoid,
  }),
];
