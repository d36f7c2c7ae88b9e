import { type Preview, ToolError } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { changed, ordinary, severe, titled } from "../../shared/preview.js";
import { ifPermitted, together, unlisted } from "../../shared/reach.js";
import {
  type Billed,
  type ById,
  type Party,
  amountOf,
  changesMoreThan,
  money,
  party,
  retrieve,
} from "./objects.js";

interface Intent extends Billed {
  readonly receipt_email?: string | null;
  readonly amount_capturable?: number;
  readonly latest_charge?: string | null;
}

interface Charge extends Billed {
  readonly receipt_email?: string | null;
  readonly billing_details?: { readonly email?: string | null };
  readonly amount_captured?: number;
  readonly amount_refunded?: number;
}

/** A refund or a dispute. */
interface OfCharge extends Billed {
  readonly charge?: string | null;
}

interface IntentChanges {
  readonly amount?: number;
  readonly customer?: string;
  readonly receipt_email?: string;
}

function payer(call: HttpCall, paid: Omit<Charge, "amount">): Promise<Party> {
  return party(call, paid.customer, paid.receipt_email, paid.billing_details?.email);
}

async function payerOf(call: HttpCall, { charge }: OfCharge): Promise<Party> {
  const paid = charge && (await ifPermitted(retrieve<Charge>(call, "charges", charge)));
  return paid ? payer(call, paid) : { name: "the payer", reach: unlisted("a payer who could not be read") };
}

function purpose({ description }: Pick<Billed, "description">): string {
  return description ? `, for ${titled(description)}` : "";
}

export async function previewPaymentCreate(
  input: Billed & IntentChanges & { confirm?: boolean; payment_method?: string },
  call: HttpCall,
): Promise<Preview> {
  const amount = amountOf(input.amount, input.currency);
  const { name, reach } = await payer(call, input);
  return input.confirm
    ? severe(`Charge ${name} ${money(amount)} now`, [input.customer ?? input.payment_method], reach, amount)
    : ordinary(`Start a payment of ${money(amount)} by ${name}, without charging it yet`, reach, amount);
}

export async function previewPaymentUpdate(
  { id, ...changes }: ById & IntentChanges,
  call: HttpCall,
): Promise<Preview> {
  const old = await retrieve<Intent>(call, "payment_intents", id);
  const { name, reach } = await party(
    call,
    changes.customer ?? old.customer,
    changes.receipt_email ?? old.receipt_email,
  );
  const amount = amountOf(changes.amount ?? old.amount, old.currency);
  const summary = `Change the ${changed(changes)} of the payment ${id}, to be ${money(amount)} by ${name}`;
  return changesMoreThan(changes, ["description", "metadata"])
    ? severe(summary, [id], reach, amount)
    : ordinary(summary, reach);
}

/** For an action on a whole payment, or with `amount_to_capture` on a part. */
export function previewPayment(action: "Charge" | "Capture" | "Cancel") {
  return async (input: ById & { amount_to_capture?: number }, call: HttpCall): Promise<Preview> => {
    const intent = await retrieve<Intent>(call, "payment_intents", input.id);
    const held = action === "Capture" ? intent.amount_capturable : undefined;
    const amount = amountOf(input.amount_to_capture ?? held ?? intent.amount, intent.currency);
    const { name, reach } = await payer(call, intent);
    const summary = `${action} ${money(amount)} of the payment ${input.id} by ${name}${purpose(intent)}`;
    return severe(summary, [input.id], reach, amount);
  };
}

async function refunded(call: HttpCall, charge?: string, payment?: string): Promise<Charge> {
  if (charge) return retrieve(call, "charges", charge);
  if (!payment) throw new ToolError("give payment_intent or charge.", { code: "invalid_input" });
  const { latest_charge, receipt_email } = await retrieve<Intent>(call, "payment_intents", payment);
  if (!latest_charge) throw new ToolError("that payment has no charge to refund.");
  const paid = await retrieve<Charge>(call, "charges", latest_charge);
  return { ...paid, receipt_email: paid.receipt_email ?? receipt_email };
}

export async function previewRefund(
  input: { charge?: string; payment_intent?: string; amount?: number; reason?: string },
  call: HttpCall,
): Promise<Preview> {
  const charge = await refunded(call, input.charge, input.payment_intent);
  // To refund a charge that was never captured is to release all of it.
  const left = amountOf(
    (charge.amount_captured || charge.amount) - (charge.amount_refunded ?? 0),
    charge.currency,
  );
  const amount = { ...left, value: input.amount ?? left.value };
  const { name, reach } = await payer(call, charge);
  const summary = [
    `Refund ${money(amount)} of ${input.charge ?? input.payment_intent} to ${name}${purpose(charge)}`,
    amount.value === left.value ? "That is all that remains" : `${money(left)} can be refunded`,
    ...(input.reason === "fraudulent" ? ["The card and the address are blocked too"] : []),
  ];
  return severe(summary.join(". "), [input.charge, input.payment_intent], reach, amount);
}

export async function previewRefundCancel({ id }: ById, call: HttpCall): Promise<Preview> {
  const refund = await retrieve<OfCharge>(call, "refunds", id);
  const amount = amountOf(refund.amount, refund.currency);
  const { name, reach } = await payerOf(call, refund);
  return severe(`Cancel the refund ${id} of ${money(amount)} to ${name}`, [id], reach, amount);
}

export async function previewDisputeUpdate(
  { id, submit }: ById & { submit: boolean },
  call: HttpCall,
): Promise<Preview> {
  const dispute = await retrieve<OfCharge>(call, "disputes", id);
  const what = `evidence in the dispute ${id}, over ${money(amountOf(dispute.amount, dispute.currency))}`;
  if (!submit) return ordinary(`Save a draft of the ${what}`);
  const { reach } = await payerOf(call, dispute);
  return severe(`Submit the ${what}, for good`, [id], together(reach, unlisted("the payer's bank")));
}

export async function previewDisputeClose({ id }: ById, call: HttpCall): Promise<Preview> {
  const dispute = await retrieve<OfCharge>(call, "disputes", id);
  const amount = amountOf(dispute.amount, dispute.currency);
  const { name, reach } = await payerOf(call, dispute);
  return severe(`Concede the dispute ${id} for good: ${name} keeps ${money(amount)}`, [id], reach, amount);
}

export function previewPayout(input: Billed & { method?: string }): Preview {
  const amount = amountOf(input.amount, input.currency);
  const fee = input.method === "instant" ? ", instantly and for a fee" : "";
  return severe(`Pay out ${money(amount)} to the account's own bank${fee}`, [], undefined, amount);
}

export async function previewPayoutCancel({ id }: ById, call: HttpCall): Promise<Preview> {
  const payout = await retrieve<Billed>(call, "payouts", id);
  const amount = amountOf(payout.amount, payout.currency);
  return severe(`Cancel the payout ${id} of ${money(amount)}`, [id], undefined, amount);
}
