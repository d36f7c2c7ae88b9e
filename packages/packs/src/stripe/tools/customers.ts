import { z } from "zod";
import { created, metadata, ref, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";

const customers = resource("customers", KEPT.customer);

const details = {
  name: text,
  email: text,
  phone: text,
  description: text,
  address: z
    .strictObject({
      line1: text,
      line2: text,
      city: text,
      state: text,
      postal_code: text,
      country: text.describe("Two-letter code"),
    })
    .optional(),
  metadata,
};

export const customerTools = [
  customers.list({
    name: "customers_list",
    description: "List customers, newest first, or find them by exact email address.",
    input: { email: text.describe("Case-sensitive"), created },
  }),
  customers.search({
    name: "customers_search",
    description:
      'Search customers by name, email, phone or metadata, as in name~"ada" or metadata["plan"]:"pro". New ones take a minute to appear.',
  }),
  customers.get({
    name: "customers_retrieve",
    path: "{id}",
    description: "Get a customer. Their balance is in the currency's smallest unit; below zero it is credit.",
  }),
  customers.post({ name: "customers_create", description: "Create a customer.", input: details }),
  customers.post({
    name: "customers_update",
    path: "{id}",
    description:
      'Change a customer\'s details or default payment method. Only the given fields change; "" clears one.',
    input: {
      ...details,
      invoice_settings: z.strictObject({ default_payment_method: ref("Payment method") }).optional(),
    },
  }),
  customers.delete({
    name: "customers_delete",
    path: "{id}",
    description: "Delete a customer for good. This also cancels their subscriptions at once.",
    kept: KEPT.deleted,
  }),
  customers.list({
    name: "customers_list_payment_methods",
    path: "{id}/payment_methods",
    description: "List the cards and other payment methods saved for the customer with this id.",
    kept: KEPT.paymentMethod,
  }),
];
