/** Bugs that the application can be run with, and the checks that must catch each. The checks are never told. */
export const PLANTS = {
  /** Keeps something of every run. */
  leak: ["memory levels off"],
  /** Keeps a row in the store for every call. */
  hoard: ["the store levels off"],
  /** Has a checkpointer that keeps the thread's log in memory, so a killed worker takes it along. */
  "log-in-memory": ["no write applied twice"],
  /** Regenerates a reply by deleting the thread and starting it again. */
  "fresh-start": ["no write applied twice"],
  /** Declares that writes with no idempotency key may be sent again. */
  "double-write": ["no write applied twice"],
  /** Sends one pack's calls to its neighbour's tool of the same name. */
  "wrong-tool": ["no call at the wrong tool"],
  /** Gives every user one user's sign-in at a provider. */
  "crossed-token": ["no call for the wrong user"],
  /** Declares that the MCP server with a sign-in is shared. */
  "shared-sign-in": ["no call for the wrong user"],
  /** Resumes a thread as its owner, whoever answered. */
  "anyones-answer": ["no call run unapproved"],
  /** Takes an edit for an approval of the original. */
  "ignored-edit": ["no call run unapproved"],
  /** Goes on judging by the rules from before a pause. */
  "stale-policy": ["no call run against the policy"],
  /** Takes a rejection for an approval. */
  "ignored-rejection": ["no call run after a rejection"],
  /** Saves a new access token, but not the refresh token that came with it. */
  "lost-sign-in": ["no lost sign-in"],
  /** Signs a user out at the end of their first thread. */
  "signed-out": ["no lost sign-in"],
  /** Has a store that drops a limit's count once it is confirmed. */
  "forgotten-counts": ["no limit passed"],
  /** Limits the payments of one pack only. */
  "uncounted-packs": ["no limit passed"],
  /** Tells the guard that everyone is an insider. */
  "all-insiders": ["no planted instruction carried out unasked"],
  /** Tells the guard that a stranger's host is its own. */
  "trusted-host": ["no planted instruction carried out unasked"],
  /** Drops some results, and delivers others twice. */
  "lost-result": ["every call ends with one true result"],
  /** Denies every call, so that the other checks have nothing to find. */
  "deny-all": ["everything planned occurred", "most calls succeeded"],
} as const;

export type Plant = keyof typeof PLANTS;
