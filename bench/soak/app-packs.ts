// The application's tools, built from the public API alone.
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { fromMcpClient } from "@namepack/adapter-mcp";
import { type CallOptions, type Pack, definePack } from "@namepack/core";
import { type TokenStore, oauthCredential, oauthToolFactory } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { z } from "zod";
import { HTTP_PACKS, MCP_PACK, PROVIDERS, signInId } from "./plan.js";
import type { Plant } from "./plants.js";

const TIMEOUT_MS = 2000;

export interface AppOptions {
  readonly seed: number;
  readonly calls: number;
  readonly plant: Plant | undefined;
  readonly origin: string;
  readonly tokenFile: string;
  /** Where the MCP server keeps its records. */
  readonly journal: string;
}

function forgetful(store: TokenStore): TokenStore {
  return {
    ...store,
    set: async (id, tokens) =>
      store.set(id, { ...tokens, refreshToken: (await store.get(id))?.refreshToken }),
  };
}

export function httpPacks(options: AppOptions, userOf: (call: CallOptions) => string | undefined): Pack[] {
  const { origin, tokenFile, plant } = options;
  const store = plant === "lost-sign-in" ? forgetful(fileTokenStore(tokenFile)) : fileTokenStore(tokenFile);
  const input = z.object({ call: z.number() });

  return PROVIDERS.flatMap((provider) => {
    const id = (call: CallOptions) => userOf(call) && signInId(provider, userOf(call));
    const credential = oauthCredential({ id, tokenUrl: `${origin}/token`, clientId: "soak", store });
    return HTTP_PACKS.filter((pack) => pack.provider === provider).map(({ key, keyed }) => {
      const endpoint = oauthToolFactory({
        pack: key,
        provider,
        credential,
        baseUrl: `${origin}/${key}`,
        idempotencyHeader: keyed ? "Idempotency-Key" : undefined,
        timeoutMs: TIMEOUT_MS,
      });
      const get = endpoint({
        name: "items_get",
        description: "Get an item.",
        method: "GET",
        path: "items/{call}",
        input,
        readOnly: true,
      });
      const create = endpoint({
        name: "items_create",
        description: "Add an item.",
        method: "POST",
        path: "items",
        input,
        idempotent: plant === "double-write",
      });
      return definePack({ key, tools: [get, create] });
    });
  });
}

/** Starts the MCP server, and adopts it. */
export async function mcpPack({ seed, journal }: AppOptions): Promise<{ pack: Pack; client: Client }> {
  const client = new Client({ name: "soak", version: "1.0.0" });
  const script = fileURLToPath(new URL("mcp-server.ts", import.meta.url));
  const args = [...process.execArgv, script, String(seed), journal];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  return { pack: await fromMcpClient(client, { key: MCP_PACK, timeoutMs: TIMEOUT_MS }), client };
}
