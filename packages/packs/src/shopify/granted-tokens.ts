import { ToolError } from "@namepack/core";
import { digest } from "@namepack/core/internal";
import { memoryTokenStore } from "@namepack/http";
import { TokenError, requestTokens, tokenKeeper } from "@namepack/http/internal";
import type { TransportOptions } from "../shared/pack-options.js";

export const TOKEN_PATH = "/admin/oauth/access_token";

interface Client {
  readonly origin: string;
  readonly clientId: string;
  readonly clientSecret: string;
}

function refusal(error: unknown): never {
  if (!(error instanceof TokenError)) throw error;
  const { fault, status, message, said = message } = error;
  const problem = `Shopify gave no access token (${said}).`;
  if (fault === "server") throw new ToolError(`${problem} Try again later.`, { status });
  const fix = "Check the client id and secret, and that the app is installed on this shop.";
  throw new ToolError(`${problem} ${fix}`, { code: "unauthorized", status });
}

/** Gives a shop's token by the client credentials grant, and keeps it until it expires or is `rejected`. */
export function grantedTokens({
  fetch,
}: TransportOptions): (client: Client, rejected?: string) => Promise<string> {
  const store = memoryTokenStore();
  const keeper = tokenKeeper(store);
  return async ({ origin, clientId, clientSecret }, rejected) => {
    // With the secret in the id, a caller who lacks it cannot use the token of one who had it.
    const id = digest(origin, clientId, clientSecret);
    const client = { tokenUrl: origin + TOKEN_PATH, clientId, clientSecret, fetch };
    const stored = await store.get(id);
    // The keeper renews only what is stored.
    if (!stored) await store.set(id, {});
    const renew = () => requestTokens(client, "client_credentials", {});
    return keeper.token(id, stored ?? {}, renew, rejected).catch(refusal);
  };
}
