import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { address, gid, notify, reverse, search, tags, text } from "../inputs.js";
import { operation } from "../operation.js";
import {
  ADDRESS,
  MORE,
  PAGE,
  PAGE_INFO,
  PAGING,
  PAID_MONEY,
  SHOP_MONEY,
  USER_ERRORS,
} from "../selections.js";
import { FULFILLMENT } from "./fulfillments.js";
import {
  previewMarkPaid,
  previewOrderCancel,
  previewOrderClose,
  previewOrderUpdate,
} from "../previews/orders.js";

const ORDER = `id name createdAt email tags closed cancelledAt financialStatus: displayFinancialStatus
  fulfillmentStatus: displayFulfillmentStatus total: currentTotalPriceSet ${SHOP_MONEY}`;
const LINE_ITEM = `id name sku quantity currentQuantity unfulfilledQuantity refundableQuantity
  unitPrice: discountedUnitPriceSet ${SHOP_MONEY}`;

const id = gid("Order");

export const orderTools = [
  operation({
    name: "orders_list",
    description:
      "List or search the store's orders, newest first, as for unshipped or unpaid ones. An order's number, such as #1001, is its name and not its id. Those over 60 days old appear only if the app may read all orders.",
    examples: [
      "show today's sales",
      "which purchases still need shipping",
      "find order number 1042",
      "what has this shopper bought",
    ],
    scopes: ["read_orders"],
    input: {
      query: search("name:1001, customer_id:123, fulfillment_status:unfulfilled or created_at:>2026-03-01"),
      sort_key: z.enum(["CREATED_AT", "UPDATED_AT", "TOTAL_PRICE"]).default("CREATED_AT"),
      reverse: reverse.default(true),
      ...pagingFields(100),
    },
    document: `query (${PAGING}, $query: String, $sortKey: OrderSortKeys, $reverse: Boolean) {
      orders(${PAGE}, query: $query, sortKey: $sortKey, reverse: $reverse) { nodes { ${ORDER} } ${PAGE_INFO} }
    }`,
  }),
  operation({
    name: "orders_get",
    description:
      "Get an order, with its status, customer, address, first 50 line items, shipments with tracking, and payments.",
    examples: ["where is this shopper's package", "has this purchase been paid and shipped"],
    scopes: ["read_orders", "read_customers"],
    input: { id },
    document: `query ($id: ID!) {
      order(id: $id) {
        ${ORDER} note cancelReason discountCodes customer { id displayName } shippingAddress ${ADDRESS}
        subtotal: currentSubtotalPriceSet ${SHOP_MONEY} shipping: currentShippingPriceSet ${SHOP_MONEY}
        tax: currentTotalTaxSet ${SHOP_MONEY} refunded: totalRefundedSet ${SHOP_MONEY}
        outstanding: totalOutstandingSet ${SHOP_MONEY}
        lineItems(first: 50) { nodes { ${LINE_ITEM} } ${MORE} }
        fulfillments { ${FULFILLMENT} }
        transactions { id kind status gateway createdAt amount: amountSet ${PAID_MONEY} }
      }
    }`,
  }),
  operation({
    name: "orders_list_line_items",
    description: "List all the line items of an order, a page at a time.",
    examples: ["what was in this purchase", "everything bought in a large order"],
    scopes: ["read_orders"],
    input: { id, ...pagingFields(100, 50) },
    document: `query ($id: ID!, ${PAGING}) {
      order(id: $id) { page: lineItems(${PAGE}) { nodes { ${LINE_ITEM} } ${PAGE_INFO} } }
    }`,
  }),
  operation({
    name: "orders_update",
    description: "Change an order's note, contact email, tags or shipping address.",
    examples: ["correct the delivery address", "leave a note on a purchase"],
    scopes: ["write_orders"],
    input: {
      id,
      note: text,
      email: text,
      tags: tags.describe("Replaces all of its tags"),
      shipping_address: address.optional().describe("Replaces the whole address"),
    },
    document: `mutation ($input: OrderInput!) {
      orderUpdate(input: $input) { order { ${ORDER} note shippingAddress ${ADDRESS} } ${USER_ERRORS} }
    }`,
    variables: (input) => ({ input }),
    preview: previewOrderUpdate,
  }),
  operation({
    name: "orders_cancel",
    description:
      "Cancel an order for good. Shopify finishes in the background: get the order to see the outcome.",
    examples: ["the shopper no longer wants their purchase", "call off a fraudulent sale"],
    scopes: ["write_orders"],
    input: {
      id,
      reason: z.enum(["CUSTOMER", "DECLINED", "FRAUD", "INVENTORY", "STAFF", "OTHER"]),
      refund: z.boolean().describe("Return the money to the original payment method"),
      restock: z.boolean().describe("Put the items back in stock"),
      notify_customer: notify,
      staff_note: text,
    },
    document: `mutation (
      $id: ID!, $reason: OrderCancelReason!, $refund: Boolean!, $restock: Boolean!, $notifyCustomer: Boolean,
      $staffNote: String
    ) {
      orderCancel(
        orderId: $id, reason: $reason, refundMethod: { originalPaymentMethodsRefund: $refund },
        restock: $restock, notifyCustomer: $notifyCustomer, staffNote: $staffNote
      ) { job { id done } orderCancelUserErrors { field message } }
    }`,
    preview: previewOrderCancel,
  }),
  operation({
    name: "orders_close",
    description: "Close an order that needs no more work. This neither cancels nor refunds it.",
    examples: ["archive a finished order", "file away a completed sale"],
    scopes: ["write_orders"],
    input: { id },
    document: `mutation ($id: ID!) { orderClose(input: { id: $id }) { order { ${ORDER} } ${USER_ERRORS} } }`,
    preview: previewOrderClose,
  }),
  operation({
    name: "orders_mark_as_paid",
    description: "Mark an order as paid, as by cash or bank transfer. An authorized payment is captured.",
    examples: ["the shopper paid in cash", "record that the wire arrived"],
    scopes: ["write_orders"],
    input: { id },
    document: `mutation ($id: ID!) { orderMarkAsPaid(input: { id: $id }) { order { ${ORDER} } ${USER_ERRORS} } }`,
    preview: previewMarkPaid,
  }),
];
