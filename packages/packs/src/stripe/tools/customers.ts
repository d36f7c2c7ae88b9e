import { z } from "zod";
import { created, metadata, ref, text } from "../inputs.js";
import { KEPT } from "../kept-fields.js";
import { resource } from "../resource.js";
import {
  previewCustomerCreate,
  previewCustomerDelete,
  previewCustomerUpdate,
  previewPortal,
} from "../previews/customers.js";

const customers = resource("customers", KEPT.customer);
const portal = resource("billing_portal/sessions", KEPT.portalSession);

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
    description: "List customers, newest first, or look one up by exact email address.",
    examples: ["show our newest clients", "which account has this email address", "who signed up this week"],
    input: { email: text.describe("Case-sensitive"), created },
  }),
  customers.search({
    name: "customers_search",
    description:
      'Search for customers by name, email, phone or metadata, as in name~"ada" or metadata["plan"]:"pro". New ones take a minute to appear.',
    examples: [
      "find the client called Okafor",
      "look someone up by phone number",
      "locate a buyer by part of their name",
    ],
  }),
  customers.get({
    name: "customers_retrieve",
    path: "{id}",
    description:
      "Get a customer's details. Their balance is in the currency's smallest unit; below zero it is credit.",
    examples: ["show this client's profile and contact information", "does this account have credit"],
  }),
  customers.post({
    name: "customers_create",
    description: "Create a new customer.",
    examples: ["add a new client", "register someone for billing", "set up a record for a new buyer"],
    input: details,
    preview: previewCustomerCreate,
  }),
  customers.post({
    name: "customers_update",
    path: "{id}",
    description:
      'Change a customer\'s name, email, phone, billing address or default payment method. Only the given fields change; "" clears one.',
    examples: [
      "edit a client's contact information",
      "they moved, so correct their address",
      "make this card their default",
    ],
    input: {
      ...details,
      invoice_settings: z.strictObject({ default_payment_method: ref("Payment method") }).optional(),
    },
    preview: previewCustomerUpdate,
  }),
  customers.delete({
    name: "customers_delete",
    path: "{id}",
    description: "Delete a customer for good. This also cancels their subscriptions at once.",
    examples: ["remove a client", "erase this person's billing account", "get rid of a duplicate record"],
    kept: KEPT.deleted,
    preview: previewCustomerDelete,
  }),
  customers.list({
    name: "customers_list_payment_methods",
    path: "{id}/payment_methods",
    description:
      "List the credit cards, bank accounts and other payment methods saved on file for the customer with this id.",
    examples: ["which cards does this client have stored", "when does their card expire"],
    kept: KEPT.paymentMethod,
  }),
  portal.post({
    name: "billing_portal_sessions_create",
    description:
      "Make a short-lived link to the billing portal, where a customer updates their card, manages their subscription and downloads invoices. It signs in whoever opens it.",
    examples: ["let a client change their own card", "self-service page to manage a plan"],
    input: {
      customer: ref("Customer"),
      return_url: text.describe("Where its back link leads"),
      configuration: ref("Portal configuration").optional(),
    },
    preview: previewPortal,
  }),
];
