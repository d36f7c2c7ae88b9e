import { execFile } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { auditNames, createSurface } from "@namepack/core";
import { shopify } from "@namepack/packs/shopify";
import { stripe } from "@namepack/packs/stripe";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import { FOLDER, allPacks, pages } from "../scripts/write-tables.js";
import { recordingServer } from "./shared/recording-server.js";
import { fakeShop } from "./shopify/fake-shop.js";

const packs = allPacks();
const { tools } = createSurface(packs);
const names = tools.map((tool) => tool.qualifiedName);
const read = (file) => readFileSync(new URL(file, import.meta.url), "utf8").replaceAll("\r\n", "\n");

/** Every object schema within a schema. */
function objectsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(objectsIn);
  return value.type === "object" && value.properties ? [value, ...inner] : inner;
}

test("the packs have their default keys and three providers", () => {
  const google = ["gmail", "gcalendar", "gsheets", "gdocs", "gdrive", "gforms"].map((key) => [key, "google"]);
  expect(packs.map(({ key, provider }) => [key, provider])).toEqual([
    ["stripe", "stripe"],
    ["shopify", "shopify"],
    ...google,
  ]);
});

test("every name is at most 49 characters, and survives each provider and host behind the server namepack", () => {
  expect(names.filter((name) => name.length > 49)).toEqual([]);
  const { ok, rows } = auditNames(names, { server: "namepack" });
  expect(rows.filter(({ verdict }) => verdict !== "ok" && verdict !== "respelled")).toEqual([]);
  expect(ok).toBe(true);
});

// Approval rules and allow-lists depend on these. Add a line for a new tool, and never change a released one.
test("the shipped names, and which of them are read-only, are those in shipped-tools.txt", () => {
  const shipped = tools.map((tool) => `${tool.qualifiedName} ${tool.readOnly ? "read" : "write"}`);
  expect(shipped.toSorted()).toEqual(read("shipped-tools.txt").trim().split("\n"));
});

test("every argument is in snake case, and every object refuses an unknown field", () => {
  const faults = tools.flatMap(({ qualifiedName, inputSchema }) =>
    objectsIn(inputSchema)
      .flatMap(({ properties, additionalProperties }) => [
        ...Object.keys(properties).filter((name) => !/^[a-z][a-z\d]*(_[a-z\d]+)*$/.test(name)),
        ...(additionalProperties === false ? [] : ["an open object"]),
      ])
      .map((fault) => `${qualifiedName}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test("the pages in docs/reference/tools are what scripts/write-tables.ts writes", () => {
  const found = readdirSync(FOLDER).map((name) => [name, read(new URL(name, FOLDER))]);
  expect(Object.fromEntries(found)).toEqual(pages(packs));
});

test("every tool has examples of its own, and every write has a preview", () => {
  const all = packs.flatMap((pack) => pack.tools);
  expect(all.filter(({ examples = [] }) => examples.length < 2).map(({ name }) => name)).toEqual([]);
  const examples = all.flatMap((tool) => tool.examples);
  expect(examples.filter((example, place) => examples.indexOf(example) !== place)).toEqual([]);
  expect(
    all.filter(({ readOnly, preview }) => readOnly === Boolean(preview)).map(({ name }) => name),
  ).toEqual([]);
});

test("Stripe and Shopify remember an idempotency key for 24 hours", () => {
  const keyed = packs.slice(0, 2).flatMap((pack) => pack.tools.filter(({ idempotent }) => idempotent));
  expect(new Set(keyed.map((tool) => `${tool.pack} ${tool.idempotencyWindowMs}`))).toEqual(
    new Set(["stripe 86400000", "shopify 86400000"]),
  );
});

test("importing one pack loads no other, and only Gmail loads the mail libraries", async () => {
  const keys = [...packs.map(({ key }) => key), "google"];
  const script = fileURLToPath(new URL("shared/import-graph.js", import.meta.url));
  const entries = keys.map((key) => `@namepack/packs/${key}`);
  const { stdout } = await promisify(execFile)(process.execPath, [script, ...entries]);
  const imports = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  for (const key of keys) {
    const loaded = new Set([new URL(`../dist/${key}/index.js`, import.meta.url).href]);
    for (const module of loaded)
      for (const [parent, child] of imports) if (parent === module) loaded.add(child);
    const folders = new Set([...loaded].flatMap((url) => /\/packs\/dist\/(\w+)\//.exec(url)?.[1] ?? []));
    folders.delete("shared");
    expect(folders).toEqual(new Set([key, ...(key.startsWith("g") ? ["google"] : [])]));
    expect([key, /nodemailer|postal-mime|html-to-text/.test([...loaded].join())]).toEqual([
      key,
      key === "gmail",
    ]);
  }
});

test("in one agent, Stripe's and Shopify's products_list each reach their own API", async () => {
  const account = await recordingServer(() => ({ json: { data: [{ id: "prod_1" }] } }));
  const shop = await fakeShop(() => ({ json: { data: { products: { nodes: [{ title: "Tea" }] } } } }));
  const model = fakeModel()
    .respondWithTools(["stripe__products_list", "shopify__products_list"].map((name) => ({ name, args: {} })))
    .respond(new AIMessage("Done."));
  const tools = toLangChainTools([
    stripe({ apiKey: "sk_test_own", baseUrl: account.url }),
    shopify({ shop: "acme", accessToken: "shpat_own", fetch: shop.fetch }),
  ]);
  const { messages } = await createAgent({ model, tools }).invoke({ messages: "Compare our products." });
  const results = messages.filter((message) => ToolMessage.isInstance(message));
  expect(results.map(({ name, content }) => [name, JSON.parse(content)])).toEqual([
    ["stripe__products_list", { items: [{ id: "prod_1" }], next_cursor: null }],
    ["shopify__products_list", { items: [{ title: "Tea" }], next_cursor: null }],
  ]);
});

test.for([
  {
    words: "maxResponseBytes",
    maxResponseBytes: 5,
    fetch: async () => Response.json({ data: { shop: {} } }),
  },
  { words: "within 20 ms", timeoutMs: 20, fetch: () => new Promise(() => {}) },
])("Stripe and Shopify keep to a limit that they are given: $words", async ({ words, ...options }) => {
  const surface = createSurface([
    stripe({ apiKey: "sk_test_own", ...options }),
    shopify({ shop: "acme", accessToken: "shpat_own", ...options }),
  ]);
  for (const name of ["stripe__balance_retrieve", "shopify__shop_get"]) {
    await expect(surface.resolve(name).call({})).rejects.toThrow(words);
  }
});
