import { inspect } from "node:util";
import { createSurface } from "@namepack/core";
import { stripe } from "@namepack/packs/stripe";
import Stripe from "stripe";
import { afterEach, describe, expect, test, vi } from "vitest";
import { call, unusedFields } from "../shared/arguments.js";
import { recordingServer } from "../shared/recording-server.js";
import { CLIENT_CALLS, T } from "./client-calls.js";
import { argumentsOf } from "./row-arguments.js";

const KEY = "sk_test_own";

afterEach(() => vi.unstubAllEnvs());

/** A pack whose requests get `replies` in turn, and then the last again. */
async function served(...replies) {
  const server = await recordingServer((_, index) => replies[index] ?? replies.at(-1) ?? { json: {} });
  return { ...server, pack: stripe({ apiKey: KEY, baseUrl: server.url }) };
}

describe("beside Stripe's own client", () => {
  let baseUrl;
  const pack = stripe({ apiKey: KEY, baseUrl: () => baseUrl });

  const pairs = (encoded) => [...new URLSearchParams(encoded)].toSorted(([a], [b]) => a.localeCompare(b));
  const decoded = ({ method, path, query, body, headers }) => ({
    method,
    path,
    query: pairs(query),
    body: pairs(body),
    authorization: headers.authorization,
    version: headers["stripe-version"],
    ...(method === "POST" && { type: headers["content-type"], keyed: "idempotency-key" in headers }),
  });

  test("every tool has a row", () => {
    expect(Object.keys(CLIENT_CALLS)).toEqual(pack.tools.map((tool) => tool.name));
  });

  test.for(pack.tools)("$name sends the same request, with all of its arguments", async (tool) => {
    const { url, port, requests } = await recordingServer(() => ({ json: { data: [] } }));
    baseUrl = url;
    const row = CLIENT_CALLS[tool.name];
    const args = argumentsOf(row);
    await tool.call(args);
    await row(new Stripe(KEY, { host: "127.0.0.1", port, protocol: "http", telemetry: false }));

    expect(requests).toHaveLength(2);
    expect(decoded(requests[0])).toEqual(decoded(requests[1]));
    expect(unusedFields(tool.inputSchema, [args])).toEqual([]);
    expect(tool.readOnly).toBe(requests[1].method === "GET" || tool.name === "invoices_create_preview");
    if (/amount/.test(JSON.stringify(args))) expect(tool.description).toContain("smallest unit");
  });
});

describe("arguments", () => {
  test("null and an empty list clear a field", async () => {
    const { pack, requests } = await served();
    await call(pack, "subscriptions_update", { id: "sub_1", pause_collection: null, discounts: [] });
    expect(requests[0].body).toBe("pause_collection=&discounts=");
  });

  test("a date is midnight UTC, a currency may be in capitals, and an empty cursor is the first page", async () => {
    const { pack, requests } = await served();
    await call(pack, "balance_transactions_list", {
      created: { gte: "2026-03-01" },
      currency: "EUR",
      cursor: "",
    });
    expect(decodeURIComponent(requests[0].query)).toBe("currency=eur&created[gte]=1772323200&limit=10");
  });

  test.for([
    ["a misspelt field", "refunds_create", { charge: "ch_1", ammount: 5 }, /ammount/],
    ["a misspelt nested field", "customers_create", { address: { zip: "1" } }, /zip/],
    ["a fraction of the smallest unit", "refunds_create", { charge: "ch_1", amount: 9.99 }, /amount/],
    ["a time with no offset", "charges_list", { created: { gte: "2026-03-01T09:00:00" } }, /offset/],
    ["a day that does not exist", "charges_list", { created: { lt: "2026-02-30" } }, /must be a date/],
    ["a bracket in a metadata key", "customers_create", { metadata: { "a][b": "c" } }, /bracket/],
    ["an id that leaves its path", "customers_delete", { id: ".." }, /id/],
    ["evidence with no word on submitting it", "disputes_update", { id: "du_1", evidence: {} }, /submit/],
    ["a page past the limit", "customers_list", { limit: 101 }, /100/],
  ])("%s is refused, and nothing is sent", async ([, name, args, message]) => {
    const { pack, requests } = await served();
    await expect(call(pack, name, args)).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.stringMatching(message),
    });
    expect(requests).toEqual([]);
  });
});

describe("results", () => {
  test("a list gives its last id as the cursor, and null at the end", async () => {
    const { pack } = await served(
      { json: { has_more: true, data: [{ id: "cus_1" }, { id: "cus_2" }] } },
      { json: { has_more: false, data: [{ id: "cus_3" }] } },
      { json: { has_more: true, next_page: "p2", data: [{ id: "cus_1" }] } },
    );
    expect((await call(pack, "customers_list")).next_cursor).toBe("cus_2");
    expect(await call(pack, "customers_list")).toEqual({ items: [{ id: "cus_3" }], next_cursor: null });
    expect((await call(pack, "customers_search", { query: "x" })).next_cursor).toBe("p2");
  });

  test("a result keeps zero, false and metadata, drops the bulk, and spells times in ISO 8601", async () => {
    const item = {
      id: "si_1",
      quantity: 0,
      current_period_end: T,
      plan: { id: "x" },
      price: { id: "price_1" },
    };
    const json = {
      id: "sub_1",
      object: "subscription",
      cancel_at: null,
      cancel_at_period_end: false,
      cancellation_details: { reason: null },
      discounts: [],
      items: { has_more: false, url: "/v1/x", data: [item] },
      metadata: { created: "5" },
    };
    expect(await call((await served({ json })).pack, "subscriptions_retrieve", { id: "sub_1" })).toEqual({
      id: "sub_1",
      cancel_at_period_end: false,
      items: {
        has_more: false,
        data: [
          { id: "si_1", quantity: 0, current_period_end: "2026-03-01T09:00:00Z", price: { id: "price_1" } },
        ],
      },
      metadata: { created: "5" },
    });
  });

  test("a payment's client secret reaches neither a result nor the error for a decline", async () => {
    const payment_intent = { id: "pi_1", client_secret: "pi_1_secret_s3cr3t" };
    const error = { message: "Card declined.", decline_code: "insufficient_funds", payment_intent };
    const { pack } = await served({ json: payment_intent }, { status: 402, json: { error } });
    expect(await call(pack, "payment_intents_retrieve", { id: "pi_1" })).toEqual({ id: "pi_1" });
    const failure = await call(pack, "payment_intents_confirm", { id: "pi_1" }).catch((error) => error);
    expect(failure).toMatchObject({ code: "failed", status: 402 });
    expect(failure.message).toMatch(/Card declined.*insufficient_funds/);
    expect(inspect(failure)).not.toContain("s3cr3t");
  });

  test("a reply that is no object is a failure, and not an empty list", async () => {
    const { pack } = await served({ json: "<html>Sign in</html>" });
    await expect(call(pack, "customers_list")).rejects.toMatchObject({
      message: expect.stringContaining("not a Stripe object"),
      effect: "none",
    });
    await expect(call(pack, "customers_create")).rejects.toMatchObject({ effect: "unknown" });
  });
});

describe("retries", () => {
  const failing = (status, advice) => ({
    status,
    headers: { "retry-after": "0", ...(advice && { "stripe-should-retry": advice }) },
    json: { error: { message: "No." } },
  });

  test.for([
    [409, undefined, 2],
    [429, undefined, 2],
    [500, undefined, 2],
    [400, "true", 2],
    [400, undefined, 1],
    [409, "false", 1],
    [429, "false", 1],
    [500, "false", 1],
  ])("a %i with Stripe-Should-Retry %s is sent %i times, under one key", async ([status, advice, times]) => {
    const { pack, requests } = await served(failing(status, advice), { json: { id: "re_1" } });
    const outcome = await call(pack, "refunds_create", { charge: "ch_1" }).catch((error) => error.status);
    expect(outcome).toEqual(times === 2 ? { id: "re_1" } : status);
    expect(requests).toHaveLength(times);
    expect(new Set(requests.map(({ headers }) => headers["idempotency-key"])).size).toBe(1);
  });

  test("two calls with the same arguments and call id have two idempotency keys", async () => {
    const { pack, requests } = await served();
    for (const callId of ["call_0", "call_0"])
      await call(pack, "refunds_create", { charge: "ch_1" }, { callId });
    expect(requests[0].headers["idempotency-key"]).not.toBe(requests[1].headers["idempotency-key"]);
  });
});

describe("accounts", () => {
  /** Answers with the account's name, which is its key without `sk_`: a key itself never reaches a result. */
  const whoAmI = () =>
    recordingServer(({ headers }) => ({ json: { id: headers.authorization.replace("Bearer sk_", "") } }));

  test("two accounts under two keys never cross, with the variable set too", async () => {
    vi.stubEnv("STRIPE_API_KEY", "sk_env");
    const { url: baseUrl } = await whoAmI();
    const surface = createSurface([
      stripe({ baseUrl }),
      stripe({ key: "stripe_eu", apiKey: "sk_eu", baseUrl }),
      stripe({ key: "stripe_us", apiKey: async ({ context }) => context.key, baseUrl }),
    ]);
    const keys = ["stripe_eu", "stripe_us", "stripe", "stripe_us", "stripe_eu"];
    const results = await Promise.all(
      keys.map((key, n) =>
        surface.resolve(`${key}__customers_create`).call({}, { context: { key: `sk_us${n}` } }),
      ),
    );
    expect(results.map(({ id }) => id)).toEqual(["eu", "us1", "env", "us3", "eu"]);
  });

  test("the variable is read at each call, and a pasted line break is dropped", async () => {
    const pack = stripe({ key: "stripe", baseUrl: (await whoAmI()).url });
    for (const id of ["first", "second"]) {
      vi.stubEnv("STRIPE_API_KEY", `sk_${id}\r\n`);
      expect(await call(pack, "customers_create")).toEqual({ id });
    }
  });

  test.for([
    ["another key", { key: "stripe_eu" }, "sk_env"],
    ["an undefined apiKey", { apiKey: undefined }, "sk_env"],
    ["an empty apiKey", { apiKey: "" }, "sk_env"],
    ["a function that gives nothing", { apiKey: () => undefined }, "sk_env"],
    ["no variable", {}, undefined],
    ["a blank variable", {}, " "],
  ])(
    "with %s, a call is unauthorized, and names the option and the variable",
    async ([, options, variable]) => {
      vi.stubEnv("STRIPE_API_KEY", variable);
      const { url, requests } = await whoAmI();
      await expect(call(stripe({ ...options, baseUrl: url }), "balance_retrieve")).rejects.toMatchObject({
        code: "unauthorized",
        message: expect.stringMatching(/`apiKey`.*STRIPE_API_KEY/),
      });
      expect(requests).toEqual([]);
    },
  );

  test("a misspelt option, or a bare key, is refused before it can fall back to the environment", () => {
    expect(() => stripe({ apikey: "sk_eu" })).toThrow('"apikey" is not an option');
    expect(() => stripe("sk_eu")).toThrow("stripe: give the options by name, as { apiKey: … }.");
  });

  test("a rejected key is unauthorized, and is not echoed", async () => {
    const { pack } = await served({ status: 401, json: { error: { message: `Invalid key: ${KEY}` } } });
    await expect(call(pack, "balance_retrieve")).rejects.toMatchObject({
      code: "unauthorized",
      message: "HTTP 401: Invalid key: [redacted]",
    });
  });

  test("the fetch option carries requests meant for Stripe's own address", async () => {
    const fetch = vi.fn(async () => Response.json({ livemode: false }));
    expect(await call(stripe({ apiKey: KEY, fetch }), "balance_retrieve")).toEqual({ livemode: false });
    expect(fetch.mock.calls[0][0].url).toBe("https://api.stripe.com/v1/balance");
  });
});
