import { createHmac } from "node:crypto";
import { memoryTokenStore } from "@namepack/http";
import { shopify, shopifyCredential } from "@namepack/packs/shopify";
import { expect, test } from "vitest";
import { call } from "../shared/arguments.js";
import { fakeShop } from "./fake-shop.js";

const SECRET = "shpss_own";
const north = { user: "ada", context: "north" };

/** What Shopify sends the merchant back with. The fields are written in the order in which it signs them. */
function callback(page, shop = page.hostname, secret = SECRET) {
  const signed = `code=c0de&host=YWRtaW4&shop=${shop}&state=${page.searchParams.get("state")}&timestamp=1798761600`;
  const hmac = createHmac("sha256", secret).update(signed).digest("hex");
  return `/callback?hmac=${hmac}&${signed.split("&").toReversed().join("&")}`;
}

async function app(options) {
  const { fetch, requests } = await fakeShop(({ origin, path, token }) =>
    path.endsWith("/graphql.json")
      ? { json: { data: { shop: { name: token } } } }
      : { json: { access_token: origin.slice(8, 13), scope: "write_products", expires_in: 3600 } },
  );
  const shop = ({ context }) => context;
  const store = memoryTokenStore();
  const credential = shopifyCredential({
    shop,
    clientId: "app",
    clientSecret: SECRET,
    redirectUrl: "http://127.0.0.1/callback",
    store,
    fetch,
    ...options,
  });
  const pack = shopify({ shop, credential, fetch });
  const named = (name) => pack.tools.find((tool) => tool.name === name);
  const ask = (who, ...names) =>
    named(names[0]).connection.signIn(who, named(names[0]), names.slice(1).map(named));
  return { credential, pack, ask, requests, store };
}

test("each shop installs the app through the one route, and gets expiring tokens of its own", async () => {
  const { credential, pack, ask, requests, store } = await app();
  for (const context of ["north", "south.myshopify.com"]) {
    const page = await ask({ user: "ada", context }, "products_list", "products_create");
    expect([page.pathname, page.searchParams.get("scope")]).toEqual([
      "/admin/oauth/authorize",
      "read_products,write_products",
    ]);
    await credential.finishSignIn(callback(page), { user: "ada" });
  }
  expect(Object.fromEntries(new URLSearchParams(requests[0].body))).toMatchObject({
    code: "c0de",
    expiring: "1",
    client_secret: SECRET,
  });
  expect(await call(pack, "shop_get", {}, north)).toEqual({ name: "north" });
  expect((await store.get("shopify:south")).accessToken).toBe("south");
  expect(await ask(north, "products_list")).toBeUndefined();
  expect((await ask(north, "orders_list")).searchParams.get("scope")).toBe("read_orders,write_products");
});

test("a shop's token is not sent to another shop that the pack names", async () => {
  const { credential, pack, store, requests } = await app({ shop: "south" });
  await credential.finishSignIn(callback(await credential.startSignIn(north)), north);
  expect((await store.get("shopify:south")).accessToken).toBe("south");
  await expect(call(pack, "shop_get", {}, north)).rejects.toThrow("different shops");
  expect(requests.map(({ origin }) => origin)).toEqual(["https://south.myshopify.com"]);
});

test.each([
  ["is signed with another secret", (page) => callback(page, undefined, "guess"), "not signed"],
  ["has no signature", (page) => callback(page).replace("hmac=", "was="), "not signed"],
  ["was changed", (page) => callback(page).replace("c0de", "other"), "not signed"],
  ["is another shop's", (page) => callback(page, "south.myshopify.com"), "another shop"],
])("a callback that %s is refused, and spends nothing", async (_, forge, words) => {
  const { credential, ask, requests } = await app();
  const page = await ask(north, "products_list");
  await expect(credential.finishSignIn(forge(page), north)).rejects.toThrow(words);
  expect(requests).toEqual([]);
  await credential.finishSignIn(callback(page), north);
});

test("no value of `shop` leads the sign-in to another host", async () => {
  const { credential } = await app();
  await expect(credential.startSignIn({ context: "127.0.0.1:9/#" })).rejects.toThrow("a shop's name");
});

test("a user who names a shop that another has installed must sign in to it too", async () => {
  const { credential, pack, ask, store } = await app();
  const bob = { ...north, user: "bob" };
  await credential.finishSignIn(callback(await ask(north, "products_create")), north);
  await expect(call(pack, "shop_get", {}, bob)).rejects.toThrow("no sign-in");
  await credential.signOut(bob);
  const page = await ask(bob, "orders_list");
  expect(page.searchParams.get("scope")).toBe("read_orders,write_products");

  await credential.finishSignIn(callback(page), bob);
  await credential.signOut(north);
  await expect(call(pack, "shop_get", {}, north)).rejects.toThrow("no sign-in");
  expect(await call(pack, "shop_get", {}, bob)).toEqual({ name: "north" });
  await credential.signOut(bob);
  expect(await store.get("shopify:north")).toBeUndefined();
});

test("with `shared`, one install serves all of a shop's users", async () => {
  const { credential, pack, ask } = await app({ shared: true });
  await credential.finishSignIn(callback(await ask(north, "products_list")), north);
  expect(await call(pack, "shop_get", {}, { ...north, user: "bob" })).toEqual({ name: "north" });
});
