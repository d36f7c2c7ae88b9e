import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const BOOKS = [
  { id: "b/1", title: "Tide Tables", available: true, shelfMark: "551.46", scans: ["p1.tif", "p2.tif"] },
  { id: "b/2", title: "Tides of War", available: false, shelfMark: "823.9", scans: [] },
];

/** Stands in for a vendor's API, on loopback. Its first loan fails with a 503. */
export async function startLibraryApi(key: string) {
  const loanKeys: unknown[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", "http://127.0.0.1");
    const answer = (status: number, body: unknown) => {
      console.log(`  API: ${request.method} ${request.url} -> ${status}`);
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    };
    if (request.headers["x-api-key"] !== key) return answer(401, { message: "Unknown key" });
    if (request.method === "GET") {
      const words = url.searchParams.get("title")?.toLowerCase() ?? "";
      return answer(200, { data: BOOKS.filter(({ title }) => title.toLowerCase().includes(words)) });
    }
    const book = BOOKS.find(({ id }) => url.pathname === `/v1/books/${encodeURIComponent(id)}/loans`);
    if (!book?.available) return answer(409, { message: `That book cannot be lent (key ${key})` });
    if (loanKeys.push(request.headers["idempotency-key"]) === 1) return answer(503, { message: "Busy" });
    return answer(201, { loan: "l1", book: book.id });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { baseUrl: `http://127.0.0.1:${port}/v1`, loanKeys, close: () => server.close() };
}
