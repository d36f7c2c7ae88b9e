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
    examples: ["who bought through our link", "show abandoned carts"],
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
    examples: ["did the buyer finish paying", "check on a purchase page"],
  }),
  sessions.post({
    name: "checkout_sessions_create",
    description: `Make a checkout page for one purchase by one buyer, good for a day at most, and get its URL. The total is ${UNIT}.`,
    examples: ["make a payment page for this buyer", "one-time hosted page to pay"],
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
    examples: ["invalidate a payment page", "close an unfinished cart"],
    preview: previewCheckoutExpire,
  }),
  sessions.list({
    name: "checkout_sessions_list_line_items",
    path: "{id}/line_items",
    description: `List what is bought in the checkout session with this id. Amounts are ${UNIT}.`,
    examples: ["what was in their cart", "what did this buyer purchase"],
    kept: KEPT.lineItem,
  }),
  links.list({
    name: "payment_links_list",
    description: "List payment links.",
    examples: ["show our buy links", "which pay URLs are live"],
    input: { active: flag },
  }),
  links.get({
    name: "payment_links_retrieve",
    path: "{id}",
    description: "Get a payment link and its URL.",
    examples: ["what is the address of this buy link", "is this pay URL still active"],
  }),
  links.post({
    name: "payment_links_create",
    description:
      "Make a lasting payment link to share, at which any number of people can buy the given prices.",
    examples: ["make a reusable URL where people can pay", "a buy button for our site"],
    input: { line_items: lineItems, ...linkSettings },
    preview: previewLinkCreate,
  }),
  links.post({
    name: "payment_links_update",
    path: "{id}",
    description: "Change a payment link's settings, or turn it off with active: false.",
    examples: ["deactivate a buy link", "redirect buyers after they pay"],
    input: { active: flag, ...linkSettings },
    preview: previewLinkUpdate,
  }),
  links.list({
    name: "payment_links_list_line_items",
    path: "{id}/line_items",
    description: `List what the payment link with this id sells. Amounts are ${UNIT}.`,
    examples: ["what does this buy link offer", "which items are behind this pay URL"],
    kept: KEPT.lineItem,
  }),
];
