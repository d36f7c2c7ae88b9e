import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { formatAmount } from "../../shared/money.js";
import { changed, counted, ordinary, severe, some } from "../../shared/preview.js";
import { NOBODY, type Reach, addressed, identified, together, unlisted } from "../../shared/reach.js";
import { PAID_MONEY } from "../selections.js";
import { type ById, type Contact, type Money, amountOf, contacted, lookup, paidAmount } from "./lookup.js";

interface Order extends Contact {
  readonly name?: string;
  readonly netPaymentSet?: { readonly presentmentMoney?: Money };
  readonly totalOutstandingSet?: { readonly presentmentMoney?: Money };
  readonly totalPriceSet?: { readonly presentmentMoney?: Money };
}

/** Reads an order or a draft, and one of its amounts if asked. */
async function read(
  call: HttpCall,
  root: "order" | "draftOrder",
  id: string,
  amount?: "netPaymentSet" | "totalOutstandingSet" | "totalPriceSet",
): Promise<Order & { text: string; reach: Reach }> {
  const order = await lookup<Order>(
    call,
    root,
    id,
    `name email phone${amount ? ` ${amount} ${PAID_MONEY}` : ""}`,
  );
  const reach = contacted(order);
  const whose = reach.targets.length > 0 ? ` of ${some(reach.targets)}` : "";
  return {
    ...order,
    reach,
    text: `the ${root === "order" ? "order" : "draft order"} ${order.name ?? id}${whose}`,
  };
}

/** With no contact of its own, an order's notice may go to its customer's, which these scopes cannot read. */
function notified(reach: Reach, notify: boolean): Reach {
  return notify && reach.targets.length === 0 ? together(reach, unlisted("the customer")) : reach;
}

/** A new address redirects the order's mail, or its goods. */
export async function previewOrderUpdate(
  { id, ...changes }: ById & { email?: string; shipping_address?: object },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await read(call, "order", id);
  const summary = `Change the ${changed(changes)} of ${text}`;
  return changes.email === undefined && !changes.shipping_address
    ? ordinary(summary, reach)
    : severe(summary, [id], together(reach, addressed(changes.email)));
}

export async function previewOrderCancel(
  { id, refund, notify_customer }: ById & { refund: boolean; notify_customer: boolean },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach, netPaymentSet } = await read(call, "order", id, "netPaymentSet");
  const paid = paidAmount(netPaymentSet);
  const summary = `Cancel ${text} for good, and ${refund ? "refund" : "keep"} the ${formatAmount(paid)} paid`;
  return severe(summary, [id], notified(reach, notify_customer), { ...paid, value: refund ? paid.value : 0 });
}

export async function previewOrderClose({ id }: ById, call: HttpCall): Promise<Preview> {
  return ordinary(`Archive ${(await read(call, "order", id)).text}`);
}

export async function previewMarkPaid({ id }: ById, call: HttpCall): Promise<Preview> {
  const { text, reach, totalOutstandingSet } = await read(call, "order", id, "totalOutstandingSet");
  const owed = paidAmount(totalOutstandingSet);
  return severe(`Mark ${text} as paid, with ${formatAmount(owed)} outstanding`, [id], reach, owed);
}

export async function previewRefund(
  input: { order_id: string; currency: string; transactions: { amount: string }[]; notify_customer: boolean },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await read(call, "order", input.order_id);
  const amount = amountOf(input.currency, ...input.transactions.map((each) => each.amount));
  const summary = `Refund ${formatAmount(amount)} on ${text}`;
  return severe(summary, [input.order_id], notified(reach, input.notify_customer), amount);
}

interface DraftDetails {
  readonly email?: string;
  readonly customer_id?: string;
  readonly line_items?: readonly object[];
  readonly custom_items?: readonly object[];
}

function buyerIn({ email, customer_id }: DraftDetails): Reach {
  return together(addressed(email), customer_id ? identified(customer_id) : NOBODY);
}

export function previewDraftCreate(input: DraftDetails): Preview {
  const lines = counted((input.line_items?.length ?? 0) + (input.custom_items?.length ?? 0), "line");
  const reach = buyerIn(input);
  return ordinary(`Create a draft order of ${lines} for ${some(reach.targets) || "nobody yet"}`, reach);
}

export async function previewDraftUpdate(
  { id, ...changes }: ById & DraftDetails,
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await read(call, "draftOrder", id);
  return ordinary(`Change the ${changed(changes)} of ${text}`, together(reach, buyerIn(changes)));
}

export async function previewDraftInvoice(
  { id, to }: ById & { to?: string },
  call: HttpCall,
): Promise<Preview> {
  const draft = await read(call, "draftOrder", id, "totalPriceSet");
  const total = paidAmount(draft.totalPriceSet);
  const reach = notified(to ? addressed(to) : contacted({ ...draft, phone: null }), true);
  const summary = `Email ${some(reach.targets) || "the customer"} an invoice of ${formatAmount(total)} for ${draft.text}`;
  return ordinary(summary, reach, total);
}

export async function previewDraftComplete({ id }: ById, call: HttpCall): Promise<Preview> {
  const { text, reach, totalPriceSet } = await read(call, "draftOrder", id, "totalPriceSet");
  const total = paidAmount(totalPriceSet);
  const summary = `Turn ${text} into an order that counts as paid, without charging its ${formatAmount(total)}`;
  return severe(summary, [id], notified(reach, true), total);
}

export async function previewDraftDelete({ id }: ById, call: HttpCall): Promise<Preview> {
  const { text, reach } = await read(call, "draftOrder", id);
  return severe(`Delete ${text} for good`, [id], reach);
}

interface Shipment {
  readonly orderName?: string;
  readonly destination?: Contact | null;
}

const SHIPMENT = "orderName destination { email phone }";

/** The notice goes to the order's own address. That is usually the destination's, but only `read_orders` could tell. */
function addressee(shipment: Shipment | undefined, withheld: boolean, notify = false): Reach {
  return together(
    contacted({ ...shipment?.destination, withheld }),
    notify ? unlisted("the order's own contact address") : NOBODY,
  );
}

export async function previewFulfill(
  input: { fulfillment_order_id: string; line_items?: object[]; notify_customer: boolean },
  call: HttpCall,
): Promise<Preview> {
  const shipment = await lookup<Shipment>(call, "fulfillmentOrder", input.fulfillment_order_id, SHIPMENT);
  const what = input.line_items ? counted(input.line_items.length, "line") : "all that remains";
  const summary = `Mark ${what} of the order ${shipment.orderName} as shipped`;
  return ordinary(summary, addressee(shipment, shipment.withheld, input.notify_customer));
}

/** With no `tracking`, the shipment is to be canceled. */
export async function previewFulfillment(
  { id, tracking, notify_customer }: ById & { tracking?: { number: string }; notify_customer?: boolean },
  call: HttpCall,
): Promise<Preview> {
  type Data = { name?: string; fulfillmentOrders?: { nodes?: Shipment[] } };
  const fields = `name fulfillmentOrders(first: 1) { nodes { ${SHIPMENT} } }`;
  const { name = id, fulfillmentOrders, withheld } = await lookup<Data>(call, "fulfillment", id, fields);
  const reach = addressee(fulfillmentOrders?.nodes?.[0], withheld, notify_customer);
  return tracking
    ? ordinary(`Set the tracking number of the shipment ${name} to ${tracking.number}`, reach)
    : severe(`Cancel the shipment ${name}`, [id], reach);
}
