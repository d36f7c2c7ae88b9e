import { useSyncExternalStore } from "react";

export const INBOX = "#/inbox";
export const chatLink = (thread = ""): string => `#/chat/${thread}`;
const threadIn = (hash: string) => /^#\/chat\/([\w-]+)$/.exec(hash)?.[1] ?? null;

function subscribe(listener: () => void) {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** The address holds the thread, so a reload or a sign-in comes back to the same conversation. */
export function useRoute() {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return { isInbox: hash === INBOX, thread: threadIn(hash) };
}

const outcome = new URLSearchParams(location.search).get("sign_in");

/** Set if a sign-in's callback sent us here. That is taken out of the address, so a reload does not repeat it. */
export const signInReturn = outcome
  ? { thread: threadIn(location.hash), hasFailed: outcome === "failed", isResumed: false }
  : undefined;
history.replaceState(null, "", location.pathname + location.hash);
