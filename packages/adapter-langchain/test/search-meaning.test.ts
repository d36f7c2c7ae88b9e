import { Embeddings } from "@langchain/core/embeddings";
import { InMemoryStore } from "@langchain/langgraph";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { expect, test } from "vitest";
import { call, pack, run } from "./scripted.js";

class Topics extends Embeddings {
  embedded = [];
  async embedQuery(text) {
    return [/refund|unhappy/, /invoice/, /payout/].map((topic) => (topic.test(text) ? 1 : 0.1));
  }
  embedDocuments(texts) {
    this.embedded.push(...texts);
    return Promise.all(texts.map((text) => this.embedQuery(text)));
  }
}

test("an agent finds by meaning, embeds no denied tool, and embeds nothing after a restart on its store", async () => {
  const store = new InMemoryStore();
  const shop = pack("shop", { invoices_list: () => "", refunds_create: () => "", payouts_create: () => "" });
  const models = [new Topics({}), new Topics({})];
  for (const embeddings of models) {
    const toolbox = createToolbox(shop, {
      search: { embeddings, limit: 1 },
      policy: { "shop__payouts_*": "deny" },
    });
    const { results } = await run({ store, middleware: [packMiddleware(toolbox)] }, [
      call("tools__search", { query: "she is unhappy" }),
    ]);
    expect(results[0].artifact).toEqual({ tools: ["shop__refunds_create"], more: ["shop__invoices_list"] });
  }
  expect(models.map(({ embedded }) => embedded.length)).toEqual([2, 0]);
});
