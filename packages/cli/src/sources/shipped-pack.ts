import { secretsOf } from "@namepack/adapter-mcp/internal";
import { type Pack, type Tool, ToolError, definePack } from "@namepack/core";
import { safeText } from "@namepack/http/internal";
import type { ApiSettings } from "./api-settings.js";
import type { GOOGLE_PACKS, TokenFlags } from "./flags.js";

type GoogleKey = (typeof GOOGLE_PACKS)[number];

const GOOGLE = {
  gmail: async () => (await import("@namepack/packs/gmail")).gmail,
  gcalendar: async () => (await import("@namepack/packs/gcalendar")).gcalendar,
  gsheets: async () => (await import("@namepack/packs/gsheets")).gsheets,
  gdocs: async () => (await import("@namepack/packs/gdocs")).gdocs,
  gdrive: async () => (await import("@namepack/packs/gdrive")).gdrive,
  gforms: async () => (await import("@namepack/packs/gforms")).gforms,
} satisfies Record<GoogleKey, unknown>;

/** Shopify's pack takes a shop, and by design no other host. */
async function shopRequest(request: Request, baseUrl: string): Promise<Request> {
  const { pathname, search } = new URL(request.url);
  const { method, headers, signal, redirect } = request;
  const url = baseUrl.replace(/\/$/, "") + pathname + search;
  return new Request(url, {
    method,
    headers,
    signal,
    redirect,
    body: request.body && (await request.blob()),
  });
}

/** A `fetch` that adds the headers to requests for the pack's own hosts, and not to a redirect elsewhere. */
function fetchWith(
  key: string,
  { baseUrl, headers = {} }: ApiSettings,
  origins: ReadonlySet<string>,
): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const { origin, hostname } = new URL(request.url);
    const isShop = key === "shopify" && hostname.endsWith(".myshopify.com");
    if (isShop || origins.has(origin)) {
      for (const [name, value] of Object.entries(headers)) request.headers.set(name, value);
    }
    return fetch(isShop && baseUrl ? await shopRequest(request, baseUrl) : request);
  };
}

/** The pack does not know of the added headers, so it would pass on an API's echo of one. */
function withoutSecrets(tool: Tool, secrets: readonly string[]): Tool {
  const hide = (error: unknown): never => {
    if (!ToolError.isInstance(error)) throw error;
    const { code, status, effect } = error;
    throw new ToolError(safeText(error.message, secrets), { code, status, effect });
  };
  return { ...tool, call: (input, call) => tool.call(input, call).catch(hide) };
}

async function create(
  key: string,
  { baseUrl, headers }: ApiSettings,
  send: typeof fetch,
  flags: TokenFlags,
): Promise<Pack> {
  if (key === "shopify") return (await import("@namepack/packs/shopify")).shopify({ fetch: send });
  const options = { fetch: send, ...(baseUrl && { baseUrl }) };
  const [, bearer] = /^bearer\s+(.+)$/i.exec(headers?.authorization ?? "") ?? [];
  if (key === "stripe") {
    return (await import("@namepack/packs/stripe")).stripe({ ...options, ...(bearer && { apiKey: bearer }) });
  }
  const { savedSignIn } = await import("../login/saved-sign-in.js");
  const credential = bearer ? { token: () => bearer } : savedSignIn(flags);
  return (await GOOGLE[key as GoogleKey]())({ ...options, credential });
}

export async function shippedPack(key: string, settings: ApiSettings, flags: TokenFlags): Promise<Pack> {
  const origins = new Set<string>();
  const isPlain = !settings.headers && !settings.baseUrl;
  const pack = await create(key, settings, isPlain ? fetch : fetchWith(key, settings, origins), flags);
  for (const { baseUrl } of pack.tools) if (baseUrl) origins.add(new URL(baseUrl).origin);
  if (!settings.headers) return pack;
  const secrets = secretsOf(Object.entries(settings.headers));
  return definePack({ ...pack, tools: pack.tools.map((tool) => withoutSecrets(tool, secrets)) });
}
