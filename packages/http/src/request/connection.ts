import type { CallOptions, Connection, Tool } from "@namepack/core";
import { isRecord, throwIfAny, withTimeout } from "@namepack/core/internal";
import { noEffects, requestFailure } from "./effects.js";
import { headerCredentials } from "./find-credentials.js";
import {
  type OAuthAddresses,
  type OAuthLink,
  type ScopeChoices,
  type SenderOptions,
  valueFor,
} from "./options.js";
import { TIMEOUT_MS, optionIssue } from "./sender.js";

/** Headers that choose among the accounts of one key, such as `Stripe-Account`. */
const ACCOUNT_HEADER = /account|tenant|organi[sz]ation|project|workspace/i;
const JWT = /^eyJ[\w-]+\.([\w-]+)\.[\w-]*$/;

type Scoped = Pick<Tool, "scopes" | "readOnly">;

/** What an API's description adds to its options. */
export interface ApiFacts {
  /** Gives the API keys that are sent outside the headers. */
  readonly keys?: (call: CallOptions) => Promise<unknown>;
  readonly addresses?: OAuthAddresses | undefined;
  /** By default a tool needs all of its scopes. */
  readonly needsOf?: ((tool: Scoped) => ScopeChoices) | undefined;
}

export interface ApiConnection {
  readonly connection: Connection;
  /** Tells the credential of a tool, so that `startSignIn` can ask for its scopes. */
  readonly addTool: (tool: Scoped) => void;
}

/** Tells which of the tools in one reply share a sign-in, and what each of them needs. */
const signIns = new WeakMap<
  Connection,
  { signIn: OAuthLink["signIn"]; needsOf: (tool: Scoped) => ScopeChoices }
>();

/** A JWT is renewed while its account stays, so only the claims that name the account count. */
function lasting(key: string): unknown {
  const [, payload] = JWT.exec(key) ?? [];
  if (!payload) return key;
  try {
    const { iss, sub, aud } = JSON.parse(Buffer.from(payload, "base64url").toString());
    return [iss, sub, aud];
  } catch {
    return key;
  }
}

/** Leaves out what changes from call to call, such as a trace id or a signature. */
function accountHeaders(headers: unknown): unknown[] {
  const entries =
    headers instanceof Headers ? [...headers] : Object.entries(isRecord(headers) ? headers : {});
  return entries
    .map(([name, value]) => [name.toLowerCase(), String(value)] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, value]) => {
      if (ACCOUNT_HEADER.test(name)) return [[name, value]];
      if (name.endsWith("signature") || headerCredentials(name, value).length === 0) return [];
      return [[name, lasting(value.replace(/^bearer\s+/i, ""))]];
    });
}

/** How the tools of one API reach their account. Throws a `DeclarationError` if the credential cannot serve it. */
export function connectApi(owner: string, options: SenderOptions, facts: ApiFacts = {}): ApiConnection {
  const { credential, timeoutMs = TIMEOUT_MS } = options;
  const { keys, addresses, needsOf = ({ scopes }: Scoped) => [scopes] } = facts;
  const problem = credential?.oauth?.takeAddresses(addresses);
  if (problem) throwIfAny([optionIssue(owner, "credential", problem)]);

  /** The application's functions and its store are held to the call's time-out here too. Nothing has been sent yet. */
  function inTime<T>(call: CallOptions, work: (call: CallOptions) => Promise<T>): Promise<T> {
    const message = `the credential gave no answer within ${timeoutMs} ms.`;
    return withTimeout(timeoutMs, call.signal, (signal) => work({ ...call, signal }), message).catch(
      (error: unknown) => {
        throw requestFailure(error, noEffects());
      },
    );
  }

  async function account(call: CallOptions): Promise<string> {
    const [baseUrl, headers, id, others] = await Promise.all([
      valueFor(options.baseUrl, call),
      valueFor(options.headers, call),
      credential?.account?.(call),
      keys?.(call),
    ]);
    return JSON.stringify([baseUrl, id, accountHeaders(headers), others]);
  }

  const connection: Connection = { account: (call) => inTime(call, account) };
  const signIn = credential?.oauth?.signIn;
  if (signIn) {
    signIns.set(connection, { signIn, needsOf });
    connection.signIn = (call, tool, others) => {
      const sharing = others.flatMap((other) => {
        const theirs = other.connection && signIns.get(other.connection);
        return theirs?.signIn === signIn ? [theirs.needsOf(other)] : [];
      });
      return inTime(call, (timed) => signIn.addressFor(timed, needsOf(tool), sharing));
    };
  }
  return { connection, addTool: (tool) => signIn?.addTool(needsOf(tool)) };
}
