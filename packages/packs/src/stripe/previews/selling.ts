import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { changed, ordinary, severe, titled } from "../../shared/preview.js";
import { together, unlisted } from "../../shared/reach.js";
import { type ById, type Price, amountOf, money, party, period, retrieve, totalOf } from "./objects.js";

type Items = readonly { readonly price: string; readonly quantity: number }[];

interface Coupon {
  readonly name?: string | null;
  readonly percent_off?: number | null;
  readonly amount_off?: number | null;
  readonly currency?: string | null;
  readonly duration?: string;
}

const LINK_HOLDERS = unlisted("anyone with the link");
const CODE_HOLDERS = unlisted("anyone who learns the code");
const BUYERS = unlisted("any buyer");

function priceText(price: Price): string {
  if (typeof price.unit_amount !== "number") return "a varying amount";
  return money(amountOf(price.unit_amount, price.currency)) + period(price);
}

async function theProduct(call: HttpCall, id: string): Promise<string> {
  return `the product ${titled((await retrieve<{ name?: string }>(call, "products", id)).name, id)}`;
}

export function previewProductCreate(input: { name: string; default_price_data?: Price }): Preview {
  const { name, default_price_data: price } = input;
  return ordinary(`Create the product ${titled(name)}${price ? ` at ${priceText(price)}` : ""}`);
}

export async function previewProductUpdate({ id, ...changes }: ById, call: HttpCall): Promise<Preview> {
  return ordinary(`Change the ${changed(changes)} of ${await theProduct(call, id)}`, BUYERS);
}

export async function previewProductDelete({ id }: ById, call: HttpCall): Promise<Preview> {
  return severe(`Delete ${await theProduct(call, id)} for good`, [id]);
}

export function previewPriceCreate(input: Price & { product: string }): Preview {
  return ordinary(`Add a price of ${priceText(input)} to the product ${input.product}`);
}

export async function previewPriceUpdate({ id, ...changes }: ById, call: HttpCall): Promise<Preview> {
  const price = await retrieve<Price>(call, "prices", id);
  return ordinary(`Change the ${changed(changes)} of the price ${id}, of ${priceText(price)}`, BUYERS);
}

export async function previewCheckout(
  input: { line_items: Items; customer?: string; customer_email?: string },
  call: HttpCall,
): Promise<Preview> {
  const [{ name, reach }, { text, amount }] = await Promise.all([
    party(call, input.customer, input.customer_email),
    totalOf(call, input.line_items),
  ]);
  const summary = `Make a page at which ${name} can pay ${text}, before tax and discounts`;
  return ordinary(summary, together(reach, LINK_HOLDERS), amount);
}

export async function previewCheckoutExpire({ id }: ById, call: HttpCall): Promise<Preview> {
  type Session = { customer?: string | null; customer_email?: string | null };
  const session = await retrieve<Session>(call, "checkout/sessions", id);
  const { name, reach } = await party(call, session.customer, session.customer_email);
  return severe(`End the checkout session ${id} of ${name}, so that it cannot be paid`, [id], reach);
}

export async function previewLinkCreate(
  { line_items }: { line_items: Items },
  call: HttpCall,
): Promise<Preview> {
  const { text, amount } = await totalOf(call, line_items);
  return ordinary(`Make a lasting link to pay ${text}, before tax and discounts`, LINK_HOLDERS, amount);
}

export function previewLinkUpdate({ id, ...changes }: ById & { active?: boolean }): Preview {
  const summary = `Change the ${changed(changes)} of the payment link ${id}`;
  return changes.active === undefined ? ordinary(summary, LINK_HOLDERS) : severe(summary, [id], LINK_HOLDERS);
}

function terms({ percent_off, amount_off, currency, duration = "once" }: Coupon): string {
  const off = amount_off && currency ? money(amountOf(amount_off, currency)) : `${percent_off ?? 0}%`;
  return `${off} off, ${duration}`;
}

async function theCoupon(call: HttpCall, id: string): Promise<string> {
  const coupon = await retrieve<Coupon>(call, "coupons", id);
  return `the coupon ${titled(coupon.name, id)} (${terms(coupon)})`;
}

export function previewCouponCreate(input: Coupon): Preview {
  return ordinary(`Create a coupon for ${terms(input)}`);
}

export async function previewCouponUpdate({ id, ...changes }: ById, call: HttpCall): Promise<Preview> {
  return ordinary(`Change the ${changed(changes)} of ${await theCoupon(call, id)}`, BUYERS);
}

export async function previewCouponDelete({ id }: ById, call: HttpCall): Promise<Preview> {
  return severe(`Delete ${await theCoupon(call, id)}`, [id]);
}

/** A code gives money away to whoever may use it. */
export async function previewCodeCreate(
  {
    promotion: { coupon },
    code,
    customer,
  }: { promotion: { coupon: string }; code?: string; customer?: string },
  call: HttpCall,
): Promise<Preview> {
  const summary = `Create the code ${titled(code, "that Stripe makes up")} for ${await theCoupon(call, coupon)}`;
  return severe(summary, [coupon], customer ? (await party(call, customer)).reach : CODE_HOLDERS);
}

export async function previewCodeUpdate(
  { id, active }: ById & { active?: boolean },
  call: HttpCall,
): Promise<Preview> {
  const { code, customer } = await retrieve<{ code?: string; customer?: string | null }>(
    call,
    "promotion_codes",
    id,
  );
  if (active === undefined) return ordinary(`Change the metadata of the code ${titled(code, id)}`);
  const reach = customer ? (await party(call, customer)).reach : CODE_HOLDERS;
  return severe(`Turn the code ${titled(code, id)} ${active ? "on" : "off"}`, [id], reach);
}
