import type { ModelFacts } from "../wire/identify-model.js";

/** The models that `load: "auto"` loads natively for. None of this has met the live services. */
const NATIVE_MODELS = [
  {
    client: "anthropic",
    api: "anthropic",
    names: /^claude-((opus|sonnet)-4-[5-9]|(opus|sonnet|fable|mythos)-5)(-|$)/,
    source:
      "Anthropic's guide to the tool search tool, at platform.claude.com, for `defer_loading` and `tool_reference`. " +
      "Haiku is left out, since other clients report that it refuses references which a client sends.",
  },
  {
    client: "openai",
    api: "responses",
    names: /^gpt-(4\.1|[56](\.\d+)?)(-|$)/,
    source:
      "The `additional_tools` input item in the openai package's types, which third parties report back to gpt-4.1.",
  },
] as const;

export function isKnownNative({ client, api, name, isElsewhere, zeroRetention }: ModelFacts): boolean {
  // With zero retention, older versions of LangChain's client drop the item, and the namespace of each call.
  if (zeroRetention) return false;
  // Another server may serve a model of the same name, and not know the item.
  return (
    !isElsewhere &&
    NATIVE_MODELS.some((row) => row.client === client && row.api === api && row.names.test(name))
  );
}
