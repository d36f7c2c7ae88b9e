import { quickJs } from "@namepack/sandbox";
import { expect, test } from "vitest";
import { run } from "./run.js";

const sandbox = quickJs({ timeoutMs: 30_000 });

test("a script's calls come out in the order asked, and its answers go back in", async () => {
  const { value, calls, logs } = await run(
    sandbox,
    `const both = await Promise.all([tools.shop.list({ page: 1 }), tools.shop["pay-now"]()]);
     console.log("got", both, new Map([["a", new Set([1n])]]));
     return both;`,
  );
  expect(calls).toEqual([
    { name: "shop__list", args: '{"page":1}' },
    { name: "shop__pay-now", args: "{}" },
  ]);
  expect(value).toEqual([{ page: 1 }, {}]);
  expect(logs).toEqual(['got [{"page":1},{}] {"a":["1"]}']);
});

const BODY = "\nconst got = await tools.shop.list({ n: 1 });\nreturn got.n;\n";

test.each([
  `async () => {${BODY}}`,
  `// Lists.\nasync (tools) => {${BODY}};`,
  `export default async function main() {${BODY}}`,
  `async function main() {${BODY}}\nmain();`,
  `(async () => {${BODY}})();`,
  `\`\`\`js${BODY}\`\`\`\n`,
  `\`\`\`\r\nasync () => {${BODY}}\r\n\`\`\``,
  `async function one() {${BODY}}\nif (true) { return one(); }`,
  "return JSON.parse(await tools.shop.list({ n: 1 })).n",
])("%j runs, once", async (code) => {
  expect(await run(sandbox, code)).toMatchObject({ value: 1, calls: [{ name: "shop__list" }] });
});

test("a fenced function fails at its own line", async () => {
  expect((await run(sandbox, "```js\nasync () => {\n  null.x;\n}\n```")).error.line).toBe(3);
});

test("any text crosses unchanged", async () => {
  const text = "a\0b \ud800 \u2028 😀 é";
  const code = `const { text } = await tools.shop.list({ text: ${JSON.stringify(text)} }); console.log(text); return text;`;
  expect(await run(sandbox, code)).toMatchObject({ value: text, logs: [text] });
});

test("only the given tools are listed", async () => {
  const code = `return [Object.keys(tools), Object.keys(await tools.shop), "pay" in tools.shop, "other" in tools];`;
  expect((await run(sandbox, code)).value).toEqual([["shop"], ["list", "pay"], true, false]);
});

test("a failed call throws an error with its code, and the line of the call if nothing catches it", async () => {
  const answer = () => ({ error: { message: "no", code: "denied", status: 403 } });
  const caught = `try { await tools.shop.pay() } catch (e) { return [e instanceof Error, e.code, e.status, e.message] }`;
  expect((await run(sandbox, caught, { answer })).value).toEqual([true, "denied", 403, "no"]);
  const { error } = await run(sandbox, "const paying = 1;\nawait tools.shop.pay();", { answer });
  expect(error).toEqual({ message: "no", code: "denied", line: 2 });
});

test.each([
  ["\n\nlet x = ;", /^SyntaxError/, 3],
  ["await tools.shop.list();\r\nnull.x", /^TypeError/, 2],
  ["function f() {\n throw new RangeError('far');\n}\nf()", /^RangeError: far$/, 2],
  ["\nawait tools.shop__list()", /write tools\.shop\.list/, 2],
])("an error gives its line: %j", async (code, message, line) => {
  expect((await run(sandbox, code)).error).toEqual({ message: expect.stringMatching(message), line });
});

test("a forgotten await is an error, not an empty object", async () => {
  expect((await run(sandbox, "return [tools.shop.list()]")).error.message).toMatch(/Await it/);
});

test("a call that is not awaited is still answered, and its failure is logged", async () => {
  const answer = () => ({ error: { message: "declined", code: "failed" } });
  const { value, logs } = await run(sandbox, "tools.shop.pay(); return 1;", { answer });
  expect([value, logs]).toEqual([1, [expect.stringMatching(/not awaited failed: declined/)]]);
});

test("a failure that the script never looks at is logged, and one that it handles late is not", async () => {
  const answer = ({ name }) => ({ error: { message: name, code: "failed" } });
  const code = `tools.shop.lost(); const awaited = tools.shop.awaited(), caught = tools.shop.caught();
    await Promise.allSettled([tools.shop.last()]);
    try { await awaited; } catch {}
    caught.catch(() => {});
    return 1;`;
  const { value, logs } = await run(sandbox, code, { answer });
  expect([value, logs]).toEqual([1, [expect.stringMatching(/not awaited failed: shop__lost/)]]);
});

test("a script that throws before it waits hands over no call", async () => {
  expect((await run(sandbox, "tools.shop.pay(); throw new Error('no');")).calls).toEqual([]);
});

test("the seed decides chance, and the clock moves only with answers, in UTC", async () => {
  const code = `const before = Date.now(); await tools.shop.list();
    return [before, new Date().toString(), Math.random(), Math.random()];`;
  const options = { now: 5, answer: () => ({ json: "1", now: 86_400_000 }) };
  const values = [];
  for (const seed of [7, 7, 8]) values.push((await run(sandbox, code, { ...options, seed })).value);
  expect(values[0].slice(0, 2)).toEqual([5, "Fri Jan 02 1970 00:00:00 GMT+0000"]);
  expect(values[1]).toEqual(values[0]);
  expect(new Set([...values[0].slice(2), ...values[2].slice(2)]).size).toBe(4);
});

test("a script has no network, files, environment or modules", async () => {
  const names = "fetch XMLHttpRequest WebSocket process require module std os Deno WebAssembly setTimeout";
  const code = `const outer = tools.shop.list.constructor("return this")();
    return ${JSON.stringify(names)}.split(" ").filter((name) => name in outer);`;
  expect((await run(sandbox, code)).value).toEqual([]);
  for (const name of ["node:fs", "os", "./main.js"]) {
    expect((await run(sandbox, `await import("${name}")`)).error.message).toMatch(/could not load module/);
  }
});

test("a script may use more memory than the engine starts with, and the next one still runs", async () => {
  expect((await run(sandbox, "return new Uint8Array(3e7).fill(7).at(-1)")).value).toBe(7);
  expect((await run(sandbox, "return 1")).value).toBe(1);
});

test("nothing is left for the next script, even by one that was dropped while it waited", async () => {
  const leave = "globalThis.left = 1; Object.prototype.mark = 1; await tools.shop.list();";
  const look = "return [typeof left, typeof {}.mark];";
  await run(sandbox, leave);
  expect((await run(sandbox, look)).value).toEqual(["undefined", "undefined"]);
  const dropped = sandbox.run({ code: leave, tools: [], seed: 1, now: 0 });
  await dropped.next();
  await dropped.return();
  expect((await run(sandbox, look)).value).toEqual(["undefined", "undefined"]);
});
