import { z } from "zod";

export const text = z.string().optional();
export const flag = z.boolean().optional();
export const tags = z.array(z.string()).optional();
export const notify = z.boolean().default(false).describe("Email the customer");

/** Text, so that no amount passes through floating point. */
export const money = z
  .string()
  .regex(/^\d+(\.\d+)?$/, 'must be a decimal such as "19.99"')
  .describe('Such as "19.99"');

/** A global id, or the bare number that the admin's address bar shows. */
export function gid(type: string): z.ZodType<string, string> {
  const prefix = `gid://shopify/${type}/`;
  return z
    .string()
    .regex(new RegExp(`^(${prefix})?\\d+$`), `must be an id such as ${prefix}123`)
    .transform((id) => (id.startsWith(prefix) ? id : prefix + id));
}

export function search(examples: string): z.ZodOptional<z.ZodString> {
  return text.describe(`Shopify search syntax, such as ${examples}`);
}

export const reverse = flag.describe("Sort from last to first");
