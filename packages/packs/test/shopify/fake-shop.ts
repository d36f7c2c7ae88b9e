import { recordingServer } from "../shared/recording-server.js";

export const SHOP = { json: { data: { shop: { name: "Acme" } } } };

/** A `fetch` that takes every request to a loopback server, with the origin that it was meant for. */
export async function fakeShop(answer = () => SHOP) {
  const { url, requests } = await recordingServer((request, index) => {
    request.origin = request.headers["x-meant-for"];
    request.token = request.headers["x-shopify-access-token"];
    if (request.path.endsWith("/graphql.json")) request.sent = JSON.parse(request.body);
    return answer(request, index);
  });
  async function redirected(request) {
    const { origin, pathname, search } = new URL(request.url);
    const headers = [...request.headers, ["x-meant-for", origin]];
    const { method, signal } = request;
    return fetch(url + pathname + search, {
      method,
      headers,
      signal,
      body: await request.text(),
      redirect: "manual",
    });
  }
  return { fetch: redirected, requests };
}
