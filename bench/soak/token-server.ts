// An OAuth token endpoint whose refresh tokens work once. A second use ends the whole sign-in.
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { Tokens } from "@namepack/http";
import { draw } from "./plan.js";
import type { ServerRecord } from "./records.js";

const LIFE_S = 30;
const OUTAGES = 0.2;

interface SignIn {
  readonly id: string;
  refreshToken: string | undefined;
  attempts: number;
}

export interface AccessToken {
  readonly signIn: string;
  expiresAt: number;
}

export interface TokenServer {
  /** Signs a user in. Some access tokens have expired already, and some of those do not say so. */
  readonly signIn: (id: string) => Tokens;
  readonly answer: (form: URLSearchParams, response: ServerResponse) => void;
  readonly find: (accessToken: string) => AccessToken | undefined;
  readonly wouldRefresh: (id: string, refreshToken: string | undefined) => boolean;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

export function tokenServer(seed: number, record: (entry: ServerRecord) => void): TokenServer {
  const accessTokens = new Map<string, AccessToken>();
  const refreshTokens = new Map<string, SignIn>();

  function issue(signIn: SignIn, expiresAt: number): { accessToken: string; refreshToken: string } {
    const [accessToken, refreshToken] = [randomUUID(), randomUUID()];
    accessTokens.set(accessToken, { signIn: signIn.id, expiresAt });
    refreshTokens.set(refreshToken, signIn);
    signIn.refreshToken = refreshToken;
    return { accessToken, refreshToken };
  }

  function answer(form: URLSearchParams, response: ServerResponse): void {
    const given = form.get("refresh_token") ?? "";
    const signIn = refreshTokens.get(given);
    if (!signIn || signIn.refreshToken !== given) {
      if (signIn) signIn.refreshToken = undefined;
      record({ kind: "spent refresh token", signIn: signIn?.id ?? "nobody" });
      return sendJson(response, 400, { error: "invalid_grant" });
    }
    // Outages come before the rotation. No client can recover a rotated token whose reply was lost.
    const chance = draw(seed, signIn.id, signIn.attempts++);
    if (chance < OUTAGES) {
      record({ kind: "fault", fault: "token server outage" });
      return chance < OUTAGES / 2 ? void response.socket?.resetAndDestroy() : sendJson(response, 503, {});
    }
    const { accessToken, refreshToken } = issue(signIn, Date.now() + LIFE_S * 1000);
    record({ kind: "refresh", signIn: signIn.id });
    const grant = {
      access_token: accessToken,
      refresh_token: refreshToken,
      token_type: "Bearer",
      expires_in: LIFE_S,
    };
    // Slowly, so that other calls arrive, and callers cancel, while the new token exists only here.
    setTimeout(() => sendJson(response, 200, grant), chance * 100);
  }

  return {
    signIn(id) {
      const chance = draw(seed, id);
      const expiresAt = Date.now() + (chance < 0.3 ? -1 : (1 + chance) * LIFE_S * 1000);
      const tokens = issue({ id, refreshToken: undefined, attempts: 0 }, expiresAt);
      return chance < 0.15 ? tokens : { ...tokens, expiresAt: Math.round(expiresAt) };
    },
    answer,
    find: (accessToken) => accessTokens.get(accessToken),
    wouldRefresh(id, refreshToken = "") {
      const signIn = refreshTokens.get(refreshToken);
      return signIn?.id === id && signIn.refreshToken === refreshToken;
    },
  };
}
