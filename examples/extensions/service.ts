import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Stands in for the extensions' services: it says whose account a bearer token opens, or answers 401. */
export async function startService(
  accounts: ReadonlyMap<string, string>,
): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    const account = accounts.get(request.headers.authorization?.replace("Bearer ", "") ?? "");
    response.writeHead(account ? 200 : 401, { "content-type": "application/json" });
    response.end(JSON.stringify(account ? { account } : { error: "unknown token" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
