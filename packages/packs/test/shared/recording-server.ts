import { onTestFinished } from "vitest";
import { loopback } from "./loopback.js";

/** A loopback server that ends with its test. `answer(request, index)` gives `{ status?, headers?, json }`. */
export async function recordingServer(answer) {
  const { url, answering, close } = await loopback();
  onTestFinished(async () => void (await close()));
  const requests = [];
  answering(async ({ url: { pathname, search }, ...seen }) => {
    const request = { ...seen, path: pathname, query: search.slice(1), at: performance.now() };
    const { json, status, headers } = await answer(request, requests.push(request) - 1);
    return new Response(JSON.stringify(json), {
      status,
      headers: { "content-type": "application/json", ...headers },
    });
  });
  return { port: Number(new URL(url).port), url, requests };
}
