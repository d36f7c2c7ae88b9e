import type { CheckName } from "./checks.js";

/** Bugs that the application can be run with, and the checks that must catch each. The checks are never told. */
export const PLANTS = {
  /** Sends some of one pack's calls to its neighbour's tool of the same name. */
  "wrong-tool": ["no call at the wrong tool"],
  /** Keeps the current user in a variable that all calls share. */
  "crossed-token": ["no crossed token"],
  /** Declares that writes with no idempotency key may be sent again. */
  "double-write": ["no write done twice"],
  /** Saves a new access token, but not the refresh token that came with it. */
  "lost-sign-in": ["no lost sign-in"],
  /** Drops some results, and delivers others twice. */
  "lost-result": ["every call ends with one result"],
  /** Keeps something of every call. */
  leak: ["memory levels off"],
  /** Forgets to pass the user on, so that no HTTP call is made and the first six checks have nothing to find. */
  "no-user": ["every kind of fault occurred", "most calls succeeded"],
} as const satisfies Record<string, readonly CheckName[]>;

export type Plant = keyof typeof PLANTS;
