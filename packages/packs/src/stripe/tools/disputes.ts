import { z } from "zod";
import { UNIT, created, metadata, ref, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import { previewDisputeClose, previewDisputeUpdate } from "../previews/payments.js";

const disputes = resource("disputes", KEPT.dispute);

const evidence = z.strictObject({
  product_description: text,
  customer_name: text,
  customer_email_address: text,
  billing_address: text,
  shipping_address: text,
  shipping_carrier: text,
  shipping_date: text,
  shipping_tracking_number: text,
  service_date: text,
  access_activity_log: text.describe("Logs that show a digital product was used"),
  cancellation_rebuttal: text.describe("Why the subscription was not canceled"),
  duplicate_charge_explanation: text,
  refund_refusal_explanation: text,
  uncategorized_text: text.describe("Anything else"),
});

export const disputeTools = [
  disputes.list({
    name: "disputes_list",
    description: `List disputes, with when evidence is due. Amounts are ${UNIT}.`,
    examples: ["are there any open chargebacks", "which payments were contested"],
    input: { charge: ref("Charge").optional(), payment_intent: ref("Payment intent").optional(), created },
  }),
  disputes.get({
    name: "disputes_retrieve",
    path: "{id}",
    description: `Get a dispute, with the written evidence so far. The amount is ${UNIT}.`,
    examples: ["why was this chargeback filed", "when is our response due"],
    kept: `${KEPT.dispute} ${KEPT.disputeEvidence}`,
  }),
  disputes.post({
    name: "disputes_update",
    path: "{id}",
    description: `Contest a dispute or chargeback with written evidence, as a draft or for the bank. The amount is ${UNIT}.`,
    examples: ["fight a chargeback", "submit proof of delivery to the bank"],
    input: {
      evidence: evidence.optional(),
      // Stripe's default is to submit, which a caller must not do by leaving a field out.
      submit: z
        .boolean()
        .describe("true sends the evidence to the bank, usually the only chance. false saves a draft"),
      metadata,
    },
    preview: previewDisputeUpdate,
  }),
  disputes.post({
    name: "disputes_close",
    path: "{id}/close",
    description: `Accept a dispute or chargeback for good: it is lost, and the customer keeps the amount, which is ${UNIT}.`,
    examples: ["concede a chargeback", "give up on a contested payment"],
    preview: previewDisputeClose,
  }),
];
