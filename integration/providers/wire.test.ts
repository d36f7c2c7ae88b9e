import { readFileSync } from "node:fs";
import { toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { ToolError, adoptPack, createSurface, definePack, defineTool, toolResult } from "@namepack/core";
import { createAgent } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { geminiFaults, portableFaults } from "../schemas/provider-rules.js";
import { PROVIDERS, loopbackModel } from "./loopback-models.js";

const ask = { messages: [{ role: "user", content: "go" }] };
const PIXELS = "aW1hZ2UgYnl0ZXM=";
const tool = (name, input, execute = (given) => given) =>
  defineTool({ name, description: "", input, execute });
const Tree = z.object({
  name: z.string().nullable(),
  get children() {
    return z.array(Tree).optional();
  },
});

const awkward = definePack({
  key: "awkward",
  tools: [
    tool("choice", {
      properties: { isbn: { type: "string" }, title: { type: "string" } },
      oneOf: [{ required: ["isbn"] }, { required: ["title"] }],
    }),
    tool(
      "union",
      z.discriminatedUnion("by", [
        z.object({ by: z.literal("id"), id: z.int() }),
        z.object({ by: z.literal("all") }),
      ]),
    ),
    tool(
      "tree",
      z.object({ root: Tree, pair: z.tuple([z.string(), z.number()]), map: z.record(z.string(), z.any()) }),
    ),
    tool("keys", z.object({ "created[gte]": z.string(), strict: z.boolean() })),
    tool("loose", {
      properties: { tags: { anyOf: [{ type: "string" }, { type: "array" }] }, level: { enum: [1, 2, null] } },
    }),
    tool("typed_list", {}, () => [{ id: 1, type: "service" }]),
    tool("empty_list", {}, () => []),
    tool("chart", {}, () =>
      toolResult({
        content: [
          { type: "text", text: "Sales." },
          { type: "image", data: PIXELS, mimeType: "image/png" },
        ],
      }),
    ),
    tool("failing", {}, () => Promise.reject(new ToolError("sold out"))),
  ],
});
const blank = definePack({ key: "blank", tools: [tool("clear", z.object({ mode: z.enum(["", "all"]) }))] });

describe.each(Object.entries(PROVIDERS))("%s", (name, provider) => {
  const [schema, faultsOf] = name === "Gemini" ? ["inline", geminiFaults] : ["portable", portableFaults];

  async function expectPublishable(source, calls = []) {
    const surface = createSurface(source);
    const { model, requests } = await loopbackModel(provider, calls);
    await createAgent({ model, tools: toLangChainTools(surface, { schema }) }).invoke(ask);
    const sent = provider.tools(requests[0]);
    expect(sent.map(([toolName]) => toolName)).toEqual(surface.tools.map((each) => each.qualifiedName));
    sent.forEach(([toolName, parameters = { type: "object" }], at) => {
      expect(toolName).toMatch(/^[A-Za-z][A-Za-z0-9_]{0,63}$/);
      expect(faultsOf(parameters), toolName).toEqual([]);
      expect(Object.keys(parameters.properties ?? {})).toEqual(
        Object.keys(surface.tools[at].inputSchema.properties),
      );
    });
    return requests;
  }

  test("gets every tool with a legal name and schema, and every result whole", async () => {
    const calls = ["typed_list", "empty_list", "failing", "chart"].map((each) => ({
      name: `awkward__${each}`,
    }));
    const requests = await expectPublishable(
      [awkward, blank],
      [{ name: "awkward__keys", args: { created_gte: "1", strict_: true } }, ...calls],
    );
    const [keys, typed, empty, failing, chart] = provider.results(requests[1]).map(([, content]) => content);
    expect([keys, typed, empty, failing]).toEqual([
      '{"created[gte]":"1","strict":true}',
      '[{"id":1,"type":"service"}]',
      "[]",
      "Error: awkward__failing failed: sold out",
    ]);
    expect(JSON.stringify(chart)).toMatch(new RegExp(`Sales\\..*${PIXELS}`));
  });

  test("gets the tools of two real MCP servers", async ({ skip }) => {
    skip(!process.env.NAMEPACK_CORPUS, "NAMEPACK_CORPUS is not set");
    const listed = (key) =>
      JSON.parse(readFileSync(`${process.env.NAMEPACK_CORPUS}/mcp/${key}.json`, "utf8")).tools;
    await expectPublishable(
      ["context7", "github"].map((key) =>
        adoptPack({ key, tools: listed(key).map((each) => ({ ...each, call() {} })) }),
      ),
    );
  });

  test("gets a legal name for an illegal one in the history, still paired with its result", async () => {
    const crm = definePack({ key: "crm", tools: [tool("people_find", {})] });
    const illegal = ["crm.people.find", "crm..people_find", "9".repeat(80)];
    const { model, requests } = await loopbackModel(
      provider,
      illegal.map((each) => ({ name: each })),
    );
    const { messages } = await createAgent({ model, middleware: [packMiddleware(crm, { schema })] }).invoke(
      ask,
    );

    const calls = provider.calls(requests[1]);
    expect(calls.map(([, called]) => called)).toEqual([
      "crm_people_find",
      "crm__people_find_2",
      `_${"9".repeat(63)}`,
    ]);
    expect(provider.results(requests[1]).map(([id]) => id)).toEqual(calls.map(([id]) => id));
    expect(JSON.stringify(requests[1])).not.toMatch(/"name":"crm\./);
    expect(messages[1].tool_calls.map((call) => call.name)).toEqual(illegal);
    expect(messages.slice(2, 5).map((message) => message.name)).toEqual(illegal);
  });
});
