import type { CallOptions, Connection } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import { headerCredentials } from "./find-credentials.js";
import { type Credential, type SenderOptions, valueFor } from "./options.js";

/** Headers that choose among the accounts of one key, such as `Stripe-Account`. */
const ACCOUNT_HEADER = /account|tenant|organi[sz]ation|project|workspace/i;
const JWT = /^eyJ[\w-]+\.([\w-]+)\.[\w-]*$/;

/** Tells which of the tools in one reply share a sign-in. */
const credentials = new WeakMap<Connection, Credential>();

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

/** How the tools of one API reach their account. `keys` gives the API keys that are sent outside the headers. */
export function connectionOf(
  options: SenderOptions,
  keys?: (call: CallOptions) => Promise<unknown>,
): Connection {
  const { credential } = options;
  const connection: Connection = {
    async account(call) {
      const [baseUrl, headers, id, others] = await Promise.all([
        valueFor(options.baseUrl, call),
        valueFor(options.headers, call),
        credential?.account?.(call),
        keys?.(call),
      ]);
      return JSON.stringify([baseUrl, id, accountHeaders(headers), others]);
    },
  };
  if (!credential?.signIn) return connection;
  credentials.set(connection, credential);
  connection.signIn = async (call, tool, others) => {
    const sharing = others.filter(
      (other) => other.connection && credentials.get(other.connection) === credential,
    );
    return credential.signIn?.(
      call,
      tool.scopes,
      sharing.map(({ scopes }) => scopes),
    );
  };
  return connection;
}
