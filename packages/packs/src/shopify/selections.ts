// Parts of documents. Shopify refuses a query that could cost over 1,000 points, at about one for each
// object that it could return, so a list's page limit and its selection are chosen together.

export const PAGING = "$limit: Int!, $cursor: String";
export const PAGE = "first: $limit, after: $cursor";
export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
/** For a connection inside a result, which only says whether it was cut. */
export const MORE = "pageInfo { hasNextPage }";
export const USER_ERRORS = "userErrors { field message }";

export const MONEY = "{ amount currencyCode }";
export const SHOP_MONEY = `{ shopMoney ${MONEY} }`;
/** In the currency that the customer paid in. */
export const PAID_MONEY = `{ presentmentMoney ${MONEY} }`;

export const ADDRESS =
  "{ firstName lastName company address1 address2 city provinceCode zip countryCode: countryCodeV2 phone }";

export const VARIANT = `id title sku barcode price compareAtPrice inventoryQuantity inventoryPolicy
  inventoryItem { id tracked }`;
