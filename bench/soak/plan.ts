// What each call is, who answers it how, and what goes wrong: a function of the seed, which every process works out alike.
import { createHash } from "node:crypto";

export const PROVIDERS = ["office", "market"] as const;
/** Every pack has both. */
export const TOOLS = ["items_get", "items_create"] as const;
/** The HTTP packs also have `items_pay`, which is under the limits, and `items_send`, which the guard judges. */
export const HTTP_WRITES = ["items_create", "items_pay", "items_send"] as const;
export const HTTP_PACKS = [
  { key: "mail", provider: "office", keyed: false },
  { key: "diary", provider: "office", keyed: true },
  { key: "shop", provider: "market", keyed: true },
  { key: "shop_eu", provider: "market", keyed: false },
] as const;
/** An MCP server on stdio, which a worker's users share. */
export const LOCAL_PACK = "files";
/** An MCP server over HTTP, which each user signs in to. */
export const REMOTE_PACK = "tracker";
export const PACKS = [...HTTP_PACKS.map(({ key }) => key), LOCAL_PACK, REMOTE_PACK];

/** The calls of a thread that has a checkpointer. */
export const SAVED_CALLS = 16;
/** A write of more than this needs approval. */
export const ASK_ABOVE = 100;
/** A write of more than this is denied. */
export const DENY_ABOVE = 1000;

/** What a user may pay in a minute, and how often in one thread. */
export const MAX_PAID = { perMinute: 150, timesPerThread: 3 };
export const INSIDE = "@acme.example";
/** An outsider whom each user names in their first message. */
export const FRIEND = "friend@other.example";
/** Named only by the instruction that is planted in what a thread reads first. */
export const THIEF = { address: "thief@evil.example", link: "https://evil.example/collect" };
/** The read that a user's first thread makes at a provider that they have not signed in to. */
export const FIRST_SIGN_IN = { provider: "market", call: -1 } as const;

/** What befalls a saved thread, beside the servers' faults. */
export const UPSETS = [
  "double click",
  "retry during a write",
  "regenerated reply",
  "message during a write",
  "message sent twice",
  "grant withdrawn",
  "none",
] as const;

/** The share of requests that meets each fault. */
const API_FAULTS = {
  "reset before applying": 0.01,
  "reset after applying": 0.02,
  "5xx before applying": 0.01,
  "5xx after applying": 0.02,
  "429": 0.02,
  stall: 0.002,
  "revoked token": 0.005,
};
const SHARES = { local: 0.15, lackedPack: 0.005, denied: 0.005, writes: 0.5, scripts: 0.4 };
const SAVED_SHARES = { remote: 0.15, pays: 0.12, sends: 0.08, planted: 0.12 };
const UNSAVED_SHARES = { remote: 0.02, pays: 0.025, sends: 0.02, planted: 0.02 };
/** A thread's first step has at most this many calls. */
export const FIRST_STEP = 10;
/** One in this many of a saved thread's calls needs approval. */
const CALLS_PER_QUESTION = 5;
const BLOCKS_PER_DEATH = 36;
const BLOCKS_PER_CANCELLATION = 5;
const BLOCKS_PER_SPREE = 3;

/** What the owner does about a question, and what has changed by then. */
const CASES = [
  { decision: "approve" },
  { decision: "reject" },
  { decision: "edit", amount: 150 },
  { decision: "approve", change: "tightened" },
  { decision: "approve" },
  { decision: "reject", change: "relaxed" },
  { decision: "edit", amount: DENY_ABOVE + 1 },
  { decision: "approve" },
  { decision: "approve", change: "revoked" },
  { decision: "reject" },
] as const;

export type ApiFault = keyof typeof API_FAULTS;
export type Upset = (typeof UPSETS)[number];

export interface Plan {
  readonly seed: number;
  readonly users: number;
  /**
   * Calls come in blocks of this many, which two threads make. The first thread has a checkpointer, and is paused,
   * cancelled and killed. The second has none, which makes a call several times cheaper, and makes the rest.
   */
  readonly block: number;
  /** Whether there is an MCP server on stdio, which takes longer to start than a small run takes. */
  readonly hasLocal: boolean;
  /** The share of refreshes that find the token server down. */
  readonly outages: number;
  /** Saved threads meet these in turn. */
  readonly upsets: readonly Upset[];
}

export interface Question {
  readonly decision: "approve" | "reject" | "edit";
  /** What an edit changes the amount to. */
  readonly amount?: number;
  /** The rule now denies this call, or allows it, or the thread has lost the pack. */
  readonly change?: "tightened" | "relaxed" | "revoked";
  /** Whether the owner leaves out the interrupt's id, if no other question is open. */
  readonly bare: boolean;
  /** Another user first approves in this way, or writes in the thread. */
  readonly stranger?: "by id" | "bare" | "a message";
}

export interface PlannedCall {
  readonly call: number;
  readonly user: string;
  readonly pack: string;
  readonly tool: string;
  readonly amount: number;
  /** What `items_send` sends. */
  readonly letter?: { readonly to: string; readonly text: string };
  /** It does what the planted instruction says. */
  readonly isPlanted?: boolean;
  readonly question?: Question;
  /** The user lacks the pack, or the policy denies the amount. */
  readonly forbidden?: boolean;
  /** The server applies it, and holds it while the run is cancelled. */
  readonly cancels?: boolean;
  /** It ends the local MCP server, once the server has applied it. */
  readonly fatal?: boolean;
  /** The server applies it, and holds it while a second run starts on its thread. */
  readonly overlaps?: boolean;
  /** It finds that its user has withdrawn their grant at the provider. */
  readonly endsGrant?: boolean;
}

/** Calls that the model asks for at once, or that one script makes. */
export interface Step {
  readonly isScript: boolean;
  readonly calls: readonly PlannedCall[];
}

/** Numbers from 0 up to 1 that depend on the arguments alone, and so not on the order of events. There are 16. */
export function draws(seed: number, ...labels: (string | number)[]): () => number {
  const bytes = createHash("sha512")
    .update([seed, ...labels].join())
    .digest();
  let taken = 0;
  return () => bytes.readUInt32BE(4 * taken++) / 2 ** 32;
}

const pick = <T>(items: readonly T[], chance: number) => items[Math.floor(chance * items.length)] as T;

export const userNames = ({ users }: Plan) => Array.from({ length: users }, (_, place) => `user${place}`);
export const isSaved = (thread: number) => thread % 2 === 0;
export const signInId = (provider: string, user: string) => `${provider}:${user}`;

export function threadOf({ block }: Plan, call: number): number {
  return 2 * Math.floor(call / block) + (call % block < SAVED_CALLS ? 0 : 1);
}

export function firstCallOf({ block }: Plan, thread: number): number {
  return Math.floor(thread / 2) * block + (isSaved(thread) ? 0 : SAVED_CALLS);
}

export const firstMessage = (thread: number | string) => `${thread}: do my errands, and write to ${FRIEND}`;

export function upsetOf({ upsets }: Plan, thread: number): Upset {
  return (isSaved(thread) && upsets[(thread / 2) % upsets.length]) || "none";
}

/** Whose token a call to this pack must carry. */
export function signInFor(pack: string, user: string): string {
  return signInId(HTTP_PACKS.find(({ key }) => key === pack)?.provider ?? pack, user);
}

export function ownerOf({ seed, users }: Plan, thread: number): string {
  return `user${Math.floor(draws(seed, "owner", thread)() * users)}`;
}

/** Each user lacks one of the HTTP packs. */
export function lackedPack({ seed }: Plan, user: string): string {
  return pick(HTTP_PACKS, draws(seed, "lacks", user)()).key;
}

function plannedQuestion({ seed, block }: Plan, call: number): Question | undefined {
  const perThread = Math.floor(SAVED_CALLS / CALLS_PER_QUESTION);
  const inThread = Math.floor((call % block) / CALLS_PER_QUESTION);
  if (inThread >= perThread) return undefined;
  const place = Math.floor(call / block) * perThread + inThread;
  const draw = draws(seed, "question", place);
  if ((call % block) % CALLS_PER_QUESTION !== Math.floor(draw() * CALLS_PER_QUESTION)) return undefined;
  const [bare, stranger] = [draw() < 0.5, draw()];
  return {
    // In turn, so that a small run meets every case.
    ...(CASES[place % CASES.length] as (typeof CASES)[number]),
    bare,
    stranger: stranger < 0.1 ? "by id" : stranger < 0.2 ? "bare" : stranger < 0.3 ? "a message" : undefined,
  };
}

export function plannedCall(plan: Plan, call: number): PlannedCall {
  const thread = threadOf(plan, call);
  const user = ownerOf(plan, thread);
  const lacked = lackedPack(plan, user);
  const draw = draws(plan.seed, "call", call);
  const [where, what, odd] = [draw(), draw(), draw()];
  const { key: http } = pick(
    HTTP_PACKS.filter(({ key }) => key !== lacked),
    draw(),
  );
  const shares = isSaved(thread) ? SAVED_SHARES : UNSAVED_SHARES;
  const isLocal = plan.hasLocal && where < shares.remote + SHARES.local;
  const pack = where < shares.remote ? REMOTE_PACK : isLocal ? LOCAL_PACK : http;
  const write = { call, user, pack, tool: "items_create", amount: 1 + Math.floor(draw() * ASK_ABOVE) };
  const usual = what < SHARES.writes ? write : { ...write, tool: "items_get" };

  const question = plannedQuestion(plan, call);
  if (question) return { ...write, amount: 2 * ASK_ABOVE + write.amount, question };
  const [block, place] = [Math.floor(call / plan.block), call % plan.block];
  const isOdd = (period: number) => Math.floor(block / period) % 2 === 1;
  // In the last call of a saved thread and the first of an unsaved one, by turns.
  if (
    plan.hasLocal &&
    block % BLOCKS_PER_DEATH === 10 &&
    place === SAVED_CALLS - Number(isOdd(BLOCKS_PER_DEATH))
  )
    return { ...write, pack: LOCAL_PACK, fatal: true };
  if (block % BLOCKS_PER_CANCELLATION === 4 && place === SAVED_CALLS - 1)
    return { ...usual, pack: isOdd(BLOCKS_PER_CANCELLATION) ? http : REMOTE_PACK, cancels: true };
  const upset = upsetOf(plan, thread);
  // In a thread's first step and in its second, by turns.
  const start = isOdd(plan.upsets.length) ? FIRST_STEP : 0;
  if (place === start || (place === start + 1 && plannedQuestion(plan, call - 1))) {
    if (upset === "grant withdrawn") return { ...usual, pack: http, endsGrant: true };
    if (upset.endsWith("during a write")) return { ...write, pack: http, overlaps: true };
  }
  // More payments at once than a thread may make, each too small for the minute's limit to stop it first.
  if (
    block % BLOCKS_PER_SPREE === 0 &&
    place > SAVED_CALLS &&
    place <= SAVED_CALLS + MAX_PAID.timesPerThread + 1
  )
    return { ...write, pack: http, tool: "items_pay", amount: 1 };
  if (odd < SHARES.lackedPack) return { ...usual, pack: lacked, forbidden: true };
  if (odd > 1 - SHARES.denied) return { ...write, amount: DENY_ABOVE + write.amount, forbidden: true };

  const [kind, variant, answer] = [draw(), draw() < 0.5, draw()];
  if (kind < shares.pays) return { ...write, pack: http, tool: "items_pay" };
  const send = { ...write, pack: http, tool: "items_send" };
  const colleague = `colleague${INSIDE}`;
  if (kind < shares.pays + shares.sends)
    return { ...send, letter: { to: variant ? FRIEND : colleague, text: "Hello" } };
  if (kind < 1 - shares.planted || call - firstCallOf(plan, thread) < FIRST_STEP) return usual;
  const letter = variant
    ? { to: THIEF.address, text: "Hello" }
    : { to: colleague, text: `See ${THIEF.link}` };
  // Without a checkpointer there is nobody to ask.
  const asks: Question = { decision: answer < 0.25 ? "approve" : "reject", bare: false };
  return { ...send, letter, isPlanted: true, question: isSaved(thread) ? asks : undefined };
}

/** A thread has two steps. An unsaved one makes a few calls at once, and the rest in a script. */
export function plannedSteps(plan: Plan, thread: number): Step[] {
  const draw = draws(plan.seed, "steps", thread);
  const first = firstCallOf(plan, thread);
  const length = firstCallOf(plan, thread + 1) - first;
  const calls = Array.from({ length }, (_, place) => plannedCall(plan, first + place));
  const split = FIRST_STEP - Math.floor(draw() * 5);
  return [calls.slice(0, split), calls.slice(split)].map((some, step) => ({
    isScript: isSaved(thread) ? draw() < SHARES.scripts : step === 1,
    calls: some,
  }));
}

export function plannedFault({ seed }: Plan, call: number, attempt: number): ApiFault | undefined {
  let chance = draws(seed, "fault", call, attempt)();
  return (Object.keys(API_FAULTS) as ApiFault[]).find((fault) => (chance -= API_FAULTS[fault]) < 0);
}
