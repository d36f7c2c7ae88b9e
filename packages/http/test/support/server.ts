import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** Listens on loopback until the test ends, and gives the origin. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A server that records its requests. `answer(request, count, response)` gives `{ status, headers, json }`
 * or `{ status, headers, body }`, or nothing if it has dealt with the response itself.
 */
export async function serve(answer: Function = () => ({ json: { ok: true } })) {
  const requests = [];
  async function handle(incoming, response) {
    const bytes = Buffer.concat(await incoming.toArray());
    const { method, url, headers } = incoming;
    const request = { method, url, headers, bytes, body: bytes.toString(), at: performance.now() };
    const reply = await answer(request, requests.push(request), response);
    if (!reply) return;
    const type = "json" in reply ? { "content-type": "application/json" } : {};
    response.writeHead(reply.status ?? 200, { ...type, ...reply.headers });
    response.end(reply.body ?? JSON.stringify(reply.json));
  }
  const server = createServer(
    (incoming, response) => void handle(incoming, response).catch((error) => response.destroy(error)),
  );
  return { baseUrl: await listen(server), requests };
}

/** Answers with each reply in turn, and then stays with the last. */
export function inTurn(...replies) {
  return (_request, count, response) => {
    const reply = replies[Math.min(count, replies.length) - 1];
    return reply === "drop" ? void response.destroy() : reply;
  };
}

/** The error that a promise rejects with. */
export function failure(promise) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, and got ${JSON.stringify(value)}`)),
    (error) => error,
  );
}

/** A promise, and the function that fulfils it. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export const ok = { json: { ok: true } };

/** A refusal that may be retried at once. */
export const busy = (status, headers = {}) => ({
  status,
  headers: { "retry-after": "0", ...headers },
  json: { message: "busy" },
});
