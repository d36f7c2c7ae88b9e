import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ToolError, createToolbox, toolResult } from "@namepack/core";
import { quickJs } from "@namepack/sandbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { pack, shop } from "./shop.js";

const code = quickJs({ timeoutMs: 30_000 });

async function run(source, script, options = {}, call = {}) {
  const open = await createToolbox(source, { otherwise: "allow", code, ...options }).open(call);
  return open.resolve("tools__run").call({ code: script }, call);
}
const failure = (...args) => run(...args).then(expect.unreachable, (error) => error);

test("a script answers with what it logs and returns", async () => {
  expect(await run(shop([]), "return { a: 1 }")).toBe('{"a":1}');
  expect(await run(shop([]), "console.log('a', [1]); return 'b'")).toBe("Logged:\na [1]\nReturned:\nb");
  expect(await run(shop([]), "")).toBe("The script ended, and returned nothing.");
});

test("code must be a sandbox", () => {
  expect(() => createToolbox(shop([]), { policy: {}, code: quickJs })).toThrow(/code must be .*quickJs\(\)/);
});

test("denied tools, another user's tools and the toolbox's own cannot be listed or reached", async () => {
  const ran = [];
  const act = (name) => () => ran.push(name);
  const packs = {
    ann: pack("ann", { act: act("ann"), hidden: act("hidden") }),
    bob: pack("bob", { act: act("bob") }),
  };
  const common = pack("common", { judged: act("judged") });
  const toolbox = createToolbox([common, ({ user }) => [packs[user]]], {
    user: (context) => context,
    policy: { ann__hidden: "deny", common__judged: () => "deny" },
    otherwise: "allow",
    search: true,
    code,
  });
  const script = `const tried = [tools.ann.hidden, tools.bob.act, tools.tools.search, tools.tools.run, tools.tools.read,
      tools.tools.call, tools.common.judged].map((tool) => tool({ name: "ann__act", query: "act", code: "" }));
    const errors = (await Promise.allSettled(tried)).map(({ reason }) => reason);
    return [Object.entries(tools).map(([key, pack]) => key + ": " + Object.keys(pack)), errors.map((e) => e.code),
      await tools.ann.hiden().catch((e) => e.message)];`;
  const runAs = async (context, code) =>
    (await toolbox.open({ context })).resolve("tools__run").call({ code });
  await runAs("bob", "await tools.bob.act()");
  const [listed, codes, nearMiss] = JSON.parse(await runAs("ann", script));
  expect(listed).toEqual(["common: judged", "ann: act"]);
  expect(codes).toEqual([...Array(6).fill("unknown_tool"), "denied"]);
  expect(nearMiss).not.toContain("hidden");
  expect(ran).toEqual(["bob"]);
});

test("users who share their packs each run scripts as themselves", async () => {
  const me = pack("me", { get: (_, { user, context }) => [user, context.tag] });
  const toolbox = createToolbox(me, { user: ({ id }) => id, otherwise: "allow", code });
  for (const id of ["ann", "bob"]) {
    const open = await toolbox.open({ context: { id, tag: id } });
    expect(await open.resolve("tools__run").call({ code: "return tools.me.get()" })).toBe(
      `["${id}","${id}"]`,
    );
  }
});

test("Promise.all runs eight calls at once, each through the layers under its own name, id and key", async () => {
  let [running, most] = [0, 0];
  const seen = [];
  const wait = async () => {
    most = Math.max(most, ++running);
    await vi.waitFor(() => expect(most).toBeGreaterThanOrEqual(8), { timeout: 20_000, interval: 5 });
    await sleep(5);
    running--;
  };
  const use = [(call, next) => (seen.push(call), next())];
  const script = "await Promise.all(Array.from({ length: 20 }, () => tools.slow.wait()))";
  await run(pack("slow", { wait }), script, { use }, { callId: "c", idempotencyKey: "k" });
  expect(most).toBe(8);
  expect(seen.map(({ tool }) => tool.qualifiedName)).toEqual(Array(20).fill("slow__wait"));
  for (const field of ["callId", "idempotencyKey"])
    expect(new Set(seen.map((call) => call[field])).size).toBe(20);
});

test("presets and repair hold inside a script", async () => {
  const input = z.object({ tenant: z.string(), count: z.number() });
  const echo = pack("db", { get: { input, execute: (args) => args } });
  const options = { preset: { db__get: { tenant: "ours" } } };
  expect(JSON.parse(await run(echo, `return tools.db.get({ count: "4" })`, options))).toEqual({
    tenant: "ours",
    count: 4,
  });
  const forged = `return tools.db.get({ count: 4, tenant: "theirs" }).catch((error) => error.code)`;
  expect(await run(echo, forged, options)).not.toContain("theirs");
});

test("a script gets whole data, and what it returns meets the result budget", async () => {
  const text = (text) => ({ type: "text", text });
  const data = pack("data", {
    long: () => "x".repeat(100_000),
    structured: () => toolResult({ content: [text("one")], structured: { n: 1 } }),
    parts: () => toolResult({ content: [text("a"), text("b")] }),
    nothing: () => undefined,
  });
  const script = `const { long, structured, parts, nothing } = tools.data;
    return [(await long()).length, await structured(), await parts(), await nothing()]`;
  expect(JSON.parse(await run(data, script))).toEqual([100_000, { n: 1 }, "a\nb", null]);
  expect(await run(data, "return tools.data.long()")).toMatch(/^x{1,40000}[^x][^]*tools__read/);
});

test("a file passes from one tool to another by reference", async () => {
  const resource = { uri: "file:///a.bin", name: "a.bin", mimeType: "application/pdf", blob: "AAEC" };
  const files = pack("files", {
    get: () => toolResult({ content: [{ type: "resource", resource }], structured: { id: 7 } }),
    put: {
      input: z.object({ file: z.file() }),
      execute: async ({ file }) => [file.name, ...new Uint8Array(await file.arrayBuffer())],
    },
  });
  const script =
    "const got = await tools.files.get(); return [got, await tools.files.put({ file: got.files[0].ref })]";
  expect(JSON.parse(await run(files, script))).toEqual([
    {
      id: 7,
      files: [{ ref: expect.stringMatching(/^ref_/), name: "a.bin", mimeType: "application/pdf", size: 3 }],
    },
    ["a.bin", 0, 1, 2],
  ]);
});

test.each([
  new ToolError("no reply.", { code: "timeout" }),
  new ToolError("signed out.", { code: "unauthorized", effect: "unknown" }),
])("an error gives its line, the writes that were made or may have been, and the logs: %s", async (error) => {
  const flaky = pack("mail", { send: () => Promise.reject(error) });
  const script = `await tools.shop.charges_list();
    await tools.shop.refunds_create({ charge: "a", amount: 1 });
    await Promise.allSettled([tools.shop.refunds_create({}), tools.mail.send({ to: "b" })]);
    console.log("so far");
    missing();`;
  expect((await failure([shop([]), flaky], script)).message).toBe(
    [
      "the script stopped at line 5: ReferenceError: 'missing' is not defined",
      "These writes were already made. Do not repeat them:",
      '- shop__refunds_create({"charge":"a","amount":1})',
      "These writes failed, but may have taken effect:",
      '- mail__send({"to":"b"})',
      "Logged:",
      "so far",
    ].join("\n"),
  );
});

test("after a failure, running calls finish and are told, and waiting ones are not made", async () => {
  const ran = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  // Calls are let go only once the script has ended.
  const watched = {
    async *run(script) {
      const end = yield* code.run(script);
      setTimeout(() => release(), 20);
      return end;
    },
  };
  const slow = pack("slow", { write: async ({ n }) => (await released, ran.push(n)) });
  const script =
    "await Promise.all([tools.slow.wrong(), ...Array.from({ length: 30 }, (_, n) => tools.slow.write({ n }))])";
  const { message } = await failure(slow, script, { code: watched });
  expect(ran).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(message.match(/^- slow__write/gm)).toHaveLength(8);
});

test("a script that passes a limit says which writes it made, in a bounded message", async () => {
  const script = `for (let n = 0; ; n++) await tools.db.put({ n, text: "x".repeat(500) })`;
  const { message } = await failure(pack("db", { put: () => 1 }), script, {
    code: quickJs({ maxCalls: 230, timeoutMs: 30_000 }),
  });
  expect(message).toMatch(/more than 230 calls[^]*"n":199,.*\n- and 30 more of db__put$/);
  expect(message.length).toBeLessThan(22_000);
});

test("an unexpected exception reaches the log, and not the script", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const broken = pack("db", { get: () => Promise.reject(new Error("password=hunter2")) });
  expect(await run(broken, "return tools.db.get().catch((e) => e.message + e.stack)")).not.toContain(
    "hunter2",
  );
  expect(log.mock.calls[0][1].message).toBe("password=hunter2");
});

test("if the sandbox breaks, the model is still told which writes were made", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const broken = {
    async *run() {
      yield [{ name: "db__put", args: "{}" }];
      throw new Error("at /srv/app");
    },
  };
  const { message } = await failure(pack("db", { put: () => 1 }), "", { code: broken });
  expect(message).toMatch(/unexpected error[^/]*- db__put\(\{\}\)$/);
  expect(log).toHaveBeenCalledOnce();
});

test("cancelling the run aborts its calls, makes no more, and frees its thread", async () => {
  const options = { code: quickJs({ maxScripts: 1, timeoutMs: 30_000 }) };
  const controller = new AbortController();
  const signals = [];
  const hang = (_, { signal }) => (
    signals.push(signal), controller.abort(new Error("cancelled")), new Promise(() => {})
  );
  const source = pack("slow", { hang });
  const script = "for (;;) await tools.slow.hang().catch(() => {})";
  expect((await failure(source, script, options, { signal: controller.signal })).message).toBe("cancelled");
  expect(await run(source, "return 1", options)).toBe("1");
  expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
});

test.each([4000, 9000, 40_000])(
  "a failure tells its writes within a budget of %i",
  async (maxResultChars) => {
    const put = ({ n }) => {
      if (n % 2) throw new ToolError("no reply.", { code: "timeout" });
    };
    const script = `for (let n = 0; n < 500; n++) await tools.db.put({ n, text: "x".repeat(500) }).catch(() => {});
    console.log("z".repeat(5000)); throw new Error("y".repeat(5000));`;
    const { message } = await failure(
      pack("db", { put: { input: z.looseObject({}), execute: put } }),
      script,
      {
        maxResultChars,
      },
    );
    const lists = message.split(/^These writes /m).slice(1);
    const told = (list) => list.match(/^- db__put/gm).length + Number(/and (\d+) more/.exec(list)[1]);
    expect(lists.map(told)).toEqual([250, 250]);
    expect("Error: tools__run failed: ".length + message.length).toBeLessThanOrEqual(maxResultChars);
  },
);

test("results that a script has taken are not held until it ends", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const heap = () => (collect(), process.memoryUsage().heapUsed);
  const script = `const before = await tools.db.heap();
    for (let n = 0; n < 30; n++) await tools.db.get();
    return (await tools.db.heap()) - before;`;
  const grown = await run(pack("db", { heap, get: () => "x".repeat(1e6) }), script);
  expect(Number(grown)).toBeLessThan(15e6);
});
