import { PROVIDERS, isRecord } from "@namepack/core/internal";

export type Provider = (typeof PROVIDERS)[keyof typeof PROVIDERS];

/** The request format that a chat model's client speaks. */
export type Api =
  "anthropic" | "responses" | "chat" | "gemini" | "bedrock" | "mistral" | "ollama" | "unknown";

export interface ModelFacts {
  readonly api: Api;
  /** What the service behind the client takes. */
  readonly provider: Provider;
  /** LangChain's name for the client, such as `openai` or `azure_openai`. */
  readonly client: string;
  readonly name: string;
  /** An OpenAI client that was pointed at some other server. */
  readonly isElsewhere: boolean;
  /** OpenAI's zero data retention, under which some client versions rewrite the history. */
  readonly zeroRetention: boolean;
  readonly profile: {
    readonly imageInputs?: boolean;
    readonly pdfInputs?: boolean;
    readonly structuredOutput?: boolean;
  };
}

/** What LangChain's chat models have, by their shape, since no provider's package need be installed. */
interface Model {
  readonly bound?: Model;
  readonly model?: unknown;
  readonly clientConfig?: { readonly baseURL?: string | null };
  readonly zdrEnabled?: unknown;
  readonly profile?: ModelFacts["profile"];
  _llmType?(): string;
  _getModelInstance?(config?: object): Promise<Model>;
  _useResponsesApi?(options: object): unknown;
}

interface Request {
  readonly model: object;
  readonly tools: readonly object[];
  readonly modelSettings?: object;
  readonly runtime: { readonly configurable?: Record<string, unknown> };
}

const OPENAI_HOST = /(^|\.)api\.openai\.com$/;

/** `initChatModel` keeps an instance for each config that it is asked about, so it is given only what picks one. */
const PICKS_A_MODEL = /(^|_)(model|modelProvider|useResponsesApi)$/;

async function unwrap(model: Model, configurable: Record<string, unknown>): Promise<Model> {
  if (isRecord(model.bound)) return unwrap(model.bound, configurable);
  if (!model._getModelInstance) return model;
  const picks = Object.entries(configurable).filter(([key]) => PICKS_A_MODEL.test(key));
  const config = picks.length > 0 ? { configurable: Object.fromEntries(picks) } : undefined;
  // One that needs more of the config to be made, such as a key, stays unknown.
  return model._getModelInstance(config).then(
    (instance) => unwrap(instance, configurable),
    () => ({}),
  );
}

function apiOf(model: Model, client: string, { tools, modelSettings }: Request): Api {
  if (client === "anthropic") return "anthropic";
  if (/google|vertex/.test(client) && !String(model.model).includes("claude")) return "gemini";
  if (client === "chat_bedrock_converse") return "bedrock";
  if (client === "mistral_ai") return "mistral";
  if (client === "ollama") return "ollama";
  // Several providers' clients extend OpenAI's, under names of their own.
  if (!client.includes("openai") && !("zdrEnabled" in model)) return "unknown";
  const responses =
    model._useResponsesApi?.({ ...modelSettings, tools }) ?? model.constructor.name.endsWith("Responses");
  return responses ? "responses" : "chat";
}

function hostOf({ clientConfig }: Model): string | undefined {
  const url = clientConfig?.baseURL;
  return url && URL.canParse(url) ? new URL(url).hostname : undefined;
}

/** Many services speak OpenAI's formats, so there the model's name says whose rules hold. */
function providerOf(api: Api, client: string, name: string, host: string | undefined): Provider {
  if (api !== "chat" && api !== "responses" && api !== "unknown") return PROVIDERS[api];
  const named = Object.values<Provider>(PROVIDERS).find(({ models }) => models?.test(name));
  if (named) return named;
  if (host?.endsWith(".mistral.ai")) return PROVIDERS.mistral;
  const isOpenAI = client.includes("openai") && (!host || OPENAI_HOST.test(host));
  return isOpenAI || api === "responses" ? PROVIDERS.openai : PROVIDERS.unknown;
}

/** Sees through `initChatModel`, which is also what an agent makes of a model given as a string. */
export async function identifyModel(request: Request): Promise<ModelFacts> {
  const model = await unwrap(request.model, request.runtime.configurable ?? {});
  const client = model._llmType?.() ?? "";
  const name = typeof model.model === "string" ? model.model : "";
  const api = apiOf(model, client, request);
  const host = hostOf(model);
  return {
    api,
    provider: providerOf(api, client, name, host),
    isElsewhere: host !== undefined && !OPENAI_HOST.test(host),
    client,
    name,
    zeroRetention: model.zdrEnabled === true,
    profile: model.profile ?? {},
  };
}
