// Stands in for the API that openapi.json describes. It prints each request that it gets.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export async function startLockerApi(token: string): Promise<{ baseUrl: string; close: () => void }> {
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { method, url = "" } = request;
      const signedIn = url.includes(`token=${token}`);
      console.log(`  API: ${method} ${url.replace(token, "…")} ${body}`.trimEnd());
      response.writeHead(signedIn ? 200 : 401, { "content-type": "application/json" });
      if (!signedIn) response.end('{"message":"Wrong token"}');
      else response.end(method === "GET" ? '[{"code":"A/1","size":"small"}]' : body);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
