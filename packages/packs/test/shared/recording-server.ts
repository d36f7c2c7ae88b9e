import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server for one test. `answer(request, index)` gives `{ status?, headers?, json }`. */
export async function recordingServer(answer) {
  const requests = [];
  const server = createServer((incoming, response) => {
    void text(incoming).then(async (body) => {
      const { pathname, search } = new URL(incoming.url, "http://127.0.0.1");
      const { method, headers } = incoming;
      const request = {
        method,
        path: pathname,
        query: search.slice(1),
        headers,
        body,
        at: performance.now(),
      };
      const reply = await answer(request, requests.push(request) - 1);
      response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
      response.end(JSON.stringify(reply.json));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}`, requests };
}
