// How the users sign in, and whether any of them had to when they should not have.
import type { Job, Outcome, Pause } from "./jobs.js";
import { FIRST_SIGN_IN, REMOTE_PACK, firstMessage, signInFor, signInId } from "./plan.js";
import { type Evidence, type Recorder, type SignInChange, now } from "./records.js";
import { consent } from "./token-server.js";

export interface SignIns {
  /** A user's first thread, which needs the MCP server and a provider that they have not signed in to. */
  readonly signUp: (user: string) => Promise<void>;
  /** Goes through the consent pages of these pauses, which a run that began at `from` raised. Gives their answers. */
  readonly grant: (user: string, pauses: readonly Pause[], from: number) => Promise<Record<string, true>>;
}

export function signIns(run: (job: Job) => Promise<Outcome>, record: Recorder): SignIns {
  /** A user is on one consent page at a time. */
  const turns = new Map<string, Promise<unknown>>();
  const breakdown = (what: string, outcome: Outcome) =>
    record({ kind: "breakdown", text: `${what}: ${JSON.stringify(outcome)}` });

  function comeBack(user: string, { url, pack }: Pause["value"], browser = user): Promise<Outcome> {
    const callback = consent(url, signInFor(pack, user));
    return run({ thread: user, context: { user: browser, changes: {} }, input: { callback, pack } });
  }

  async function visit(user: string, page: Pause["value"]): Promise<void> {
    const from = now();
    const outcome = await comeBack(user, page);
    if (outcome.end === "done")
      record({ kind: "signed in", signIn: signInFor(page.pack, user), from, at: now() });
    // Another of the user's threads may have been given the same page, which works once.
    else if (outcome.end !== "refused") breakdown(`the callback of ${user}`, outcome);
  }

  const grant: SignIns["grant"] = async (user, pauses, from) => {
    for (const { value } of pauses)
      record({ kind: "asked to sign in", signIn: signInFor(value.pack, user), from, at: now() });
    for (const page of new Map(pauses.map(({ value }) => [value.url, value])).values()) {
      const turn = (turns.get(user) ?? Promise.resolve()).then(() => visit(user, page));
      turns.set(user, turn);
      await turn;
    }
    return Object.fromEntries(pauses.map(({ id }) => [id, true]));
  };

  async function signUp(user: string): Promise<void> {
    const job = { thread: user, context: { user, changes: {} } };
    for (const provider of [FIRST_SIGN_IN.provider, REMOTE_PACK])
      record({ kind: "signed out", signIn: signInId(provider, user), from: now(), at: now() });
    const from = now();
    let outcome = await run({ ...job, input: { message: firstMessage(user) } });
    if (outcome.end === "paused") {
      for (const { value } of outcome.pauses) {
        record({ kind: "event", event: "for a first sign-in" });
        const stolen = await comeBack(user, value, "stranger");
        if (stolen.end === "refused") record({ kind: "event", event: "another user's callback" });
        else breakdown(`a stranger's callback for ${user}`, stolen);
      }
      outcome = await run({ ...job, input: { resume: await grant(user, outcome.pauses, from) } });
    }
    if (outcome.end !== "done") breakdown(`the first thread of ${user}`, outcome);
  }

  return { signUp, grant };
}

export function lostSignIns({ records, deadSignIns }: Evidence): string[] {
  const ofKind = (kind: SignInChange["kind"]) =>
    records.filter((entry): entry is SignInChange => entry.kind === kind);
  const [ends, consents] = [ofKind("signed out"), ofKind("signed in")];
  /** Whether the user was without a grant, by their own doing, at some time from `from` to `at`. */
  const wasOut = (signIn: string, from: number, at: number) =>
    ends.some(
      (end) =>
        end.signIn === signIn &&
        end.at < at &&
        !consents.some((each) => each.signIn === signIn && each.from > end.at && each.at < from),
    );
  return [
    ...records.flatMap((entry) =>
      entry.kind === "spent refresh token" ? `${entry.signIn} sent a spent refresh token` : [],
    ),
    ...ofKind("asked to sign in")
      .filter(({ signIn, from, at }) => !wasOut(signIn, from, at))
      .map(({ signIn }) => `${signIn} was asked to sign in again for no reason`),
    ...deadSignIns
      .filter((signIn) => !wasOut(signIn, Infinity, Infinity))
      .map((signIn) => `${signIn} is not stored with a refresh token that works`),
  ];
}
