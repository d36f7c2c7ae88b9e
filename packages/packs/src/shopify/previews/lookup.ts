import { ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { HttpCall } from "@namepack/http";
import { isoDecimals } from "../../shared/money.js";
import type { Amount } from "../../shared/preview.js";
import { NOBODY, type Reach, addressed, identified, together, unlisted } from "../../shared/reach.js";
import { PATH } from "../operation.js";
import { readAnswer } from "../replies.js";

export interface ById {
  readonly id: string;
}

export interface Money {
  readonly amount: string;
  readonly currencyCode: string;
}

export interface Contact {
  readonly email?: string | null;
  readonly phone?: string | null;
  /** Shopify left something out, as it does with protected customer data. */
  readonly withheld?: boolean;
}

/** Reads some fields of one object, such as an `order`. */
export async function lookup<Data>(
  call: HttpCall,
  root: string,
  id: string,
  fields: string,
): Promise<Data & { withheld: boolean }> {
  const body = { query: `query ($id: ID!) { ${root}(id: $id) { ${fields} } }`, variables: { id } };
  const { value, withheld } = readAnswer(
    await call.send({ method: "POST", path: PATH, body, readOnly: true }),
    false,
  );
  if (!isRecord(value)) throw new ToolError("this shop has nothing with that id.");
  return { ...(value as Data), withheld: withheld !== undefined };
}

/** Shopify sends a text message to a customer who has no address. */
export function contacted({ email, phone, withheld }: Contact): Reach {
  return together(
    !email && phone ? identified(phone) : addressed(email),
    withheld ? unlisted("a customer whose details Shopify withholds") : NOBODY,
  );
}

/** The sum of decimal amounts, in the currency's smallest unit. The exponent keeps 19.99 from becoming 1998.99…. */
export function amountOf(currency: string, ...amounts: string[]): Amount {
  const decimals = isoDecimals(currency);
  const value = amounts.reduce((sum, amount) => sum + Math.round(Number(`${amount}e${decimals}`)), 0);
  return { value, currency: currency.toLowerCase() };
}

/** Takes a field that was selected with `PAID_MONEY`. */
export function paidAmount(set: { readonly presentmentMoney?: Money } | null | undefined): Amount {
  if (!set?.presentmentMoney) throw new ToolError("Shopify's reply does not give the amount.");
  return amountOf(set.presentmentMoney.currencyCode, set.presentmentMoney.amount);
}
