import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { type Amount, changed, ordinary, severe } from "../../shared/preview.js";
import { type Reach, ifPermitted } from "../../shared/reach.js";
import {
  type Billed,
  type ById,
  amountOf,
  changesMoreThan,
  money,
  party,
  retrieve,
  totalOf,
} from "./objects.js";

interface Invoice extends Omit<Billed, "amount"> {
  readonly number?: string | null;
  readonly status?: string;
  readonly customer_email?: string | null;
  readonly amount_due?: number;
  readonly amount_remaining?: number;
  readonly auto_advance?: boolean;
}

interface Item extends Billed {
  readonly invoice?: string | null;
  readonly quantity?: number;
}

interface Line {
  readonly amount?: number;
  readonly pricing?: { readonly price: string };
  readonly quantity?: number;
}

/** A finalized invoice keeps the address that its customer had then, so both addresses count. */
async function readInvoice(
  call: HttpCall,
  id: string,
): Promise<{ invoice: Invoice; text: string; owed: Amount; reach: Reach }> {
  const invoice = await retrieve<Invoice>(call, "invoices", id);
  const owed = amountOf(invoice.amount_remaining ?? invoice.amount_due, invoice.currency);
  const { name, reach } = await party(call, invoice.customer, invoice.customer_email);
  return {
    invoice,
    text: `the invoice ${invoice.number ?? id} to ${name} (${money(owed)} due)`,
    owed,
    reach,
  };
}

export async function previewInvoiceCreate(
  { customer, auto_advance }: { customer: string; auto_advance?: boolean },
  call: HttpCall,
): Promise<Preview> {
  const { name, reach } = await party(call, customer);
  return auto_advance
    ? severe(`Create an invoice to ${name}, which Stripe then finalizes and collects`, [customer], reach)
    : ordinary(`Create a draft invoice to ${name}`, reach);
}

export async function previewInvoiceUpdate({ id, ...changes }: ById, call: HttpCall): Promise<Preview> {
  const { text, owed, reach } = await readInvoice(call, id);
  const summary = `Change the ${changed(changes)} of ${text}`;
  return changesMoreThan(changes, ["description", "footer", "metadata", "due_date", "days_until_due"])
    ? severe(summary, [id], reach, owed)
    : ordinary(summary, reach);
}

export async function previewInvoiceSend({ id }: ById, call: HttpCall): Promise<Preview> {
  const { invoice, text, owed, reach } = await readInvoice(call, id);
  return invoice.status === "draft"
    ? severe(`Finalize and email ${text}`, [id], reach, owed)
    : ordinary(`Email ${text}`, reach, owed);
}

/** For an action that collects what is owed, fixes it, or gives it up. */
export async function previewInvoice(action: string, { id }: ById, call: HttpCall): Promise<Preview> {
  const { text, owed, reach } = await readInvoice(call, id);
  return severe(`${action} ${text}`, [id], reach, owed);
}

async function lineAmount(call: HttpCall, line: Line, currency?: string | null): Promise<Amount | undefined> {
  if (line.pricing) return (await totalOf(call, [{ ...line.pricing, quantity: line.quantity }])).amount;
  return line.amount === undefined || !currency ? undefined : amountOf(line.amount, currency);
}

function lineText(amount: Amount | undefined): string {
  if (!amount) return "an item whose amount is not known";
  return `${amount.value < 0 ? "a credit" : "a charge"} of ${money(size(amount))}`;
}

/** A limit counts a credit as it does a charge. */
function size({ value, currency }: Amount): Amount {
  return { value: Math.abs(value), currency };
}

/** Only a charge on a draft that waits to be finalized is ordinary. Any other item takes effect with no further call. */
async function previewItem(
  call: HttpCall,
  item: Pick<Item, "customer" | "invoice"> & Line & { id?: string; currency?: string },
  action: string,
): Promise<Preview> {
  const invoice = item.invoice
    ? await ifPermitted(retrieve<Invoice>(call, "invoices", item.invoice))
    : undefined;
  const { name, reach, currency } = await party(call, item.customer, invoice?.customer_email);
  const amount = await lineAmount(call, item, item.currency ?? invoice?.currency ?? currency);
  const place = item.invoice ? `the invoice ${item.invoice}` : "the next invoice";
  const summary = `${action} ${lineText(amount)}, on ${place} to ${name}`;
  return invoice && !invoice.auto_advance && amount && amount.value >= 0
    ? ordinary(summary, reach, amount)
    : severe(summary, [item.id ?? item.invoice ?? item.customer ?? undefined], reach, amount && size(amount));
}

export function previewItemCreate(
  input: Line & { customer: string; invoice?: string; currency?: string },
  call: HttpCall,
): Promise<Preview> {
  return previewItem(call, input, "Add");
}

export async function previewItemUpdate(input: ById & Line, call: HttpCall): Promise<Preview> {
  const old = await retrieve<Item>(call, "invoiceitems", input.id);
  const { customer, invoice, currency } = old;
  const quantity = input.quantity ?? old.quantity ?? 1;
  const amount = input.amount ?? Math.round((old.amount / (old.quantity || 1)) * quantity);
  const item = { ...input, customer, invoice, currency, quantity, amount };
  return previewItem(call, item, `Change ${input.id} from ${lineText(amountOf(old.amount, currency))} to`);
}

export async function previewItemDelete({ id }: ById, call: HttpCall): Promise<Preview> {
  const item = await retrieve<Item>(call, "invoiceitems", id);
  const amount = amountOf(item.amount, item.currency);
  const { name, reach } = await party(call, item.customer);
  return severe(`Delete ${id}, ${lineText(amount)} to ${name}`, [id], reach, size(amount));
}

interface Credit {
  readonly invoice: string;
  readonly amount?: number;
  readonly lines?: readonly object[];
  readonly refund_amount?: number;
  readonly credit_amount?: number;
  readonly out_of_band_amount?: number;
}

/** Only Stripe can work out the tax and discounts of lines. */
async function creditTotal(call: HttpCall, credit: Credit): Promise<number | undefined> {
  const { invoice, amount, lines, refund_amount, credit_amount, out_of_band_amount } = credit;
  if (!lines) return amount ?? (refund_amount ?? 0) + (credit_amount ?? 0) + (out_of_band_amount ?? 0);
  const query = { invoice, amount, lines, refund_amount, credit_amount, out_of_band_amount };
  return (await call.send<Partial<Billed>>({ method: "GET", path: "v1/credit_notes/preview", query })).amount;
}

export async function previewCreditNote(input: Credit, call: HttpCall): Promise<Preview> {
  const { text, owed, reach } = await readInvoice(call, input.invoice);
  const amount = amountOf(await creditTotal(call, input), owed.currency);
  const refund = input.refund_amount
    ? `, and refund ${money({ ...amount, value: input.refund_amount })} of it`
    : "";
  return severe(`Credit ${money(amount)} on ${text}${refund}`, [input.invoice], reach, amount);
}

export async function previewCreditNoteVoid({ id }: ById, call: HttpCall): Promise<Preview> {
  const note = await retrieve<Billed>(call, "credit_notes", id);
  const amount = amountOf(note.amount, note.currency);
  const { name, reach } = await party(call, note.customer);
  return severe(`Void the credit note ${id}: ${name} owes ${money(amount)} again`, [id], reach, amount);
}
