import { z } from "zod";
import { UNIT, amount, count, currency, flag, id, metadata, ref, text, timeOf } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import {
  previewCodeCreate,
  previewCodeUpdate,
  previewCouponCreate,
  previewCouponDelete,
  previewCouponUpdate,
} from "../previews/selling.js";

const coupons = resource("coupons", KEPT.coupon);
const codes = resource("promotion_codes", KEPT.promotionCode);

/** Without it, a coupon for one product would look like a coupon for all. */
const expand = "applies_to";
const name = text.describe("Shown to customers");

export const discountTools = [
  coupons.list({
    name: "coupons_list",
    expand,
    description: `List coupons. amount_off is ${UNIT}.`,
    examples: ["which discounts do we offer", "show our deals"],
  }),
  coupons.get({
    name: "coupons_retrieve",
    expand,
    path: "{id}",
    description: `Get a coupon, with how often it was used. amount_off is ${UNIT}.`,
    examples: ["how many times was this discount redeemed", "is this deal still valid"],
  }),
  coupons.post({
    name: "coupons_create",
    expand,
    description: `Create a coupon: percent_off, or else a currency and amount_off ${UNIT}. For a code that customers type, add a promotion code.`,
    examples: ["make a 20 percent discount", "offer ten dollars off for three months"],
    input: {
      name,
      percent_off: z.number().positive().max(100).optional(),
      amount_off: amount.optional(),
      currency: currency.optional(),
      duration: z
        .enum(["once", "repeating", "forever"])
        .optional()
        .describe("How long it lasts on a subscription. By default, once"),
      duration_in_months: count.optional().describe("With repeating"),
      max_redemptions: count.optional(),
      redeem_by: timeOf("The last moment to use it"),
      applies_to: z
        .strictObject({ products: z.array(id).min(1) })
        .optional()
        .describe("Only these product ids"),
      metadata,
    },
    preview: previewCouponCreate,
  }),
  coupons.post({
    name: "coupons_update",
    expand,
    path: "{id}",
    description: `Rename a coupon. Its percentage, or its amount ${UNIT}, cannot change.`,
    examples: ["change a discount's name", "edit the label of a deal"],
    input: { name, metadata },
    preview: previewCouponUpdate,
  }),
  coupons.delete({
    name: "coupons_delete",
    path: "{id}",
    description: "Delete a coupon. Those who have already used it keep their discount.",
    examples: ["remove a discount", "withdraw an offer"],
    kept: KEPT.deleted,
    preview: previewCouponDelete,
  }),
  codes.list({
    name: "promotion_codes_list",
    description: "List promotion codes, or find one by the code that customers type.",
    examples: ["show our promo codes", "does this voucher exist"],
    input: { code: text, coupon: ref("Coupon").optional(), active: flag },
  }),
  codes.post({
    name: "promotion_codes_create",
    description: "Create a promo code that customers type to get a coupon's discount.",
    examples: ["make a voucher for a campaign", "a discount code to enter at checkout"],
    input: {
      promotion: z.strictObject({ type: z.enum(["coupon"]).default("coupon"), coupon: ref("Coupon") }),
      code: text.describe("Stripe makes one up if this is left out"),
      customer: id.optional().describe("The id of the only customer who may use it"),
      max_redemptions: count.optional(),
      expires_at: timeOf("The last moment to use it"),
      metadata,
    },
    preview: previewCodeCreate,
  }),
  codes.post({
    name: "promotion_codes_update",
    path: "{id}",
    description: "Turn a promo code off or on.",
    examples: ["disable a voucher", "reactivate a discount code"],
    input: { active: flag, metadata },
    preview: previewCodeUpdate,
  }),
];
