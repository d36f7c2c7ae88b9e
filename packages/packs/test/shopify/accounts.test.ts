import { inspect } from "node:util";
import { shopify } from "@namepack/packs/shopify";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { call } from "../shared/arguments.js";
import { SHOP, fakeShop } from "./fake-shop.js";

const TOKEN_PATH = "/admin/oauth/access_token";
const CLIENT = { clientId: "app", clientSecret: "shpss_s&cret" };
const ENVIRONMENT = {
  SHOP: "env-shop",
  ACCESS_TOKEN: "shpat_env",
  CLIENT_ID: "env-app",
  CLIENT_SECRET: "shpss_env",
};

function setVariables(values) {
  for (const [name, value] of Object.entries(values)) vi.stubEnv(`SHOPIFY_${name}`, value);
}

beforeEach(() => setVariables(ENVIRONMENT));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** Grants numbered tokens that name their shop. `override` may answer a request first. */
async function grantingShop(override = () => undefined) {
  const grants = [];
  const shop = await fakeShop((request) => {
    const reply = override(request);
    if (reply || request.path !== TOKEN_PATH) return reply || SHOP;
    const number = grants.push(Object.fromEntries(new URLSearchParams(request.body)));
    return {
      json: { access_token: `${request.origin}#${number}`, scope: "read_products", expires_in: 86399 },
    };
  });
  return { ...shop, grants, queries: () => shop.requests.filter(({ path }) => path !== TOKEN_PATH) };
}

const getShop = (pack, options) => call(pack, "shop_get", {}, options);

describe("the shop", () => {
  test.for([
    "acme",
    " Acme\n",
    "acme.myshopify.com",
    "https://ACME.myshopify.com/",
    "http://acme.myshopify.com/admin",
  ])("%j is the same shop", async (shop) => {
    const { fetch, requests } = await fakeShop();
    for (const given of [shop, () => shop])
      await getShop(shopify({ shop: given, accessToken: "shpat_own", fetch }));
    expect(requests.map(({ origin }) => origin)).toEqual(Array(2).fill("https://acme.myshopify.com"));
  });

  test.for([
    "shop.example",
    "https://acme",
    "acme.myshopify.com.shop.example",
    "acme.myshopify.com@shop.example",
    "shop.example/acme.myshopify.com",
    "shop.example#.myshopify.com",
    "shop.example\\.myshopify.com",
    "acme.myshopify.com:8443",
    "a.b.myshopify.com",
    "acme\nshop.example",
    "acme-myshopify.com",
    "shpat_pasted_here",
  ])("%j is refused, unquoted, and nothing is sent", async (shop) => {
    const { fetch, requests } = await fakeShop();
    for (const options of [
      { shop, accessToken: "shpat_own" },
      { shop: () => shop, ...CLIENT },
    ]) {
      await expect(getShop(shopify({ ...options, fetch }))).rejects.toMatchObject({
        code: "unauthorized",
        message:
          "the option `shop` must be a shop's name or its myshopify.com address, such as acme or acme.myshopify.com.",
      });
    }
    expect(requests).toEqual([]);
  });

  test("a function is asked once a call, so that a token never goes to another shop", async () => {
    const { fetch, queries } = await grantingShop();
    const shops = ["north", "south"];
    const pack = shopify({ shop: () => shops.shift(), ...CLIENT, fetch });
    const options = {};
    await getShop(pack, options);
    await getShop(pack, options);
    expect(queries().map(({ origin, token }) => token.replace(origin, ""))).toEqual(["#1", "#2"]);
  });
});

describe("the environment", () => {
  test("it is read at each call, and a token wins over a client id and secret", async () => {
    const { fetch, queries, grants } = await grantingShop();
    const pack = shopify({ fetch });
    await getShop(pack);
    setVariables({ SHOP: "other", ACCESS_TOKEN: "" });
    await getShop(pack);
    expect(queries()).toMatchObject([
      { origin: "https://env-shop.myshopify.com", token: "shpat_env" },
      { origin: "https://other.myshopify.com", token: "https://other.myshopify.com#1" },
    ]);
    expect(grants).toEqual([
      { grant_type: "client_credentials", client_id: "env-app", client_secret: "shpss_env" },
    ]);
  });

  const noToken = { ACCESS_TOKEN: undefined };

  test.for([
    ["another key", { key: "shopify_eu" }, {}, /`shop`.*SHOPIFY_SHOP/],
    ["only a shop", { shop: "acme" }, {}, /`accessToken`.*SHOPIFY_ACCESS_TOKEN/],
    ["only a token", { accessToken: "shpat_own" }, {}, /`shop`.*SHOPIFY_SHOP/],
    ["only a client", CLIENT, {}, /`shop`.*SHOPIFY_SHOP/],
    ["an undefined shop", { shop: undefined }, {}, /`shop`.*SHOPIFY_SHOP/],
    ["an empty shop", { shop: "", accessToken: "shpat_own" }, {}, /`shop`.*SHOPIFY_SHOP/],
    ["an undefined client secret alone", { clientSecret: undefined }, {}, /`shop`.*SHOPIFY_SHOP/],
    ["an empty token", { shop: "acme", accessToken: "" }, {}, /`accessToken`/],
    [
      "no token for this user, beside a client",
      { shop: "acme", accessToken: () => undefined, ...CLIENT },
      {},
      /`accessToken`/,
    ],
    ["no client secret", { shop: "acme", clientId: "app" }, {}, /`clientSecret`.*SHOPIFY_CLIENT_SECRET/],
    ["no client id", { shop: "acme", clientSecret: "shpss_own" }, {}, /`clientId`.*SHOPIFY_CLIENT_ID/],
    ["no shop variable", {}, { SHOP: undefined }, /`shop`.*SHOPIFY_SHOP/],
    ["another host in the variable", {}, { SHOP: "shop.example" }, /SHOPIFY_SHOP must be/],
    ["no secret variable", {}, { ...noToken, CLIENT_SECRET: "" }, /`clientSecret`.*SHOPIFY_CLIENT_SECRET/],
    [
      "only the shop variable",
      {},
      { ...noToken, CLIENT_ID: "", CLIENT_SECRET: "" },
      /`accessToken`.*SHOPIFY_ACCESS_TOKEN/,
    ],
  ])(
    "with %s, a call is unauthorized, and names what is missing",
    async ([, options, variables, message]) => {
      setVariables(variables);
      const { fetch, requests } = await fakeShop();
      await expect(getShop(shopify(Object.assign({ fetch }, options)))).rejects.toMatchObject({
        code: "unauthorized",
        message: expect.stringMatching(message),
      });
      expect(requests).toEqual([]);
    },
  );
});

describe("client credentials", () => {
  test("parallel calls make one grant for each shop, and each shop gets its own token", async () => {
    const { fetch, grants, queries } = await grantingShop();
    const pack = shopify({ shop: ({ context }) => context, ...CLIENT, fetch });
    const shops = ["north", "south", "north.myshopify.com", "south", "north"];
    await Promise.all(shops.map((context) => getShop(pack, { context })));
    expect(grants).toEqual(
      Array(2).fill({
        grant_type: "client_credentials",
        client_id: "app",
        client_secret: CLIENT.clientSecret,
      }),
    );
    expect(queries().filter(({ origin, token }) => token.startsWith(`${origin}#`))).toHaveLength(5);
  });

  test("a token is kept for a day, and replaced just before it expires", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { fetch, queries } = await grantingShop();
    const pack = shopify({ shop: "acme", ...CLIENT, fetch });
    const start = Date.now();
    for (const seconds of [0, 86_000, 86_390, 86_500]) {
      vi.setSystemTime(start + seconds * 1000);
      await getShop(pack);
    }
    expect(queries().map(({ token }) => token.at(-1))).toEqual(["1", "1", "2", "2"]);
  });

  test("a revoked token is replaced once, however many calls meet it", async () => {
    const revoked = { status: 401, json: { errors: "Invalid API key or access token" } };
    const { fetch, grants } = await grantingShop(({ token }) => token?.endsWith("#1") && revoked);
    const pack = shopify({ shop: "acme", ...CLIENT, fetch });
    expect(await Promise.all([getShop(pack), getShop(pack), getShop(pack)])).toEqual(
      Array(3).fill({ name: "Acme" }),
    );
    expect(grants).toHaveLength(2);
  });

  test("a wrong secret is unauthorized, is not echoed, and cannot use the right one's token", async () => {
    const { fetch, queries } = await grantingShop(
      ({ body }) => body.includes("wrong") && { status: 400, json: { error: "invalid_client", echo: body } },
    );
    const pack = shopify({ shop: "acme", clientId: "app", clientSecret: ({ context }) => context, fetch });
    await getShop(pack, { context: "shpss_right" });
    const error = await getShop(pack, { context: "shpss_wrong&" }).catch((error) => error);
    expect(error).toMatchObject({ code: "unauthorized", message: expect.stringContaining("invalid_client") });
    expect(inspect(error)).not.toContain("shpss_wrong");
    expect(queries()).toHaveLength(1);
  });

  test("a grant that fails is not remembered", async () => {
    const replies = [{ json: {} }];
    const { fetch } = await grantingShop(() => replies.shift());
    const pack = shopify({ shop: "acme", ...CLIENT, fetch });
    await expect(getShop(pack)).rejects.toThrow("no access token");
    expect(await getShop(pack)).toEqual({ name: "Acme" });
  });

  test("cancelling the call that asked for a token does not fail another that waits for it", async () => {
    const controller = new AbortController();
    const { fetch, grants } = await grantingShop(() => controller.abort());
    const pack = shopify({ shop: "acme", ...CLIENT, fetch });
    const outcomes = await Promise.allSettled([getShop(pack, { signal: controller.signal }), getShop(pack)]);
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect(grants).toHaveLength(1);
  });
});
