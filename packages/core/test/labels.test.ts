import { createSurface, definePack, defineTool, labelFor } from "@namepack/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const titles = { context7: "Context7", mail_work: "Mail: Work", mcp_hub: "Hub", blank: " " };

test.each([
  ["mcp__context7__resolve_library_id", "MCP Context7 · resolve library id"],
  ["context7__resolve_library_id", "Context7 · resolve library id"],
  ["mcp__mail-work__send-draft", "MCP Mail: Work · send draft"],
  ["mcp_mail_work_send_draft", "MCP Mail: Work · send draft"],
  ["mcp__namepack__context7__query_docs", "MCP namepack · Context7 · query docs"],
  ["mcp_hub__find", "Hub · find"],
  ["farm__crops__list", "farm · crops list"],
  ["blank__find", "blank · find"],
  ["constructor__toString", "constructor · toString"],
  ["write_todos", "write todos"],
  ["__", "__"],
  ["", ""],
])("%j reads %j", (name, label) => {
  expect(labelFor(name, titles)).toBe(label);
});

test("a qualified name reads as the surface labels it", () => {
  const tool = defineTool({
    name: "query-docs",
    description: "d",
    input: { type: "object" },
    execute: () => "",
  });
  const [{ qualifiedName, label }] = createSurface(
    definePack({ key: "context7", title: "Context7", tools: [tool] }),
  ).tools;
  expect(labelFor(qualifiedName, titles)).toBe(label);
});

test("any value gets a label, with any titles", () => {
  const name = fc.oneof(fc.anything(), fc.stringMatching(/^(mcp|_|__|a|constructor){0,7}$/));
  const anyTitles = fc.oneof(fc.anything(), fc.record({ a: fc.anything() }));
  fc.assert(
    fc.property(name, anyTitles, (...given) => typeof labelFor(...given) === "string"),
    { seed: 3, numRuns: 500 },
  );
});
