// What each pack's definitions cost a model: o200k_base tokens of their JSON, as OpenAI's chat API is sent it.
import { toOpenAITools } from "@namepack/adapter-openai";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gdrive } from "@namepack/packs/gdrive";
import { gforms } from "@namepack/packs/gforms";
import { gmail } from "@namepack/packs/gmail";
import { gsheets } from "@namepack/packs/gsheets";
import { shopify } from "@namepack/packs/shopify";
import { stripe } from "@namepack/packs/stripe";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { report } from "./measure.js";

const packs = [stripe(), shopify(), gmail(), gcalendar(), gsheets(), gdocs(), gdrive(), gforms()];
const unit = " tokens";
const tokens = (definitions: unknown): number => countTokens(JSON.stringify(definitions));

for (const pack of packs) {
  const atMost = pack.key === "gsheets" ? 14_999 : undefined;
  const detail = `${pack.tools.length} tools`;
  report({ measure: pack.key, value: tokens(toOpenAITools(pack)), unit, atMost, detail });
}

const all = toOpenAITools(packs);
const largest = all.reduce((a, b) => (tokens(b) > tokens(a) ? b : a));
report({
  measure: "the largest tool",
  value: tokens(largest),
  unit,
  atMost: 4000,
  detail: largest.function.name,
});
report({
  measure: "all eight packs",
  value: tokens(all),
  unit,
  atMost: 59_999,
  detail: `${all.length} tools`,
});
report({
  measure: "all eight, with inline schemas",
  value: tokens(toOpenAITools(packs, { schema: "inline" })),
  unit,
});
