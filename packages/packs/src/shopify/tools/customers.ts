import { z } from "zod";
import { pagingFields } from "../../shared/paging.js";
import { gid, reverse, search, tags, text } from "../inputs.js";
import { operation } from "../operation.js";
import { ADDRESS, MONEY, PAGE, PAGE_INFO, PAGING, USER_ERRORS } from "../selections.js";
import { previewCustomerCreate, previewCustomerUpdate } from "../previews/store.js";

const CUSTOMER = `id firstName lastName tags numberOfOrders amountSpent ${MONEY} createdAt
  email: defaultEmailAddress { address: emailAddress marketingState }
  phone: defaultPhoneNumber { number: phoneNumber }`;

const id = gid("Customer");
const details = {
  first_name: text,
  last_name: text,
  email: text,
  phone: text.describe("With its country code, such as +15550100123"),
  note: text.describe("For staff only"),
};

export const customerTools = [
  operation({
    name: "customers_list",
    description:
      "List or search the store's customers, with their number of orders and what they have spent.",
    examples: ["find a shopper by email", "who are our best buyers"],
    scopes: ["read_customers"],
    input: {
      query: search('a name, email:"ada@example.com", tag:vip or orders_count:>3'),
      sort_key: z.enum(["NAME", "CREATED_AT", "UPDATED_AT"]).default("NAME"),
      reverse,
      ...pagingFields(100),
    },
    document: `query (${PAGING}, $query: String, $sortKey: CustomerSortKeys, $reverse: Boolean) {
      customers(${PAGE}, query: $query, sortKey: $sortKey, reverse: $reverse) { nodes { ${CUSTOMER} } ${PAGE_INFO} }
    }`,
  }),
  operation({
    name: "customers_get",
    description: "Get a customer, with their address and the staff's note.",
    examples: ["show a shopper's profile", "where does this buyer live"],
    scopes: ["read_customers"],
    input: { id },
    document: `query ($id: ID!) { customer(id: $id) { ${CUSTOMER} note defaultAddress ${ADDRESS} } }`,
  }),
  operation({
    name: "customers_create",
    description: "Create a customer. Give at least a name, an email address or a phone number.",
    examples: ["add a new shopper", "register a buyer in the store"],
    scopes: ["write_customers"],
    input: { ...details, tags },
    document: `mutation ($input: CustomerInput!) {
      customerCreate(input: $input) { customer { ${CUSTOMER} note } ${USER_ERRORS} }
    }`,
    variables: (input) => ({ input }),
    preview: previewCustomerCreate,
  }),
  operation({
    name: "customers_update",
    description: "Change a customer's name, email, phone, note or tags. Only the given fields change.",
    examples: ["edit a shopper's contact information", "leave a note on a buyer"],
    scopes: ["write_customers"],
    input: { id, ...details, tags: tags.describe("Replaces all of their tags") },
    document: `mutation ($input: CustomerInput!) {
      customerUpdate(input: $input) { customer { ${CUSTOMER} note } ${USER_ERRORS} }
    }`,
    variables: (input) => ({ input }),
    preview: previewCustomerUpdate,
  }),
];
