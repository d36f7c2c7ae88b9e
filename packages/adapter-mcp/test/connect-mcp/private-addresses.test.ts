// Every address here is loopback, or is given to a resolver and a fetch that are replaced.
import dns from "node:dns";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, plain, remote, scratchFile } from "./harness.js";

const PUBLIC = "93.184.215.14";
const REFUSED = "its address is on a private network. To allow that, give connectMcp { local: true }";

function resolveWith(addressesOf) {
  const spy = vi.spyOn(dns, "lookup").mockImplementation((host, _options, callback) => {
    const found = addressesOf(host).map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
    callback(null, found);
  });
  onTestFinished(() => spy.mockRestore());
}

test("a function's command and private address are refused, unless connectMcp is told local: true", async () => {
  const log = scratchFile();
  let requests = 0;
  const { url } = await remote("stateless", () => void requests++);
  const servers = () => ({ run: plain(["ping"], { LOG: log.path }), near: { url } });
  const { names, told } = connected(servers);
  expect([await names(), log.lines(), requests]).toEqual([[], [], 0]);
  expect([told("left_out"), told("failed")]).toEqual([
    [expect.stringMatching(/^run: it has a command.*local: true/)],
    [`near: ${REFUSED}`],
  ]);
  expect(await connected(servers, { local: true }).names()).toEqual(
    expect.arrayContaining(["run__ping", "near__read"]),
  );
});

test("no spelling of a private address gets as far as fetch", async () => {
  const names = {
    "inside.test": ["10.1.2.3"],
    "mixed.test": [PUBLIC, "192.168.0.9"],
    "six.test": ["fd00::1"],
  };
  resolveWith((host) => names[host] ?? [PUBLIC]);
  const hosts = [
    "localhost",
    "app.localhost.",
    "0x7f.1",
    "2130706433",
    "0.0.0.0",
    "[::1]",
    "[::ffff:127.0.0.1]",
  ];
  hosts.push(
    "[64:ff9b::7f00:1]",
    "172.16.0.1",
    "100.64.0.1",
    "169.254.0.1",
    "[fe80::1]",
    ...Object.keys(names),
  );
  const fetch = vi.fn(async () => new Response(null, { status: 500 }));
  const entries = hosts.flatMap((host, at) => [
    [`h${at}`, { url: `http://${host}/mcp` }],
    [`s${at}`, { url: `http://${host}/mcp`, type: "sse" }],
  ]);
  const { mcp, told } = connected(() => Object.fromEntries(entries), { fetch });
  await mcp.packs();
  expect(told("failed").sort()).toEqual(
    Object.keys(Object.fromEntries(entries))
      .map((name) => `${name}: ${REFUSED}`)
      .sort(),
  );
  expect(fetch).not.toHaveBeenCalled();
});

test("a public address is reached, and its redirect to a private one is not followed", async () => {
  let requests = 0;
  const world = await remote("stateless", () => void requests++);
  const direct = connected(() => ({ far: { url: "https://mcp.test/" } }), {
    fetch: (_url, init) => fetch(world.url, init),
  });
  const redirector = await remote("stateless", (_, response) =>
    response.writeHead(307, { location: world.url }).end(),
  );
  const redirected = connected(() => ({ far: { url: "https://mcp.test/" } }), {
    fetch: (url, init) => fetch(String(url) === world.url ? url : redirector.url, init),
  });
  resolveWith(() => [PUBLIC]);
  expect([await redirected.names(), requests]).toEqual([[], 0]);
  expect(await direct.names()).toContain("far__read");
});

test("a name that is public when it is checked cannot be private when it is reached", async () => {
  let requests = 0;
  const { url } = await remote("stateless", () => void requests++);
  // The check asks with `all` alone. A socket's own look-up has more options, and is only ever told loopback.
  const spy = vi.spyOn(dns, "lookup").mockImplementation((_host, options, callback) => {
    const address = Object.keys(options).join() === "all" ? PUBLIC : "127.0.0.1";
    callback(null, options.all ? [{ address, family: 4 }] : address, 4);
  });
  onTestFinished(() => spy.mockRestore());
  const { names, told } = connected(() => ({ sly: { url: url.replace("127.0.0.1", "sly.test") } }));
  expect([await names(), requests, told("failed")]).toEqual([[], 0, [`sly: ${REFUSED}`]]);
});
