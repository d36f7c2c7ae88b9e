import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test, vi } from "vitest";
import { connected, eventually, isRunning, plain, remote, scratchFile } from "./harness.js";

test.each([404, 400])(
  "a session that is forgotten with %i is opened anew, and each call runs once",
  async (status) => {
    const world = await remote("sessions");
    const [{ tools }] = await connected({ diary: { url: world.url } }).mcp.packs();
    world.forgotten = status;
    world.sessions.clear();
    const results = await Promise.all([1, 2, 3].map((day) => tools[0].call({ day })));
    expect(results.map(({ content }) => JSON.parse(content[0].text).day)).toEqual([1, 2, 3]);
    expect([world.calls, world.sessions.size]).toEqual([["read", "read", "read"], 1]);
  },
);

test.each([
  ["sessions", 502, "the MCP server answered with HTTP 502.", "unknown"],
  ["stateless", 404, "the MCP server answered with HTTP 404.", "none"],
])("with %s, a call that meets HTTP %i is not sent again", async (kind, status, message, effect) => {
  let refuses = false;
  const refused = [];
  const world = await remote(
    kind,
    ({ method }, response) => refuses && method === "POST" && refused.push(response.writeHead(status).end()),
  );
  const [{ tools }] = await connected({ diary: { url: world.url } }).mcp.packs();
  refuses = true;
  await expect(tools[0].call({})).rejects.toMatchObject({ status, message, effect });
  expect(refused).toHaveLength(1);
});

test("a server that is down keeps its pack, and says that a call was not sent", async () => {
  const world = await remote("2026");
  const { mcp, call } = connected({ diary: { url: world.url } });
  const [pack] = await mcp.packs();
  world.die();
  await eventually(() => expect(call("diary__read")).rejects.toThrow("so the call was not sent"));
  expect((await mcp.packs())[0]).toBe(pack);
  world.names = ["read", "fresh"];
  await world.start();
  expect(await call("diary__read")).toBe("{}");
  await eventually(async () => expect(await call("diary__fresh")).toBe("fresh"));
});

test("a server that hangs at the start is waited for once, and joins when it answers", async () => {
  let hangs = true;
  const world = await remote("stateless", () => hangs);
  const { mcp, names, told } = connected({ slow: { url: world.url } }, { startTimeoutMs: 400 });
  expect(await names()).toEqual([]);
  expect(told("failed")).toEqual([
    "slow: it did not list its tools within 0.4 s. To wait longer, raise startTimeoutMs",
  ]);
  expect(await Promise.race([mcp.packs(), sleep(0, "waited")])).toMatchObject([
    { key: "slow", tools: [], unavailable: "its server cannot be reached" },
  ]);
  hangs = false;
  await eventually(async () => expect(await names()).toContain("slow__read"));
});

test("a server that keeps dying is retried with back-off", async () => {
  const log = scratchFile();
  const [{ tools }] = await connected({ frail: plain(["die", "ping"], { LOG: log.path }) }).mcp.packs();
  // The clock stands still, or moves past the wait that the next failure earns.
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  for (let death = 1; death <= 6; death++) {
    now += 2001;
    await expect(tools[0].call({})).rejects.toMatchObject({ effect: "unknown" });
  }
  await expect(tools[1].call({})).rejects.toThrow("the call was not sent. Try again later.");
  expect(log.lines()).toHaveLength(6);
  now += 4001;
  expect((await tools[1].call({})).content[0].text).toContain("ping");
});

test("a server that cannot start costs no other, and is named without its secrets", async () => {
  const { names, told } = connected({
    crashes: plain([], { MODE: "crash", API_TOKEN: "hunter2" }),
    missing: { command: "no-such-program" },
    good: plain(["ping"]),
  });
  expect(await names()).toEqual(["good__ping"]);
  expect(told("failed").sort()).toEqual([
    "crashes: it exited with code 1, and its log says: Error: cannot sign in with [redacted]",
    'missing: "no-such-program" could not be started: no such file or folder',
  ]);
});

test("a call ends at timeoutMs, and not at a limit of fetch", async () => {
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  onTestFinished(() => setGlobalDispatcher(usual));
  const world = await remote("2026");
  const { call } = connected({ diary: { url: world.url, timeoutMs: 1500 } });
  await expect(call("diary__wait")).rejects.toMatchObject({
    code: "timeout",
    message: expect.stringContaining("within 1.5 s"),
  });
  await eventually(() => expect(world.calls).toEqual(["wait", "cancelled"]));
});

test.each(["sessions", "2026"])(
  "with %s, waiting for a person does not count against timeoutMs",
  async (kind) => {
    const world = await remote(kind);
    const [{ tools }] = await connected({ diary: { url: world.url, timeoutMs: 20_000 } }).mcp.packs();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const elicit = async () => (vi.advanceTimersByTime(21_000), { action: "cancel" });
    const { content } = await tools.find(({ name }) => name === "ask").call({}, { host: { elicit } });
    expect(content[0].text).toBe('"cancel"');
  },
);

test("a line of stderr without end is cut, and no part of a secret is left at the cut", async () => {
  const { names, told } = connected({
    noisy: plain(["ping"], { MODE: "noisy", API_TOKEN: "hunter2-hunter2" }),
  });
  expect(await names()).toEqual(["noisy__ping"]);
  await eventually(() => expect(told("log")).toEqual(["noisy: ready"]));
});

test("no secret of an entry is in an error, its cause, or an event", async () => {
  let echoes = false;
  const world = await remote(
    "2026",
    (request, response) => echoes && response.writeHead(500).end(request.url + request.headers["x-key"]),
  );
  world.secret = "hunter2/a+b";
  const { mcp, call, events } = connected({
    diary: { url: `${world.url}?token=hunter2-url`, headers: { "X-Key": world.secret } },
  });
  const errors = [
    await call("diary__refuse").catch((error) => error),
    await call("diary__throw").catch((error) => error),
  ];
  echoes = true;
  errors.push(await call("diary__read").catch((error) => error));
  expect(errors.map(({ message }) => message)).toEqual([
    "[redacted] has expired",
    "refused at ?key=[redacted]",
    expect.stringContaining("HTTP 500"),
  ]);
  expect(inspect([errors, events, await mcp.packs()], { depth: 20, showHidden: true })).not.toContain(
    "hunter2",
  );
  expect((await mcp.packs())[0].id).toMatch(/^mcp:[0-9a-f]{32}$/);
});

test("close ends every process and socket, also of a server that is still starting", async () => {
  const log = scratchFile();
  const worlds = await Promise.all(["sessions", "2026", "sse"].map((kind) => remote(kind)));
  const { mcp, told } = connected({
    stubborn: plain(["ping"], { MODE: "stubborn", LOG: log.path }),
    starting: plain([], { MODE: "hang", LOG: log.path }),
    ...Object.fromEntries(worlds.map(({ url }, at) => [`far${at}`, { url }])),
  });
  const listing = mcp.packs();
  await eventually(() => expect([told("connected").length, log.lines().length]).toEqual([4, 2]));
  await mcp.close();
  expect([log.lines().map(isRunning), worlds[0].sessions.size]).toEqual([[false, false], 0]);
  await eventually(async () =>
    expect(await Promise.all(worlds.map((world) => world.sockets()))).toEqual([0, 0, 0]),
  );
  await expect((await listing)[0].tools[0].call({})).rejects.toThrow("the call was not sent");
  await expect(mcp.packs()).rejects.toThrow("closed");
  expect(log.lines()).toHaveLength(2);
});

test("the first call after a long outage works, whatever back-off the outage earned", async () => {
  const world = await remote("sessions");
  const { mcp, call } = connected({ diary: { url: world.url } });
  await expect(call("diary__die")).rejects.toMatchObject({ effect: "unknown" });
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  for (let step = 0; step < 8; step++) {
    now += 30_001;
    await mcp.packs();
  }
  await world.start();
  expect(await call("diary__read")).toBe("{}");
});

test("a process that has no file descriptor left for a server goes on, and says so", async () => {
  const program = `
    import { openSync } from "node:fs";
    import { connectMcp } from "@namepack/adapter-mcp/connect";
    const servers = { local: ${JSON.stringify(plain(["ping"]))} };
    const first = connectMcp(servers);
    await first.packs().then(first.close);
    try { for (;;) openSync("/dev/null"); } catch {}
    await connectMcp(servers).packs();`;
  const shell = ["-c", 'ulimit -n 256; exec "$0" --input-type=module -e "$1"', process.execPath, program];
  const { stderr } = await promisify(execFile)("sh", shell, { cwd: import.meta.dirname });
  expect(stderr).toContain("could not be started: too many files are open");
});

const TOO_LARGE = "a message was larger than the limit of 32 MB";
const MEGABYTE = " ".repeat(1e6);

test.each([
  ["JSON", { "content-type": "application/json" }, () => MEGABYTE.repeat(33)],
  ["an event", { "content-type": "text/event-stream" }, () => `data: ${MEGABYTE}\n`.repeat(33)],
  [
    "gzip",
    { "content-type": "application/json", "content-encoding": "gzip" },
    () => gzipSync(MEGABYTE.repeat(33)),
  ],
])(
  "an answer of over 32 MB, as %s, fails its call or its start, and the next works",
  async (_, headers, body) => {
    let floods = false;
    const world = await remote("stateless", ({ method }, response) => {
      if (!floods || method !== "POST") return false;
      return response.setHeaders(new Headers(headers)).end(body());
    });
    const { mcp, call, told } = connected({ diary: { url: world.url } });
    const [{ tools }] = await mcp.packs();
    floods = true;
    await expect(tools[0].call({})).rejects.toMatchObject({ message: `${TOO_LARGE}.`, effect: "unknown" });
    await eventually(() => expect(told("disconnected")).toEqual([`diary: ${TOO_LARGE}`]));
    const late = connected({ diary: { url: world.url } });
    expect([await late.names(), late.told("failed")]).toEqual([[], [`diary: ${TOO_LARGE}`]]);
    floods = false;
    expect(await call("diary__read")).toBe("{}");
  },
);

test("a local server's answer of over 32 MB fails its call with the limit's name, and the next works", async () => {
  const { call } = connected({ local: plain(["flood", "ping"]) });
  await expect(call("local__flood")).rejects.toMatchObject({ message: `${TOO_LARGE}.`, effect: "unknown" });
  expect(await call("local__ping")).toContain("ping");
});

test("on a stream that lasts, the limit is on each event", async () => {
  let stream;
  const world = await remote("sse", ({ method }, response) => void (method === "GET" && (stream = response)));
  const { call, told } = connected({ diary: { url: world.url, type: "sse" } });
  await call("diary__read");
  for (const end of ["\n\n", "\r\n\r\n"]) stream.write(`: ${MEGABYTE}${end}`.repeat(33));
  expect([await call("diary__read"), told("disconnected")]).toEqual(["{}", []]);
  stream.write(`data: ${MEGABYTE}\r\n`.repeat(33));
  await eventually(() => expect(told("disconnected")).toEqual([`diary: ${TOO_LARGE}`]));
});

test("an authorization server's answer has the same limit", async () => {
  let padding = MEGABYTE.repeat(33);
  const client = JSON.stringify({ client_id: "ours", redirect_uris: ["http://127.0.0.1/back"] });
  const world = await remote("stateless", ({ url }, response) =>
    url === "/register"
      ? response.end(padding + client)
      : response.writeHead(url === "/mcp" ? 401 : 404).end(),
  );
  const held = new Map();
  const store = {
    get: async (id) => held.get(id),
    set: async (id, tokens) => void held.set(id, tokens),
    delete: async (id) => void held.delete(id),
    withLock: async (_id, work) => work(),
  };
  const { mcp } = connected(
    { diary: { url: world.url } },
    { signIn: { store, redirectUrl: "http://127.0.0.1/back" } },
  );
  await expect(mcp.startSignIn("diary", { user: "ada" })).rejects.toThrow("answer could not be used");
  padding = "";
  expect((await mcp.startSignIn("diary", { user: "ada" })).searchParams.get("client_id")).toBe("ours");
});
