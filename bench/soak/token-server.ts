// An OAuth token endpoint whose refresh tokens work once. A second use ends the whole sign-in.
import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { Tokens } from "@namepack/http";
import { type Plan, draws } from "./plan.js";
import { type Recorder, now } from "./records.js";

const LIFE_S = 30;
/** A killed worker's last request may be read this much later. */
const LATE_MS = 1000;

interface SignIn {
  readonly id: string;
  refreshToken: string | undefined;
  attempts: number;
  isWithdrawn?: boolean;
  /** The last rotation, until a request shows that its tokens have been received. */
  unconfirmed?: { readonly spent: string; readonly at: number };
}

export interface AccessToken {
  readonly signIn: string;
  expiresAt: number;
}

export interface TokenServer {
  /** Signs a user in. Some access tokens have expired already, and some of those do not say so. */
  readonly signIn: (id: string) => Tokens;
  /** Takes an authorization code, which is the sign-in's id, or a refresh token. */
  readonly answer: (form: URLSearchParams, response: ServerResponse) => void;
  readonly find: (accessToken: string) => AccessToken | undefined;
  /** Ends every grant of this sign-in, as its user can at the provider. */
  readonly withdraw: (id: string) => void;
  readonly noteKill: () => void;
  /** The sign-in that this refresh token would renew. */
  readonly wouldRefresh: (refreshToken: string) => string | undefined;
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** What the consent page does: gives the URL that the user is sent back to. */
export function consent(page: string, signIn: string): string {
  const query = new URL(page).searchParams;
  const answer = new URLSearchParams({ code: signIn, state: query.get("state") ?? "" });
  return `${query.get("redirect_uri")}?${answer.toString()}`;
}

export function tokenServer({ seed, outages }: Plan, record: Recorder): TokenServer {
  const accessTokens = new Map<string, { token: AccessToken; signIn: SignIn; refreshToken: string }>();
  const refreshTokens = new Map<string, SignIn>();
  let lastKillAt = 0;

  /** No client can keep a rotated token if it is killed before it has stored it, so then the old one still works. */
  const lostToKill = ({ unconfirmed }: SignIn, given: string) =>
    unconfirmed?.spent === given && unconfirmed.at < lastKillAt + LATE_MS;

  function issue(signIn: SignIn, expiresAt: number): { accessToken: string; refreshToken: string } {
    const [accessToken, refreshToken] = [randomUUID(), randomUUID()];
    accessTokens.set(accessToken, { token: { signIn: signIn.id, expiresAt }, signIn, refreshToken });
    refreshTokens.set(refreshToken, signIn);
    signIn.refreshToken = refreshToken;
    return { accessToken, refreshToken };
  }

  function grant(signIn: SignIn): object {
    const { accessToken, refreshToken } = issue(signIn, Date.now() + LIFE_S * 1000);
    return {
      access_token: accessToken,
      refresh_token: refreshToken,
      token_type: "Bearer",
      expires_in: LIFE_S,
    };
  }

  function answer(form: URLSearchParams, response: ServerResponse): void {
    const code = form.get("code");
    if (code) return sendJson(response, 200, grant({ id: code, refreshToken: undefined, attempts: 0 }));
    const given = form.get("refresh_token") ?? "";
    const signIn = refreshTokens.get(given);
    if (signIn?.isWithdrawn) return sendJson(response, 400, { error: "invalid_grant" });
    if (!signIn || (signIn.refreshToken !== given && !lostToKill(signIn, given))) {
      if (signIn) signIn.refreshToken = signIn.unconfirmed = undefined;
      record({ kind: "spent refresh token", signIn: signIn?.id ?? "nobody" });
      return sendJson(response, 400, { error: "invalid_grant" });
    }
    // Outages come before the rotation. No client can recover a rotated token whose reply was lost.
    const chance = draws(seed, signIn.id, signIn.attempts++)();
    if (chance < outages) {
      record({ kind: "event", event: "token server outage" });
      return chance < outages / 2 ? void response.socket?.resetAndDestroy() : sendJson(response, 503, {});
    }
    record({
      kind: signIn.refreshToken === given ? "refresh" : "rotation lost to a kill",
      signIn: signIn.id,
    });
    signIn.unconfirmed = { spent: given, at: Date.now() };
    const granted = grant(signIn);
    // Slowly, so that other calls arrive, and callers cancel, while the new token exists only here.
    setTimeout(() => sendJson(response, 200, granted), chance * 100);
  }

  return {
    signIn(id) {
      const chance = draws(seed, id)();
      const expiresAt = Date.now() + (chance < 0.3 ? -1 : (1 + chance) * LIFE_S * 1000);
      const tokens = issue({ id, refreshToken: undefined, attempts: 0 }, expiresAt);
      return chance < 0.15 ? tokens : { ...tokens, expiresAt: Math.round(expiresAt) };
    },
    answer,
    find(accessToken) {
      const found = accessTokens.get(accessToken);
      if (found && found.refreshToken === found.signIn.refreshToken) found.signIn.unconfirmed = undefined;
      return found?.token;
    },
    withdraw(id) {
      record({ kind: "signed out", signIn: id, from: now(), at: now() });
      for (const { token, signIn } of accessTokens.values()) {
        if (signIn.id !== id) continue;
        signIn.isWithdrawn = true;
        token.expiresAt = 0;
      }
    },
    noteKill: () => void (lastKillAt = Date.now()),
    wouldRefresh(given) {
      const signIn = refreshTokens.get(given);
      if (signIn?.isWithdrawn) return undefined;
      return signIn && (signIn.refreshToken === given || lostToKill(signIn, given)) ? signIn.id : undefined;
    },
  };
}
