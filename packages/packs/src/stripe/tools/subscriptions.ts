import { z } from "zod";
import {
  UNIT,
  collectionMethod,
  count,
  created,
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
import { previewSubscribe, previewSubscription, previewSubscriptionUpdate } from "../previews/customers.js";

const subscriptions = resource("subscriptions", KEPT.subscription);

export const itemChanges = z
  .array(
    z.strictObject({
      id: ref("Subscription item").optional(),
      price: ref("Price").optional(),
      quantity: z.int().min(0).optional(),
      deleted: flag,
    }),
  )
  .min(1)
  .optional()
  .describe(
    "To swap a price, give the item's id and quantity too: the quantity would return to 1, and an entry with no id is billed beside the others",
  );

export const prorationBehavior = z
  .enum(["create_prorations", "always_invoice", "none"])
  .optional()
  .describe("Settle part of a period on the next invoice (the default), now, or never");

const terms = {
  default_payment_method: ref("Payment method").optional(),
  collection_method: collectionMethod,
  days_until_due: daysUntilDue,
  trial_end: timeOf("When the free trial ends"),
  description: text,
  discounts,
  metadata,
};

export const subscriptionTools = [
  subscriptions.list({
    name: "subscriptions_list",
    description: `List subscriptions. Canceled ones are left out unless status asks for them. Amounts are ${UNIT}.`,
    examples: [
      "who are our active subscribers",
      "show memberships that are past due",
      "what plan is this client on",
    ],
    input: {
      customer: ref("Customer").optional(),
      price: ref("Price").optional(),
      status: z
        .enum([
          "active",
          "trialing",
          "past_due",
          "unpaid",
          "paused",
          "incomplete",
          "incomplete_expired",
          "canceled",
          "all",
        ])
        .optional(),
      created,
    },
  }),
  subscriptions.search({
    name: "subscriptions_search",
    description: `Search subscriptions by status or metadata, as in status:"active" AND metadata["team"]:"red". Amounts are ${UNIT}.`,
    examples: ["find memberships by team", "look up subscribers on a trial"],
  }),
  subscriptions.get({
    name: "subscriptions_retrieve",
    path: "{id}",
    description: `Get a subscription, with its plan, billing period and renewal date. Amounts are ${UNIT}.`,
    examples: ["when does this membership renew", "show this subscriber's plan"],
  }),
  subscriptions.post({
    name: "subscriptions_create",
    description: `Subscribe a customer to a recurring plan. Without a free trial, this bills them now. Amounts are ${UNIT}.`,
    examples: [
      "sign a client up for the monthly plan",
      "start a membership",
      "enroll someone in a free trial",
    ],
    input: {
      customer: ref("Customer"),
      items: z.array(z.strictObject({ price: ref("Price"), quantity: count.optional() })).min(1),
      trial_period_days: count.optional().describe("In place of trial_end"),
      ...terms,
    },
    preview: previewSubscribe,
  }),
  subscriptions.post({
    name: "subscriptions_update",
    path: "{id}",
    description: `Upgrade or downgrade a subscription's plan, change its seats or terms, extend its trial, pause its payments, or have it end with the current period. Amounts are ${UNIT}.`,
    examples: [
      "switch them to the annual plan",
      "add more licenses",
      "do not renew",
      "put a membership on hold",
    ],
    input: {
      items: itemChanges,
      proration_behavior: prorationBehavior,
      cancel_at_period_end: flag,
      pause_collection: z
        .strictObject({
          behavior: z
            .enum(["keep_as_draft", "mark_uncollectible", "void"])
            .describe("For invoices meanwhile"),
          resumes_at: timeOf("When payments start again"),
        })
        .nullable()
        .optional()
        .describe("null starts payments again"),
      ...terms,
    },
    preview: previewSubscriptionUpdate,
  }),
  subscriptions.delete({
    name: "subscriptions_cancel",
    path: "{id}",
    description: `Cancel a subscription now and for good. To let the period run out, update cancel_at_period_end instead. Amounts are ${UNIT}.`,
    examples: [
      "end a membership immediately",
      "stop billing them",
      "unsubscribe a client",
      "terminate their plan",
    ],
    input: {
      prorate: flag.describe("Credit the unused time"),
      invoice_now: flag.describe("Make a final invoice for usage and prorations"),
      cancellation_details: z.strictObject({ comment: z.string() }).optional(),
    },
    preview: (input, call) => previewSubscription("Cancel", input, call),
  }),
  subscriptions.post({
    name: "subscriptions_resume",
    path: "{id}/resume",
    description: `Resume a subscription whose status is paused. This may bill the customer now. Amounts are ${UNIT}.`,
    examples: ["reactivate a membership", "restart a plan that is on hold"],
    input: { proration_behavior: prorationBehavior },
    preview: (input, call) => previewSubscription("Resume billing", input, call),
  }),
];
