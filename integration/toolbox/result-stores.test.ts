import { createCipheriv, createDecipheriv, createHash } from "node:crypto";
import { InMemoryStore as ByteStore } from "@langchain/core/stores";
import { InMemoryStore } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox, defineTool } from "@namepack/core";
import { afterEach, expect, test, vi } from "vitest";
import { call, run } from "../../packages/adapter-langchain/test/scripted.js";

afterEach(() => vi.useRealTimers());

const SECRET = "the code is 4711 ";
const mail = defineTool({
  pack: "mail",
  name: "get",
  description: "Gets.",
  input: {},
  readOnly: true,
  execute: () => SECRET.repeat(50),
});
const toolboxWith = (options) =>
  createToolbox(mail, { user: ({ user }) => user, policy: {}, maxResultChars: 300, ...options });
const openFor = (toolbox, user = "ann") => toolbox.open({ context: { user } });
const refIn = (text) => /ref_\w+/.exec(text)[0];
const file = (content) => new File([content], "a.txt");

/** What the model reads of one call, in a new agent on this store. */
async function turn(store, name, args, options) {
  const middleware = [packMiddleware(toolboxWith(options))];
  const { results } = await run({ store, middleware }, [call(name, args)], { context: { user: "ann" } });
  return results[0].text;
}
const itemsOf = (store) => store.search([], { limit: 100 });

test("a LangGraph store embeds no result, and shows its clients none", async () => {
  const embedDocuments = vi.fn(async (texts) => texts.map(() => [1, 0]));
  const store = new InMemoryStore({
    index: { dims: 2, embeddings: { embedDocuments, embedQuery: async () => [1, 0] } },
  });
  const ref = refIn(await turn(store, "mail__get"));
  const items = await itemsOf(store);
  const visible = items.map(({ key, value }) => key + atob(value.base64)).join();
  expect([items.length > 0, embedDocuments.mock.calls]).toEqual([true, []]);
  for (const secret of [SECRET, ref.slice(4), "result.txt"]) expect(visible).not.toContain(secret);
  expect(await turn(store, "tools__read", { ref })).toContain(SECRET);

  const { namespace, key } = items.find((item) => item.key.includes(".ref."));
  await store.put(namespace, key, { base64: "not base64!" }, false);
  expect(await turn(store, "tools__read", { ref })).toMatch(/is unknown.*Never repeat a write/);
});

test("nothing swapped or planted is taken for a result, though its reference is known", async () => {
  const store = new ByteStore();
  const open = await openFor(toolboxWith({ store }));
  const [ref] = [await open.keep(file("mine")), await open.keep(file("other"))];
  const [key, otherKey] = Object.keys(store.store).filter((each) => each.includes(".ref."));
  const plain = Buffer.from(
    '{"version":1,"kind":"file","name":"a","type":"","expiresAt":9007199254740991}\nplanted',
  );
  const digest = (...values) => createHash("sha256").update(JSON.stringify(values)).digest().subarray(0, 16);
  const forge = (bytes) => {
    const cipher = createCipheriv("aes-128-gcm", digest("key", "ann", ref), Buffer.alloc(12));
    return Buffer.concat([Buffer.alloc(12), cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
  };

  // The forger's key is the right one: it opens the real entry.
  const [real, other] = await store.mget([key, otherKey]);
  const decipher = createDecipheriv("aes-128-gcm", digest("key", "ann", ref), real.subarray(0, 12));
  expect(decipher.update(real.subarray(12, -16)).toString()).toMatch(/\nmine$/);

  await store.mset([[`namepack/1/ref/${digest("ann", ref).toString("hex")}`, plain]]);
  for (const value of [other, plain, forge(plain), new Uint8Array(), undefined]) {
    await store.mset([[key, value]]);
    await expect(open.file(ref)).rejects.toThrow(/is unknown/);
  }
});

test("a long result that the last release stored still opens, for its user", async () => {
  const store = new InMemoryStore();
  const entry =
    '{"version":1,"kind":"text","name":"result.txt","type":"text/plain","expiresAt":9007199254740991}\n"{\\"id\\":1,\\"note\\":\\"café \\ud83d\\"}"';
  const value = { version: 1, base64: Buffer.from(entry).toString("base64") };
  await store.put(["namepack"], "namepack/1/ref/26671ce5a522c5ec6363a40a24576c99", value);
  const ref = "ref_f22a9ae1475dc3c230ffd18753caa5b2";
  expect(await turn(store, "tools__read", { ref })).toContain('{"id":1,"note":"café ');
  expect(await turn(store, "tools__read", { ref }, { user: () => "bob" })).toContain("is unknown");
});

test("expired results are deleted by whichever process comes next, and live ones stay", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const store = new InMemoryStore();
  await turn(store, "mail__get");
  const level = (await itemsOf(store)).length;
  vi.setSystemTime(Date.now() + 86_000_000);
  const live = refIn(await turn(store, "mail__get"));
  vi.setSystemTime(Date.now() + 1_000_000);
  await turn(store, "mail__get");
  await vi.waitFor(async () => expect(await itemsOf(store)).toHaveLength(2 * level));
  expect(await turn(store, "tools__read", { ref: live })).toContain(SECRET);
});

test("a read goes on without a store that hangs", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const hang = vi.fn(() => new Promise(() => {}));
  const issues = [];
  const open = await openFor(
    toolboxWith({ store: { mget: hang, mset: hang }, onIssue: ({ code }) => issues.push(code) }),
  );
  const afterWait = async (name, args) => {
    hang.mockClear();
    const answer = open.resolve(name).call(args).catch(String);
    await vi.waitFor(() => expect(hang).toHaveBeenCalled(), 10_000);
    await vi.advanceTimersByTimeAsync(10_000);
    return answer;
  };
  expect(await afterWait("mail__get", {})).toMatch(/the code is.*The call succeeded/s);
  expect(await afterWait("tools__read", { ref: `ref_${"0".repeat(32)}` })).toMatch(/could not be read/);
  expect(issues).toEqual(["store_failed"]);
});

test("in memory, one user's large files push out their own", async () => {
  const toolbox = toolboxWith();
  const [ann, bob] = [await openFor(toolbox), await openFor(toolbox, "bob")];
  const early = await bob.keep(file("mine"));
  const large = file(new Uint8Array(45e6));
  const refs = [];
  while (refs.length < 5) refs.push(await ann.keep(large));
  expect(await (await bob.file(early)).text()).toBe("mine");
  await expect(ann.file(refs[0])).rejects.toThrow(/is unknown/);
});
