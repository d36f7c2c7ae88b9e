import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { MAX_LISTED, changed, counted, ordinary, severe, some, titled } from "../../shared/preview.js";
import { NOBODY, type Reach, addressed, identified, together, unlisted } from "../../shared/reach.js";
import { type ById, type Contact, contacted, lookup } from "./lookup.js";

const SHOPPERS = unlisted("anyone who visits the store");

async function readProduct(call: HttpCall, id: string): Promise<{ text: string; reach: Reach }> {
  const { title, status } = await lookup<{ title?: string; status?: string }>(
    call,
    "product",
    id,
    "title status",
  );
  const isHidden = status === "DRAFT" || status === "ARCHIVED";
  return { text: `the product ${titled(title, id)}`, reach: isHidden ? NOBODY : SHOPPERS };
}

/** A sales channel can be set to publish every new product. */
export function previewProductCreate({ title, status }: { title: string; status?: string }): Preview {
  return ordinary(
    `Create the product ${titled(title)}`,
    status === "DRAFT" || status === "ARCHIVED" ? NOBODY : SHOPPERS,
  );
}

export async function previewProductUpdate(
  { id, ...changes }: ById & { status?: string },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await readProduct(call, id);
  const summary = `Change the ${changed(changes)} of ${text}`;
  return changes.status ? severe(summary, [id], SHOPPERS) : ordinary(summary, reach);
}

export async function previewProductDelete({ id }: ById, call: HttpCall): Promise<Preview> {
  const { text, reach } = await readProduct(call, id);
  return severe(`Delete ${text} and its variants for good`, [id], reach);
}

export async function previewPublish(
  { id, publication_ids }: ById & { publication_ids: string[] },
  call: HttpCall,
): Promise<Preview> {
  const { text } = await readProduct(call, id);
  return severe(`Publish ${text} in ${counted(publication_ids.length, "sales channel")}`, [id], SHOPPERS);
}

export function previewVariants(action: "Add" | "Change") {
  return async (
    { product_id, variants }: { product_id: string; variants: { price?: string }[] },
    call: HttpCall,
  ): Promise<Preview> => {
    const { text, reach } = await readProduct(call, product_id);
    const prices = variants.flatMap(({ price }) => price ?? []);
    const priced = prices.length > 0 ? `, priced at ${some(prices)}` : "";
    return ordinary(`${action} ${counted(variants.length, "variant")} of ${text}${priced}`, reach);
  };
}

export async function previewVariantsDelete(
  { product_id, ids }: { product_id: string; ids: string[] },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await readProduct(call, product_id);
  return severe(`Delete ${counted(ids.length, "variant")} of ${text} for good`, ids, reach);
}

export function previewCustomerCreate(input: Contact & { first_name?: string; last_name?: string }): Preview {
  const name = [input.first_name, input.last_name].filter(Boolean).join(" ");
  return ordinary(
    `Create the customer ${titled(name || input.email || input.phone, "(no name)")}`,
    contacted(input),
  );
}

/** Whoever has a customer's address or number can sign in to their account. */
export async function previewCustomerUpdate(
  { id, ...changes }: ById & Contact,
  call: HttpCall,
): Promise<Preview> {
  type Customer = { displayName?: string; defaultEmailAddress?: { emailAddress?: string } | null };
  const customer = await lookup<Customer>(
    call,
    "customer",
    id,
    "displayName defaultEmailAddress { emailAddress }",
  );
  const reach = contacted({ email: customer.defaultEmailAddress?.emailAddress, withheld: customer.withheld });
  const summary = `Change the ${changed(changes)} of the customer ${titled(customer.displayName, id)}`;
  const { email, phone } = changes;
  if (email === undefined && phone === undefined) return ordinary(summary, reach);
  return severe(summary, [id], together(reach, addressed(email), phone ? identified(phone) : NOBODY));
}

/** A code gives money away to whoever may use it. */
export function previewDiscount(
  gives: string,
  input: { code: string; usage_limit?: number; customer_ids?: string[] },
): Preview {
  const { code, usage_limit, customer_ids } = input;
  const uses = usage_limit ? counted(usage_limit, "use") : "any number of uses";
  const reach = customer_ids
    ? together(...customer_ids.map(identified))
    : unlisted("anyone who learns the code");
  return severe(`Create the code ${titled(code)} for ${gives}, good for ${uses}`, [code], reach);
}

export async function previewDiscountEnd({ id }: ById, call: HttpCall): Promise<Preview> {
  const titles = ["Basic", "FreeShipping", "Bxgy", "App"].map(
    (kind) => `... on DiscountCode${kind} { title }`,
  );
  const { discount } = await lookup<{ discount?: { title?: string } }>(
    call,
    "discountNode",
    id,
    `discount { ${titles.join(" ")} }`,
  );
  return severe(`End the discount ${titled(discount?.title, id)}`, [id], unlisted("anyone who has the code"));
}

/** Names the first few items by SKU, since an approver cannot tell them by id. */
export async function previewStock<Change extends { inventory_item_id: string }>(
  changes: readonly Change[],
  outcome: (change: Change) => string,
  call: HttpCall,
): Promise<Preview> {
  const lines = changes.map(async (change, place) => {
    const id = change.inventory_item_id;
    const item =
      place < MAX_LISTED
        ? await lookup<{ sku?: string | null }>(call, "inventoryItem", id, "sku")
        : undefined;
    return `${titled(item?.sku, id)} ${outcome(change)}`;
  });
  return ordinary(`Change the stock of ${some(await Promise.all(lines))}`);
}

export function previewTags(action: string, { id, tags }: ById & { tags: string[] }): Preview {
  const summary = `${action} ${id}: ${some(tags.map((tag) => titled(tag)))}`;
  return ordinary(summary, id.includes("/Product/") ? SHOPPERS : NOBODY);
}
