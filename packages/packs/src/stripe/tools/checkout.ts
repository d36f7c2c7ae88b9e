import { z } from "zod";
import { UNIT, created, discounts, flag, lineItems, metadata, ref, text, timeOf } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import {
  previewCheckout,
  previewCheckoutExpire,
  previewLinkCreate,
  previewLinkUpdate,
} from "../previews/selling.js";

const sessions = resource("checkout/sessions", KEPT.checkoutSession);
const links = resource("payment_links", KEPT.paymentLink);

const customer = ref("Customer").optional();
const linkSettings = {
  allow_promotion_codes: flag,
  after_completion: z
    .strictObject({
      type: z.enum(["redirect", "hosted_confirmation"]),
      redirect: z.strictObject({ url: z.string() }).optional(),
    })
    .optional()
    .describe("What the buyer sees after paying"),
  metadata,
};

export const checkoutTools = [
  sessions.list({
    name: "checkout_sessions_list",
    description: `List checkout sessions, such as the purchases made through a payment link. Amounts are ${UNIT}.`,
    input: {
      customer,
      payment_link: ref("Payment link").optional(),
      payment_intent: ref("Payment intent").optional(),
      status: z.enum(["open", "complete", "expired"]).optional(),
      created,
    },
  }),
  sessions.get({
    name: "checkout_sessions_retrieve",
    path: "{id}",
    description: `Get a checkout session, with whether it was paid and by whom. The total is ${UNIT}.`,
  }),
  sessions.post({
    name: "checkout_sessions_create",
    description: `Make a checkout (payment) page for one purchase by one buyer, good for a day at most, and get its URL. The total is ${UNIT}.`,
    input: {
      mode: z.enum(["payment", "subscription"]).describe("subscription if any price is recurring"),
      line_items: lineItems,
      success_url: text.describe("Where the buyer goes after paying"),
      cancel_url: text.describe("Where the back button leads"),
      customer,
      customer_email: text.describe("In place of customer"),
      client_reference_id: text.describe("Your own reference, such as an order number"),
      allow_promotion_codes: flag,
      discounts,
      expires_at: timeOf("From 30 minutes to 24 hours ahead"),
      metadata,
    },
    preview: previewCheckout,
  }),
  sessions.post({
    name: "checkout_sessions_expire",
    path: "{id}/expire",
    description: `End an open checkout session, so that it cannot be paid. The total is ${UNIT}.`,
    preview: previewCheckoutExpire,
  }),
  sessions.list({
    name: "checkout_sessions_list_line_items",
    path: "{id}/line_items",
    description: `List what is bought in the checkout session with this id. Amounts are ${UNIT}.`,
    kept: KEPT.lineItem,
  }),
  links.list({ name: "payment_links_list", description: "List payment links.", input: { active: flag } }),
  links.get({ name: "payment_links_retrieve", path: "{id}", description: "Get a payment link and its URL." }),
  links.post({
    name: "payment_links_create",
    description:
      "Make a lasting payment link to share, at which any number of people can buy the given prices.",
    input: { line_items: lineItems, ...linkSettings },
    preview: previewLinkCreate,
  }),
  links.post({
    name: "payment_links_update",
    path: "{id}",
    description: "Change a payment link's settings, or turn it off (deactivate it) with active: false.",
    input: { active: flag, ...linkSettings },
    preview: previewLinkUpdate,
  }),
  links.list({
    name: "payment_links_list_line_items",
    path: "{id}/line_items",
    description: `List what the payment link with this id sells. Amounts are ${UNIT}.`,
    kept: KEPT.lineItem,
  }),
];
