// The application's tools, built from the public API alone.
import { fileURLToPath } from "node:url";
import { type Connections, connectMcp } from "@namepack/adapter-mcp/connect";
import { type Pack, definePack } from "@namepack/core";
import { type OAuthCredential, type TokenStore, oauthCredential, oauthToolFactory } from "@namepack/http";
import { z } from "zod";
import type { AppOptions } from "./jobs.js";
import { HTTP_PACKS, HTTP_WRITES, LOCAL_PACK, PROVIDERS, REMOTE_PACK, lackedPack, signInId } from "./plan.js";

const HTTP_TIMEOUT_MS = 4000;

const ITEM = z.object({ call: z.number(), amount: z.number() });
const LETTER = ITEM.extend({ to: z.string(), text: z.string() });

interface HttpPacks {
  /** Each user lacks one. */
  readonly packsOf: (user: string) => Pack[];
  /** By the key of a pack. */
  readonly credentials: ReadonlyMap<string, OAuthCredential>;
}

/** Packs for all users, with a credential for each provider. */
export function httpPacks({ plan, plant, origin }: AppOptions, store: TokenStore): HttpPacks {
  const credentials = new Map<string, OAuthCredential>();
  const packs = PROVIDERS.flatMap((provider) => {
    const isCrossed = plant === "crossed-token" && provider === "office";
    const credential = oauthCredential({
      id: ({ user = "" }) => signInId(provider, isCrossed ? "user0" : user),
      shared: isCrossed,
      authorizeUrl: `${origin}/authorization`,
      tokenUrl: `${origin}/token`,
      redirectUrl: `${origin}/callback`,
      clientId: "soak",
      store,
    });
    return HTTP_PACKS.filter((pack) => pack.provider === provider).map(({ key, keyed }) => {
      credentials.set(key, credential);
      const endpoint = oauthToolFactory({
        pack: key,
        provider,
        credential,
        baseUrl: `${origin}/api/${key}`,
        idempotencyHeader: keyed ? "Idempotency-Key" : undefined,
        timeoutMs: HTTP_TIMEOUT_MS,
      });
      const get = endpoint({
        name: "items_get",
        description: "Get an item.",
        method: "GET",
        path: "items_get/{call}",
        input: z.object({ call: z.number() }),
        readOnly: true,
      });
      const writes = HTTP_WRITES.map((name) => {
        const idempotent = plant === "double-write" || undefined;
        const write = { name, description: `Runs ${name}.`, method: "POST", path: name, idempotent } as const;
        return name === "items_send"
          ? endpoint({ ...write, input: LETTER, preview: ({ to }) => ({ targets: [to] }) })
          : endpoint({ ...write, input: ITEM });
      });
      return definePack({ key, tools: [get, ...writes] });
    });
  });
  return { credentials, packsOf: (user) => packs.filter(({ key }) => key !== lackedPack(plan, user)) };
}

export function mcpServers({ plan, plant, origin, journals }: AppOptions, store: TokenStore): Connections {
  const script = fileURLToPath(new URL("local-mcp-server.ts", import.meta.url));
  const args = [...process.execArgv, script, JSON.stringify(plan), journals];
  const readOnly = ({ name }: { name: string }) => name === "items.get";
  return connectMcp(
    {
      ...(plan.hasLocal && { [LOCAL_PACK]: { command: process.execPath, args, readOnly, shared: true } }),
      [REMOTE_PACK]: { url: `${origin}/mcp`, readOnly, shared: plant === "shared-sign-in" },
    },
    { signIn: { store, redirectUrl: `${origin}/callback` }, onEvent() {} },
  );
}
