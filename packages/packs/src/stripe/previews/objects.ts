import { ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { HttpCall } from "@namepack/http";
import { formatAmount, isoDecimals } from "../../shared/money.js";
import { type Amount, some, titled } from "../../shared/preview.js";
import {
  NOBODY,
  type Reach,
  addressed,
  identified,
  ifPermitted,
  together,
  unlisted,
} from "../../shared/reach.js";

export interface ById {
  readonly id: string;
}

/** What most objects that involve money have. */
export interface Billed {
  readonly amount: number;
  readonly currency: string;
  readonly customer?: string | null;
  readonly description?: string | null;
}

export interface Price {
  readonly currency: string;
  /** Null for a price that is tiered, or that the buyer chooses. */
  readonly unit_amount?: number | null;
  readonly recurring?: { readonly interval?: string; readonly interval_count?: number } | null;
}

/** Where Stripe's smallest unit is not that of ISO 4217. */
const DECIMALS = new Map([
  ["isk", 2],
  ["ugx", 2],
  ["mga", 0],
]);

export function money(amount: Amount): string {
  return formatAmount(amount, DECIMALS.get(amount.currency) ?? isoDecimals(amount.currency));
}

/** Throws for a reply that lacks either part, since a limit would otherwise count the call wrongly. */
export function amountOf(value: number | undefined, currency: string | undefined): Amount {
  if (value !== undefined && Number.isFinite(value) && currency) return { value, currency };
  throw new ToolError("Stripe's reply does not give the amount.");
}

export async function retrieve<Data>(call: HttpCall, resource: string, id: string): Promise<Data> {
  const data = await call.send({ method: "GET", path: `v1/${resource}/{id}`, params: { id } });
  if (isRecord(data)) return data as Data;
  throw new ToolError("the reply is not a Stripe object.");
}

export interface Party {
  /** For a summary. */
  readonly name: string;
  readonly reach: Reach;
  readonly currency?: string | null;
}

/**
 * A customer, with any other addresses that Stripe would write to. One who has no address is known by id.
 * A restricted key may be unable to read customers.
 */
export async function party(
  call: HttpCall,
  id: string | null | undefined,
  ...emails: (string | null | undefined)[]
): Promise<Party> {
  type Customer = { name?: string | null; email?: string | null; currency?: string | null };
  const customer = id ? await ifPermitted(retrieve<Customer>(call, "customers", id)) : {};
  const known = addressed(customer?.email, ...emails);
  const reach = together(
    known,
    id && known.targets.length === 0 ? identified(id) : NOBODY,
    customer ? NOBODY : unlisted("a customer whose address could not be read"),
  );
  const where = some([...new Set(reach.targets)]);
  const name = customer?.name ? `${titled(customer.name)} (${where})` : where || "an unnamed customer";
  return { name, reach, currency: customer?.currency };
}

/** The sum of some prices, before tax and discounts. There is none if a price has no fixed amount. */
export async function totalOf(
  call: HttpCall,
  items: readonly { readonly price: string; readonly quantity?: number }[],
): Promise<{ text: string; amount?: Amount }> {
  const prices = await Promise.all(
    items.map(({ price }) => ifPermitted(retrieve<Price>(call, "prices", price))),
  );
  const [first] = prices;
  const value = prices.reduce(
    (sum, price, place) => sum + (price?.unit_amount ?? NaN) * (items[place]?.quantity ?? 1),
    0,
  );
  if (!first || Number.isNaN(value)) return { text: some(items.map(({ price }) => price)) };
  const amount = amountOf(value, first.currency);
  return { text: money(amount) + period(prices.find((price) => price?.recurring)), amount };
}

/** Such as " every 3 months", or nothing for a one-time price. */
export function period(price: Pick<Price, "recurring"> | undefined): string {
  const { interval, interval_count: count = 1 } = price?.recurring ?? {};
  if (!interval) return "";
  return count === 1 ? ` every ${interval}` : ` every ${count} ${interval}s`;
}

/** Whether any argument is given but the harmless ones. */
export function changesMoreThan(input: object, harmless: readonly string[]): boolean {
  return Object.entries(input).some(([name, value]) => value !== undefined && !harmless.includes(name));
}
