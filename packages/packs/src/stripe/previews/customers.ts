import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { changed, ordinary, severe, some, titled } from "../../shared/preview.js";
import { addressed, together, unlisted } from "../../shared/reach.js";
import {
  type ById,
  type Price,
  amountOf,
  changesMoreThan,
  money,
  party,
  period,
  retrieve,
  totalOf,
} from "./objects.js";

interface Subscription {
  readonly customer?: string;
  readonly items?: { readonly data?: readonly { readonly price?: Price; readonly quantity?: number }[] };
}

export function previewCustomerCreate({ name, email }: { name?: string; email?: string }): Preview {
  return ordinary(`Create the customer ${titled(name ?? email, "(no name)")}`, addressed(email));
}

/** A new address gets the customer's invoices, and can sign in to their portal. */
export async function previewCustomerUpdate(
  { id, ...changes }: ById & { email?: string; invoice_settings?: object },
  call: HttpCall,
): Promise<Preview> {
  const { name, reach } = await party(call, id);
  const summary = `Change the ${changed(changes)} of the customer ${name}`;
  return changes.email === undefined && !changes.invoice_settings
    ? ordinary(summary, reach)
    : severe(summary, [id], together(reach, addressed(changes.email)));
}

export async function previewCustomerDelete({ id }: ById, call: HttpCall): Promise<Preview> {
  const { name, reach } = await party(call, id);
  return severe(`Delete the customer ${name} for good, and cancel their subscriptions`, [id], reach);
}

export async function previewPortal({ customer }: { customer: string }, call: HttpCall): Promise<Preview> {
  const { name, reach } = await party(call, customer);
  const summary = `Make a link that signs in to the billing portal as ${name}`;
  return severe(summary, [customer], together(reach, unlisted("anyone with the link")));
}

export async function previewSubscribe(
  input: {
    customer: string;
    items: { price: string; quantity?: number }[];
    trial_end?: number;
    trial_period_days?: number;
  },
  call: HttpCall,
): Promise<Preview> {
  const [{ name, reach }, { text, amount }] = await Promise.all([
    party(call, input.customer),
    totalOf(call, input.items),
  ]);
  const start = (input.trial_end ?? input.trial_period_days) ? "after a trial" : "from now";
  const summary = `Subscribe ${name} at ${text} before tax and discounts, billed ${start}`;
  return severe(summary, [input.customer], reach, amount);
}

function plans({ items }: Subscription): string {
  const priced = (items?.data ?? []).flatMap(({ price, quantity = 1 }) =>
    typeof price?.unit_amount === "number"
      ? [money(amountOf(price.unit_amount * quantity, price.currency)) + period(price)]
      : [],
  );
  return priced.length > 0 ? `, now at ${some(priced)}` : "";
}

/** It has no amount: Stripe works out what a change costs at the moment when it is made. */
export async function previewSubscription(action: string, { id }: ById, call: HttpCall): Promise<Preview> {
  const subscription = await retrieve<Subscription>(call, "subscriptions", id);
  const { name, reach } = await party(call, subscription.customer);
  return severe(`${action} the subscription ${id} of ${name}${plans(subscription)}`, [id], reach);
}

export async function previewSubscriptionUpdate({ id, ...changes }: ById, call: HttpCall): Promise<Preview> {
  const action = `Change the ${changed(changes)} of`;
  if (changesMoreThan(changes, ["description", "metadata"])) return previewSubscription(action, { id }, call);
  const { customer } = await retrieve<Subscription>(call, "subscriptions", id);
  const { name, reach } = await party(call, customer);
  return ordinary(`${action} the subscription ${id} of ${name}`, reach);
}
