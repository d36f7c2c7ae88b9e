import { createToolbox, defineTool, toolResult } from "@namepack/core";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";

afterEach(() => vi.useRealTimers());

const refIn = (text) => /ref_\w+/.exec(text)[0];
const textOf = (result) => result.content.map((part) => part.text).join("\n");
const image = (bytes) => ({
  type: "image",
  mimeType: "image/png",
  data: Buffer.from(bytes).toString("base64"),
});

/** A toolbox whose `give` answers with whatever it is handed, and whose `take` reads a file. */
async function shelf(options = {}) {
  let next;
  const tools = [
    defineTool({ pack: "t", name: "give", description: "Gives.", input: {}, execute: () => next }),
    defineTool({
      pack: "t",
      name: "take",
      description: "Takes.",
      input: z.object({ file: z.file() }),
      execute: async ({ file }) => [file.name, file.type, [...new Uint8Array(await file.arrayBuffer())]],
    }),
  ];
  const toolbox = createToolbox(tools, { user: (context) => context, otherwise: "allow", ...options });
  const call = async (name, args, user = "ann") =>
    (await toolbox.open({ context: user })).resolve(name).call(args);
  return {
    toolbox,
    give: (result) => ((next = result), call("t__give", {})),
    take: (file, user) => call("t__take", { file }, user),
    read: (args, user) => call("tools__read", args, user),
  };
}

test("any text comes back exactly, in pieces within the budget that end between characters", async () => {
  const { give, read } = await shelf({ maxResultChars: 200 });
  const unit = fc.constantFrom("a", "é", "😀", "\n", '"', "\ufeff", "{");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, minLength: 201, maxLength: 900 }), async (text) => {
      const shown = await give(text);
      expect([shown.length <= 200, shown.isWellFormed()]).toEqual([true, true]);
      let whole = "";
      for (let offset = 0; offset !== undefined; ) {
        const piece = await read({ ref: refIn(shown), offset });
        expect([textOf(piece).length <= 200, textOf(piece).isWellFormed()]).toEqual([true, true]);
        whole += piece.content[0].text;
        offset = piece.structured.next;
      }
      expect(whole).toBe(text);
    }),
    { seed: 15, numRuns: 30 },
  );
});

test("the preview of JSON has its shape, its lists' lengths, whole first items and the cursor", async () => {
  const { give, read } = await shelf();
  const data = Array.from({ length: 50_000 }, (_, id) => ({ id, note: `Note ${id} `.padEnd(80, "x") }));
  const cursor = "c".repeat(900);
  const shown = await give({ object: "list", data, log: "y".repeat(90_000), page: { next_cursor: cursor } });
  const preview = JSON.parse(shown.slice(0, shown.lastIndexOf("\n")));
  expect(preview).toMatchObject({
    object: "list",
    page: { next_cursor: cursor },
    log: expect.stringContaining("90,000 characters"),
  });
  expect(preview.data.slice(0, 20)).toEqual(data.slice(0, 20));
  expect(preview.data.at(-1)).toMatch(/of 50000 items/);

  const found = await read({ ref: refIn(shown), find: "note 43210 " });
  expect(textOf(found)).toContain('{"id":43210,');
  expect(found.structured.matches).toHaveLength(1);
  expect((await read({ ref: refIn(shown), find: "Note (" })).structured.matches).toEqual([]);
  expect((await read({ ref: refIn(shown), find: "Note" })).structured.next).toBeGreaterThan(0);
});

test("any JSON's preview is within the budget, and a long id keeps its digits", async () => {
  const { give } = await shelf({ maxResultChars: 600 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.jsonValue(), { minLength: 30, maxLength: 60 }), async (values) => {
      const shown = await give({ values, filler: "z".repeat(700) });
      expect(shown.length).toBeLessThanOrEqual(600);
      expect(JSON.parse(shown.slice(0, shown.lastIndexOf("\n")))).toHaveProperty("values");
    }),
    { seed: 15, numRuns: 40 },
  );
  expect(await give(`[{"id":12345678901234567891},"${"x".repeat(900)}"]`)).toContain("12345678901234567891");
});

test("long data beside a short text leaves the result too, and the application can fetch it", async () => {
  const { give, toolbox } = await shelf({ maxResultChars: 500 });
  const structured = { rows: "r".repeat(2_000) };
  const result = await give(toolResult({ content: [{ type: "text", text: "2 rows" }], structured }));
  expect(textOf(result)).toBe("2 rows");
  const file = await (await toolbox.open({ context: "ann" })).file(result.structured.ref);
  expect(JSON.parse(await file.text())).toEqual(structured);
});

test("a file goes from one tool to another by reference, for its user and until it expires", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { give, take, read } = await shelf({ resultTtlMs: 1_000 });
  const [link] = (await give(toolResult({ content: [image([0, 255, 10])] }))).content;
  expect(link).toMatchObject({ type: "resource_link", name: "image.png", mimeType: "image/png", size: 3 });
  expect(await take(link.uri)).toEqual(["image.png", "image/png", [0, 255, 10]]);
  await expect(read({ ref: link.uri })).rejects.toThrow(/not text/);
  await expect(take(link.uri, "bob")).rejects.toThrow(/unknown, or has expired/);
  await expect(read({ ref: link.uri }, "bob")).rejects.toThrow(/unknown, or has expired/);
  for (const wrong of ["/etc/hostname", "http://127.0.0.1:9/a.pdf", "ref_nope"])
    await expect(take(wrong)).rejects.toMatchObject({ code: "invalid_input" });
  vi.advanceTimersByTime(1_000);
  await expect(take(link.uri)).rejects.toThrow(/unknown, or has expired/);
});

test("an application's upload and a tool's File get references too", async () => {
  const { give, take, toolbox } = await shelf({ maxFileBytes: 2 });
  const open = await toolbox.open({ context: "ann" });
  const file = new File(["hi"], "a.txt", { type: "text/plain" });
  for (const ref of [await open.keep(file), (await give(file)).content[0].uri])
    expect(await take(ref)).toEqual(["a.txt", "text/plain", [104, 105]]);
  await expect(open.keep(new File(["long"], "b.txt"))).rejects.toThrow(/limit is 2/);
  expect(textOf(await give(toolResult({ content: [image([1, 2, 3])] })))).toMatch(/succeeded.*limit is 2/);
});

test("if the store fails, the model still learns that its call succeeded", async () => {
  const issues = [];
  const down = () => Promise.reject(new Error("postgres://secret"));
  const { give } = await shelf({ store: { mget: down, mset: down }, onIssue: (issue) => issues.push(issue) });
  for (const text of [
    await give("x".repeat(50_000)),
    textOf(await give(toolResult({ content: [image([1])] }))),
  ]) {
    expect(text).toContain("The call succeeded");
    expect(text).not.toContain("secret");
  }
  expect(issues).toHaveLength(2);
});

test("the default store forgets the oldest files once it is full", async () => {
  const open = await (await shelf()).toolbox.open({ context: "ann" });
  const file = new File([new Uint8Array(45e6)], "big.bin");
  const refs = [];
  while (refs.length < 5) refs.push(await open.keep(file));
  await expect(open.file(refs[0])).rejects.toThrow(/expired/);
  expect((await open.file(refs[1])).size).toBe(45e6);
});

test("large files that come at once are kept whole, from a File or from base64 with line breaks", async () => {
  const { give, toolbox } = await shelf();
  const bytes = Buffer.from(Uint8Array.from({ length: 1_200_001 }, (_, at) => at % 251));
  const part = { ...image([]), data: bytes.toString("base64").replace(/.{76}/g, "$&\r\n") };
  const results = [await give(new File([bytes], "a.bin")), await give(toolResult({ content: [part, part] }))];
  const open = await toolbox.open({ context: "ann" });
  const kept = results
    .flatMap(({ content }) => content)
    .map(async ({ uri }) => (await open.file(uri)).arrayBuffer());
  expect((await Promise.all(kept)).map((each) => bytes.equals(Buffer.from(each)))).toEqual([
    true,
    true,
    true,
  ]);
});

test("with both limits off, results pass whole and no tool is added", async () => {
  const { give, toolbox } = await shelf({ maxResultChars: Infinity, maxFileBytes: 0 });
  const result = toolResult({ content: [image([1]), { type: "text", text: "x".repeat(50_000) }] });
  expect(await give(result)).toBe(result);
  expect((await toolbox.open({ context: "ann" })).offered).toHaveLength(2);
});

test("a store whose methods give no promises works, and one that throws at once is a failed call", async () => {
  vi.useFakeTimers();
  const entries = new Map();
  const store = {
    mget: (keys) => keys.map((key) => entries.get(key)),
    mset: (pairs) => pairs.forEach(([key, value]) => entries.set(key, value)),
    mdelete: (keys) => keys.forEach((key) => entries.delete(key)),
  };
  const { give, read } = await shelf({ store, maxResultChars: 200, resultTtlMs: 1000 });
  const keep = async () => refIn(await give("x".repeat(300)));
  const [first] = [await keep(), await keep()];
  vi.advanceTimersByTime(1000);
  await expect(read({ ref: first })).rejects.toThrow(/has expired/);
  const ref = await keep();
  expect([(await read({ ref })).structured.chars, entries.size]).toEqual([300, 1]);
  store.mget = () => {
    throw new Error("down");
  };
  await expect(read({ ref })).rejects.toThrow(/could not be read from the store/);
});

test("a cursor is kept in a part of its own, beside a note, and behind many fields", async () => {
  const { give } = await shelf({ maxResultChars: 2000 });
  const cursor = "c".repeat(600);
  const data = Array.from({ length: 5000 }, (_, id) => ({ id }));
  const fields = Object.fromEntries(data.map(({ id }) => [`k${id}`, id]));
  const parts = (...texts) => toolResult({ content: texts.map((text) => ({ type: "text", text })) });
  for (const result of [
    parts(JSON.stringify(data), `Go on with ${cursor}`),
    parts("Found these:", JSON.stringify({ data, next_cursor: cursor })),
    { ...fields, response_metadata: { next_cursor: cursor } },
    { ...fields, Marker: cursor },
    { ...fields, after: cursor },
    { metadata: "m".repeat(1500), data, cursor },
  ]) {
    const shown = await give(result);
    const text = typeof shown === "string" ? shown : textOf(shown);
    expect([text.includes(cursor), text.length <= 2000]).toEqual([true, true]);
  }
  const many = textOf(await give(parts(...data.map((item) => JSON.stringify(item)))));
  expect([many.startsWith('{"id":0}\n{"id":1}\n'), many.length <= 2000]).toEqual([true, true]);
});
