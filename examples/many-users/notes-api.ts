import { once } from "node:events";
import { type IncomingMessage, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const NOTES: Record<string, string[]> = {
  ada: ["Oil the engine"],
  grace: ["Find the moth"],
  alan: ["Buy tape"],
};

/** Stands in for a vendor's API and its token server, on loopback. Each code and refresh token works once. */
export async function startNotesApi() {
  const grants = new Map<string, string>();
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
    const form = new URLSearchParams(await text(request));
    const spent = form.get("refresh_token") ?? form.get("code") ?? "";
    const user = grants.get(spent);
    if (!user) return [400, { error: "invalid_grant" }];
    grants.delete(spent);
    if (form.has("refresh_token")) refreshed.push(user);
    const tokens = { access_token: issue(accessTokens, user), refresh_token: issue(grants, user) };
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
    signIn: (user: string) => issue(grants, user),
    /** Plays the consent page at `url`, and gives the address that the user comes back to. */
    consent(url: string, user: string): string {
      const query = new URL(url).searchParams;
      return `${query.get("redirect_uri")}?code=${issue(grants, user)}&state=${query.get("state")}`;
    },
    refreshed,
    close: () => server.close(),
  };
}
