import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { failure, gate, inTurn, serve } from "./support/server.js";
import { signedIn } from "./support/signed-in.js";
import { KEY, everythingIn, toolOn } from "./support/tools.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

describe.each([
  ["only the request", (request) => fetch(request)],
  ["both arguments", (request, init) => fetch(request, { ...init })],
])("a fetch that passes on %s", (_, fetch) => {
  test("takes no key to another origin", async () => {
    const other = await serve();
    const moved = inTurn({ status: 307, headers: { location: other.baseUrl } });
    const { tool } = await toolOn(moved, { method: "POST" }, { fetch });
    await tool.call({ a: 1 });
    expect(other.requests).toMatchObject([{ method: "POST", body: '{"a":1}' }]);
    expect(everythingIn(other.requests)).not.toContain(KEY);
  });

  test("has its connection closed when the call is cancelled, even after a garbage collection", async () => {
    const controller = new AbortController();
    const closed = gate();
    const endless = async (_request, _count, response) => {
      response.on("close", closed.open).write("[");
      await sleep(20);
      collectGarbage();
      controller.abort();
    };
    const { tool } = await toolOn(endless, {}, { fetch });
    expect(await failure(tool.call({}, { signal: controller.signal }))).toMatchObject({ name: "AbortError" });
    await closed.opened;
  });

  test("refreshes a token", async () => {
    const { tool, refreshes } = await signedIn({ fetch });
    await tool.call({});
    expect(refreshes).toMatchObject([{ method: "POST", body: expect.stringContaining("old-refresh") }]);
  });

  test("takes no refresh token through a redirect", async () => {
    const other = await serve();
    const { tool } = await signedIn({
      fetch,
      grant: inTurn({ status: 307, headers: { location: other.baseUrl } }),
    });
    expect(await failure(tool.call({}))).toMatchObject({ status: 307 });
    expect(other.requests).toEqual([]);
  });
});
