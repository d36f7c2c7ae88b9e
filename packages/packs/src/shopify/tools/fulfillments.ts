import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { gid, notify, text } from "../inputs.js";
import { operation } from "../operation.js";
import { MORE, PAGE, PAGE_INFO, PAGING, USER_ERRORS } from "../selections.js";
import { previewFulfill, previewFulfillment } from "../previews/orders.js";

export const FULFILLMENT =
  "id name status displayStatus createdAt tracking: trackingInfo { company number url }";

const scopes = ["write_merchant_managed_fulfillment_orders"];
const id = gid("Fulfillment");
const tracking = z.strictObject({
  number: z.string(),
  company: text.describe("The carrier, such as UPS"),
  url: text.describe("Needed only if Shopify does not know the carrier"),
});

export const fulfillmentTools = [
  operation({
    name: "fulfillment_orders_list",
    description:
      "List what is to be shipped for an order: one fulfillment order for each location, with its items.",
    examples: ["what is left to pack", "which warehouse sends this order"],
    scopes: ["read_orders", "read_merchant_managed_fulfillment_orders"],
    input: { order_id: gid("Order"), ...pagingFields(5) },
    document: `query ($orderId: ID!, ${PAGING}) {
      order(id: $orderId) {
        page: fulfillmentOrders(${PAGE}) {
          nodes {
            id status requestStatus assignedLocation { name }
            lineItems(first: 100) { nodes { id productTitle variantTitle sku totalQuantity remainingQuantity } ${MORE} }
          }
          ${PAGE_INFO}
        }
      }
    }`,
  }),
  operation({
    name: "fulfillments_create",
    description:
      "Fulfill an order: mark a fulfillment order, or some of its items, as shipped, with a tracking number. List the order's fulfillment orders first.",
    examples: ["ship this order", "the parcel was dispatched", "mark a purchase as sent"],
    scopes,
    input: {
      fulfillment_order_id: gid("FulfillmentOrder"),
      line_items: z
        .array(z.strictObject({ id: gid("FulfillmentOrderLineItem"), quantity: z.int().min(1) }))
        .min(1)
        .optional()
        .describe("Leave out to ship all that remains"),
      tracking: tracking.optional(),
      notify_customer: notify,
    },
    document: `mutation (
      $fulfillmentOrderId: ID!, $lineItems: [FulfillmentOrderLineItemInput!], $tracking: FulfillmentTrackingInput,
      $notifyCustomer: Boolean
    ) {
      fulfillmentCreate(fulfillment: {
        lineItemsByFulfillmentOrder: [{ fulfillmentOrderId: $fulfillmentOrderId, fulfillmentOrderLineItems: $lineItems }],
        trackingInfo: $tracking, notifyCustomer: $notifyCustomer
      }) { fulfillment { ${FULFILLMENT} } ${USER_ERRORS} }
    }`,
    preview: previewFulfill,
  }),
  operation({
    name: "fulfillments_update_tracking",
    description: "Set or correct the tracking number or carrier of a shipment.",
    examples: ["fix a package's tracking code", "the parcel went with another courier"],
    scopes,
    input: { id, tracking, notify_customer: notify },
    document: `mutation ($id: ID!, $tracking: FulfillmentTrackingInput!, $notifyCustomer: Boolean) {
      fulfillmentTrackingInfoUpdate(fulfillmentId: $id, trackingInfoInput: $tracking, notifyCustomer: $notifyCustomer) {
        fulfillment { ${FULFILLMENT} } ${USER_ERRORS}
      }
    }`,
    preview: previewFulfillment,
  }),
  operation({
    name: "fulfillments_cancel",
    description: "Cancel a shipment, so that its items are unfulfilled again.",
    examples: ["undo marking it as shipped", "the parcel never left"],
    scopes,
    input: { id },
    document: `mutation ($id: ID!) { fulfillmentCancel(id: $id) { fulfillment { ${FULFILLMENT} } ${USER_ERRORS} } }`,
    preview: previewFulfillment,
  }),
];
