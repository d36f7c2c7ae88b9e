import { homedir } from "node:os";
import { type CallOptions, assignPackKeys } from "@namepack/core";
import { digest, getOwn, listOf, quote, throwIfAny, untilAborted } from "@namepack/core/internal";
import { LRUCache } from "lru-cache";
import { type Entry, type EntryReport, readEntries } from "./config/read-entry.js";
import { isComment } from "./config/restrictions.js";
import { createExpansion, noExpansion } from "./config/variables.js";
import { serverKeys, wantedKey } from "./naming/server-keys.js";
import {
  type ConnectOptions,
  type Connections,
  type McpEvent,
  type Servers,
  connectIssues,
  optionIssues,
  serversProblem,
} from "./options.js";
import { type Link, createPool } from "./pool/pool.js";
import { createPublisher, needsSignIn } from "./pool/publish.js";
import { type Account, signInAccount } from "./sign-in/account.js";
import { createSignIn } from "./sign-in/create-sign-in.js";
import { type SignInTarget, signInTool, withSignIn } from "./sign-in/sign-in-tool.js";

const WARNINGS: readonly McpEvent["type"][] = ["failed", "left_out", "ignored"];
/** A function gives its entries at every step, and this many of their faults are remembered as reported. */
const MAX_REPORTED = 10_000;

interface Keyed {
  readonly entry: Entry;
  readonly key: string;
}

function warn({ type, server, message }: McpEvent): void {
  if (WARNINGS.includes(type)) console.warn(`namepack: ${server}: ${type.replace("_", " ")}: ${message}`);
}

function userOf({ user }: CallOptions): string | undefined {
  if (user === undefined || (typeof user === "string" && user !== "")) return user;
  throw new TypeError("connectMcp: call.user must be a string that is not empty.");
}

/**
 * Connects to MCP servers when they are first used, for each user, and keeps them usable.
 * Throws a `DeclarationError` for a bad option. A bad entry is left out, and reported to `onEvent`.
 */
export function connectMcp(
  // A function may annotate its call with the application's own context.
  servers: Servers | { servers(call: CallOptions): Servers | Promise<Servers> }["servers"],
  options: ConnectOptions = {},
): Connections {
  const isStatic = typeof servers !== "function";
  throwIfAny([...connectIssues(isStatic && serversProblem(servers)), ...optionIssues(options)]);
  const ledger = assignPackKeys([], options.lock?.keys);
  const { onEvent = warn } = options;
  const signIn =
    options.signIn && createSignIn(options.signIn, { fetch: options.fetch, local: options.local });
  const pool = createPool(options, { signIn, isStatic, emit });
  const publish = createPublisher(options);
  const reported = new LRUCache<string, true>({ maxSize: MAX_REPORTED, sizeCalculation: () => 1 });
  let closing: Promise<void> | undefined;

  function emit(event: McpEvent): void {
    // A listener's fault must not end a connection that others use.
    const onFault = (error: unknown) => console.error("namepack: onEvent threw:", error);
    void (async () => onEvent(event))().catch(onFault);
  }

  function keyed(given: Servers, user: string | undefined): Keyed[] {
    const report: EntryReport = (type, server, message) => {
      const id = digest(user, server, message);
      if (!reported.get(id)) emit({ type, server, ...(user && { user }), message });
      reported.set(id, true);
    };
    const entries = readEntries(given, {
      expansion: isStatic
        ? () => createExpansion({ workspaceFolder: process.cwd(), userHome: homedir() })
        : noExpansion,
      publicOnly: !isStatic && !options.local,
      report,
    });
    const names = entries.map(({ name }) => name);
    const { keys, refused } = serverKeys({ names, taken: [], ledger, mayChoose: false });
    for (const { name, message } of refused) report("left_out", name, message);
    return entries.flatMap((entry) => {
      const key = getOwn(keys, entry.name);
      return key === undefined ? [] : [{ entry, key }];
    });
  }
  const fixed = isStatic ? keyed(servers, undefined) : [];

  async function entriesFor(call: CallOptions): Promise<Keyed[]> {
    if (isStatic) return fixed;
    const given = await servers(call);
    throwIfAny(connectIssues(serversProblem(given)));
    return keyed(given, userOf(call));
  }

  function linkFor({ entry, key }: Keyed, call: CallOptions): Link {
    if (closing) throw new Error("connectMcp: the connections were closed.");
    const user = userOf(call);
    if (signIn && user === undefined && !entry.shared) {
      const fix = "Give the toolbox `user`, pass { user }, or mark the entry shared: true";
      throw new Error(`connectMcp: with signIn, ${quote(entry.name)} needs to know the user. ${fix}.`);
    }
    return pool.linkFor(entry, key, user);
  }

  function signInFor() {
    if (!signIn) throw new Error("connectMcp: give it the signIn option first.");
    return signIn;
  }

  function accountOf({ user }: Link, entry: Entry): Account {
    const account = signInAccount(entry, user);
    if (account) return account;
    throw new Error(
      `connectMcp: ${quote(entry.name)} takes no sign-in: it is local, or has its own credential.`,
    );
  }

  async function find(key: string, call: CallOptions): Promise<{ link: Link; entry: Entry }> {
    const all = await entriesFor(call);
    const found = all.find((each) => each.key === key);
    if (found) return { link: linkFor(found, call), entry: found.entry };
    const known =
      all.length > 0
        ? ` Use ${listOf(
            all.map((each) => each.key),
            "or",
          )}.`
        : "";
    throw new Error(`connectMcp: no server has the key ${quote(key)}.${known}`);
  }

  async function start(link: Link, entry: Entry, call: CallOptions): Promise<URL> {
    const account = accountOf(link, entry);
    const flow = signInFor();
    // The server's refusal says where to sign in, and for which scopes.
    await link.upstream.start();
    const challenge = link.authorizer?.challenge();
    return flow.start(account, { startedBy: userOf(call), thread: call.host?.thread, challenge });
  }

  async function packOf(link: Link, entry: Entry) {
    const target: SignInTarget = {
      title: entry.title,
      user: link.user,
      isSignedOut: () => link.upstream.failure?.needsSignIn === true,
      isNeeded: () => link.upstream.catchUp().then(() => needsSignIn(link)),
      start: (call) => start(link, entry, call),
    };
    await link.upstream.catchUp();
    const pack = await publish(link, entry, () => signInTool(target));
    return link.authorizer ? withSignIn(pack, target) : pack;
  }

  async function packs(call: CallOptions = {}) {
    const linked = (await entriesFor(call)).map((each) => [linkFor(each, call), each.entry] as const);
    const all = Promise.all(linked.map(([link, entry]) => packOf(link, entry)));
    return call.signal ? untilAborted(all, call.signal) : all;
  }
  // An entry that is switched off or left out has its key too: a rule for it is no slip.
  const names = isStatic ? Object.keys(servers).filter((name) => name !== "" && !isComment(name)) : undefined;
  const keys = names?.map((name) => getOwn(ledger, name) ?? wantedKey(name));

  const close = () => (closing ??= pool.close());
  return {
    packs: keys ? Object.assign(packs, { keys: Object.freeze([...new Set(keys)]) }) : packs,
    async startSignIn(key, call = {}) {
      const { link, entry } = await find(key, call);
      return start(link, entry, call);
    },
    finishSignIn: async (callbackUrl, call = {}) => signInFor().finish(callbackUrl, userOf(call)),
    async signOut(key, call = {}) {
      const { link, entry } = await find(key, call);
      const account = accountOf(link, entry);
      // First, so that the request that ends the session still has a token.
      link.upstream.suspend();
      await signInFor().signOut(account, userOf(call));
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
