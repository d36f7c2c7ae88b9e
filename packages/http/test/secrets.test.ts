import { toolResult } from "@namepack/core";
import { fromOpenApi } from "@namepack/http/openapi";
import { describe, expect, test } from "vitest";
import { failure, inTurn, serve } from "./support/server.js";
import { KEY, everythingIn, oauthTool, toolOn } from "./support/tools.js";

const saying = (json) => inTurn({ json });
const refusing = ({ url, body, headers }) => ({ status: 400, json: [url, body, headers["x-user-token"]] });

describe("a successful reply", () => {
  test.each([
    { "x-api-key": KEY },
    { "Ocp-Apim-Subscription-Key": KEY },
    { "private-token": KEY },
    { authorization: `Bearer ${KEY}` },
    { authorization: `Token token="${KEY}"` },
    { authorization: `Basic ${btoa(`${KEY}:X`)}` },
    { authorization: `Basic ${btoa(`ada:${KEY}`)}` },
    { cookie: `theme=midnight; session=${KEY}` },
  ])("loses the credential of %j, wherever it is echoed", async (headers) => {
    const echo = { next: `/books?k=${encodeURIComponent(KEY)}`, seen: [{ [KEY]: KEY }], theme: "midnight" };
    const { tool } = await toolOn(saying(echo), {}, { headers });
    expect(await tool.call({})).toEqual({
      next: "/books?k=[redacted]",
      seen: [{ "[redacted]": "[redacted]" }],
      theme: "midnight",
    });
  });

  test("keeps the ordinary values of configured headers", async () => {
    const plain = {
      "Stripe-Version": "2025-03-31.basil",
      "Stripe-Account": "acct_1Hh1XYZ2eZvKYlo2",
      "X-Auth-Email": "grace@example.com",
      "X-Session-Id": "session-12345",
      "X-Project-Key": "tide-tables",
    };
    const authorization = `Basic ${btoa("ada.lovelace@example.com:s3cret-pass")}`;
    const data = [...Object.values(plain), "ada.lovelace@example.com"];
    const { tool } = await toolOn(saying(data), {}, { headers: { ...plain, authorization } });
    expect(await tool.call({})).toEqual(data);
  });

  test("loses an access token, in text too", async () => {
    const { baseUrl } = await serve(({ headers }) => ({ body: `You sent ${headers.authorization}` }));
    expect(await oauthTool(baseUrl, { token: () => KEY }).call({})).toBe("You sent Bearer [redacted]");
  });

  test("reaches the endpoint's functions whole, and what they make of it is searched", async () => {
    const image = { type: "image", data: btoa(KEY), mimeType: "image/png" };
    const response = (text) =>
      toolResult({ content: [{ type: "text", text }, image], structured: { text, whole: text === KEY } });
    const result = await (await toolOn(saying(KEY), { response })).tool.call({});
    expect(result).toStrictEqual(
      toolResult({
        content: [{ type: "text", text: "[redacted]" }, image],
        structured: { text: "[redacted]", whole: true },
      }),
    );
    expect(Object.isFrozen(result)).toBe(true);
  });

  test("loses a preset that is a credential, and keeps one that is not", async () => {
    const { baseUrl } = await serve(saying({ token: KEY, owner: "tide-tables" }));
    const parameters = ["token", "owner"].map((name) => ({ name, in: "query", schema: { type: "string" } }));
    const document = { openapi: "3.1.0", paths: { "/me": { get: { operationId: "me", parameters } } } };
    const { tools } = fromOpenApi(document, {
      key: "shelf",
      baseUrl,
      preset: { token: KEY, owner: "tide-tables" },
    });
    expect(await tools[0].call({})).toEqual({ token: "[redacted]", owner: "tide-tables" });
  });
});

describe("a key that an endpoint adds", () => {
  test.each([
    ["a query", { request: () => ({ query: { key: KEY } }) }],
    ["the path's own query", { path: `books?apiKey=${encodeURIComponent(KEY)}` }],
    ["a JSON body", { method: "POST", request: () => ({ body: { client_secret: KEY } }) }],
    ["a form", { method: "POST", request: () => ({ body: new URLSearchParams({ token: KEY }) }) }],
    ["a header", { request: () => ({ headers: { "X-User-Token": KEY } }) }],
    [
      "a further request",
      { execute: (_, { send }) => send({ method: "GET", path: "", query: { appid: KEY } }) },
    ],
  ])("to %s is kept out of an error", async (_, endpoint) => {
    const error = await failure((await toolOn(refusing, endpoint, { headers: {} })).tool.call({}));
    expect(error.message).toContain("[redacted]");
    expect(everythingIn(error)).not.toContain("9f8e");
  });

  test("is kept out of a result, unlike the model's own values, a page token and a record's key", async () => {
    const request = ({ id }) => ({
      query: { api_key: KEY, token: id, page_token: "page-000002", key: "photos/2026/tide.png" },
    });
    const { tool } = await toolOn(
      ({ url }) => ({ json: decodeURIComponent(url) }),
      { request },
      { headers: {} },
    );
    expect(await tool.call({ id: "tok_visa_4242" })).toBe(
      "/books?api_key=[redacted]&token=tok_visa_4242&page_token=page-000002&key=photos/2026/tide.png",
    );
  });

  test.each([
    ["its body", 307, () => "/", { method: "POST", request: () => ({ body: { api_key: KEY } }) }],
    ["its query", 302, (url) => url, { request: () => ({ query: { api_key: KEY } }) }],
    ["a path", 302, () => `/${encodeURIComponent(KEY)}`, { request: () => ({ query: { api_key: KEY } }) }],
  ])("does not follow a redirect to another origin in %s", async (_, status, path, endpoint) => {
    const other = await serve();
    const redirect = ({ url }) => ({ status, headers: { location: other.baseUrl + path(url) } });
    const { tool } = await toolOn(redirect, endpoint, { headers: {} });
    await expect(tool.call({})).rejects.toThrow("another origin");
    expect(other.requests).toEqual([]);
  });
});
