// What each call is, and what goes wrong with it: a function of the seed, which every process works out alike.
import { createHash } from "node:crypto";

export const USERS = Array.from({ length: 50 }, (_, place) => `user${place}`);
export const PROVIDERS = ["office", "market"] as const;
/** Every pack has both. */
export const TOOLS = ["items_get", "items_create"] as const;
export const HTTP_PACKS = [
  { key: "mail", provider: "office", keyed: false },
  { key: "diary", provider: "office", keyed: true },
  { key: "shop", provider: "market", keyed: true },
  { key: "shop_eu", provider: "market", keyed: false },
] as const;
export const MCP_PACK = "files";
export const PACKS = [...HTTP_PACKS.map(({ key }) => key), MCP_PACK];

/** The share of requests that meets each fault. */
const API_FAULTS = {
  "reset before applying": 0.01,
  "reset after applying": 0.02,
  "5xx before applying": 0.01,
  "5xx after applying": 0.02,
  "429": 0.02,
  stall: 0.01,
  "revoked token": 0.005,
};
const CANCELLED = 0.02;
const CALLS_PER_DEATH = 4000;

export type ApiFault = keyof typeof API_FAULTS;

export interface PlannedCall {
  readonly user: string;
  readonly pack: string;
  readonly tool: string;
  /** When the caller cancels. The servers hold such a call until it does. */
  readonly cancelAfterMs?: number;
  /** Whether it ends the MCP server, once the server has applied it. */
  readonly fatal?: boolean;
}

/** A number from 0 up to 1 that depends on its arguments alone, and so not on the order of events. */
export function draw(seed: number, ...labels: (string | number)[]): number {
  return (
    createHash("sha1")
      .update([seed, ...labels].join())
      .digest()
      .readUInt32BE() /
    2 ** 32
  );
}

export function plannedCall(seed: number, call: number): PlannedCall {
  const pick = (label: string, items: readonly string[]) =>
    items[Math.floor(draw(seed, call, label) * items.length)] as string;
  const user = pick("user", USERS);
  if (call % CALLS_PER_DEATH === 200) return { user, pack: MCP_PACK, tool: "items_create", fatal: true };
  const chance = draw(seed, call, "cancel") / CANCELLED;
  // Squared, so that many fall in the first moments, before a request is out.
  const cancelAfterMs = chance < 1 ? chance ** 2 * 1000 : undefined;
  return { user, pack: pick("pack", PACKS), tool: pick("tool", TOOLS), cancelAfterMs };
}

export function plannedFault(seed: number, call: number, attempt: number): ApiFault | undefined {
  let chance = draw(seed, call, "fault", attempt);
  return (Object.keys(API_FAULTS) as ApiFault[]).find((fault) => (chance -= API_FAULTS[fault]) < 0);
}

export function signInId(provider: string, user: string | undefined): string {
  return `${provider}:${user}`;
}
