import { once } from "node:events";
import { type IncomingMessage, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const NOTES: Record<string, string[]> = { ada: ["Oil the engine"], grace: ["Find the moth"] };

/** Stands in for a vendor's API and its token server, on loopback. Each refresh token works once. */
export async function startNotesApi() {
  const refreshTokens = new Map<string, string>();
  const accessTokens = new Map<string, string>();
  const refreshed: string[] = [];

  function issue(tokens: Map<string, string>, user: string): string {
    const token = crypto.randomUUID();
    tokens.set(token, user);
    return token;
  }

  async function answer(request: IncomingMessage): Promise<[status: number, body: unknown]> {
    if (request.url !== "/token") {
      const user = accessTokens.get(request.headers.authorization?.replace("Bearer ", "") ?? "");
      return user ? [200, NOTES[user]] : [401, { message: "Unknown token" }];
    }
    const spent = new URLSearchParams(await text(request)).get("refresh_token") ?? "";
    const user = refreshTokens.get(spent);
    if (!user) return [400, { error: "invalid_grant" }];
    refreshTokens.delete(spent);
    refreshed.push(user);
    const tokens = { access_token: issue(accessTokens, user), refresh_token: issue(refreshTokens, user) };
    return [200, { ...tokens, token_type: "Bearer", expires_in: 3600 }];
  }

  const server = createServer((request, response) => {
    void answer(request).then(([status, body]) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** The refresh token that a user's consent would give. */
    signIn: (user: string) => issue(refreshTokens, user),
    refreshed,
    close: () => server.close(),
  };
}
