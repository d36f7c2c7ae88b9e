import { inspect } from "node:util";
import { createSurface, definePack, defineTool } from "@namepack/core";
import { expect, test } from "vitest";
import { packOf } from "./declare.js";

const html = (surface) => surface[Symbol.for("Jupyter.display")]()["text/html"];
const names = Array.from({ length: 500 }, (_, n) => `t${n}`);
const large = createSurface(["a", "b"].map((key) => packOf(key, ...names)));

test("a pack and a surface are logged as one line, with nothing that they were configured with", () => {
  const tool = defineTool({
    name: "list",
    description: "Lists.",
    baseUrl: "https://u:hunter2@shop.example",
    input: {},
    execute() {},
  });
  const pack = definePack({ key: "shop", title: "My\nShop", id: "hunter2", tools: [tool] });
  expect(inspect(pack, { depth: null })).toBe('Pack shop "My\\nShop" of 1 tool: list');
  expect(inspect(packOf("a", ...names))).toBe("Pack a of 500 tools: t0, t1, t2, t3, t4, … 495 more");
  expect(inspect(large)).toBe("Surface of 1,000 tools in 2 packs: a (500), b (500)");
});

test("in a notebook, titles and descriptions stay text", () => {
  const tool = defineTool({
    name: "list",
    description: '<img src=x onerror="alert(1)">',
    input: {},
    execute() {},
  });
  const table = html(createSurface(definePack({ key: "shop", title: "</td><script>", tools: [tool] })));
  expect(new Set(table.match(/(?<=<)\w+/g))).toEqual(
    new Set(["table", "caption", "thead", "tr", "th", "tbody", "td", "code"]),
  );
  expect(table).toContain("&#60;img src=x");
});

test("a large surface's table shows some of each pack, and says so", () => {
  expect(html(large).match(/<code>\w__/g)).toEqual([
    ...Array(12).fill("<code>a__"),
    ...Array(12).fill("<code>b__"),
  ]);
  expect(html(large)).toContain("Showing 24.");
});
