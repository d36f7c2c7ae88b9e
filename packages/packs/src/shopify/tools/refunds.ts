import { z } from "zod";
import { currency, flag, gid, money, notify, text } from "../inputs.js";
import { operation } from "../operation.js";
import { MORE, PAID_MONEY, USER_ERRORS } from "../selections.js";
import { previewRefund } from "../previews/orders.js";

const order_id = gid("Order");
const lineItem = { line_item_id: gid("LineItem"), quantity: z.int().min(1) };
const shipping_amount = money.optional().describe('How much of the shipping to refund, such as "4.50"');

export const refundTools = [
  operation({
    name: "refunds_calculate",
    description:
      "Calculate a refund with its tax and discounts, and the transactions that would pay it. Nothing is refunded. Amounts are in the currency that the customer paid in.",
    examples: ["how much would the shopper get back", "estimate a return"],
    scopes: ["read_orders", "read_locations"],
    input: {
      order_id,
      line_items: z.array(z.strictObject(lineItem)).optional(),
      shipping_amount,
      full_refund: flag.describe("All that can still be refunded, in place of the other fields"),
    },
    document: `query ($orderId: ID!, $lineItems: [RefundLineItemInput!], $shippingAmount: Money, $fullRefund: Boolean) {
      order(id: $orderId) {
        refund: suggestedRefund(refundLineItems: $lineItems, shippingAmount: $shippingAmount, suggestFullRefund: $fullRefund) {
          total: amountSet ${PAID_MONEY} tax: totalTaxSet ${PAID_MONEY} maximum: maximumRefundableSet ${PAID_MONEY}
          shipping { amount: amountSet ${PAID_MONEY} maximum: maximumRefundableSet ${PAID_MONEY} }
          lineItems: refundLineItems { lineItem { id name } quantity location { id } subtotal: subtotalSet ${PAID_MONEY} }
          transactions: suggestedTransactions { parent: parentTransaction { id } gateway amount: amountSet ${PAID_MONEY} }
        }
      }
    }`,
  }),
  operation({
    name: "refunds_create",
    description:
      "Refund an order, as for returned items, for good. Only the transactions move money: calculate the refund first to get them. Amounts are in the currency that the customer paid in.",
    examples: ["give the shopper their money back", "process a return", "reimburse the shipping"],
    scopes: ["write_orders"],
    input: {
      order_id,
      currency: currency.describe("The currency that the customer paid in, such as USD"),
      transactions: z
        .array(
          z.strictObject({
            parent_id: gid("OrderTransaction").describe("The payment to refund"),
            gateway: z.string(),
            amount: money,
          }),
        )
        .describe("An empty list returns no money"),
      line_items: z
        .array(
          z.strictObject({
            ...lineItem,
            restock_type: z
              .enum(["NO_RESTOCK", "CANCEL", "RETURN"])
              .default("NO_RESTOCK")
              .describe("CANCEL restocks unshipped items, and RETURN shipped ones"),
            location_id: gid("Location").optional().describe("Where to restock"),
          }),
        )
        .optional(),
      shipping_amount,
      note: text,
      notify_customer: notify,
    },
    document: `mutation ($input: RefundInput!, $key: String!) {
      refundCreate(input: $input) @idempotent(key: $key) {
        refund {
          id createdAt note total: totalRefundedSet ${PAID_MONEY}
          transactions(first: 20) { nodes { id status errorCode amount: amountSet ${PAID_MONEY} } ${MORE} }
        }
        ${USER_ERRORS}
      }
    }`,
    variables: ({ transactions, line_items, shipping_amount, notify_customer, ...rest }) => ({
      input: {
        ...rest,
        notify: notify_customer,
        refundLineItems: line_items,
        shipping: shipping_amount === undefined ? undefined : { amount: shipping_amount },
        transactions: transactions.map((paid) => ({ ...paid, kind: "REFUND", orderId: rest.order_id })),
      },
    }),
    preview: previewRefund,
  }),
];
