import { type CallOptions, ToolError } from "@namepack/core";
import { listOf, throwIfAny, unknownOptions } from "@namepack/core/internal";
import { type OAuthCredential, type PerCall, type TokenStore, memoryTokenStore } from "@namepack/http";
import { providerCredential } from "@namepack/http/internal";
import { coversScope } from "./scopes.js";
import { fingerprint, seededCredential } from "./seeded-credential.js";

const TOKEN_URL = "https://oauth2.googleapis.com/token";
const AUTHORIZE_URL = "https://accounts.google.com/o/oauth2/v2/auth";
const REVOKE_URL = "https://oauth2.googleapis.com/revoke";
/** Google gives a refresh token only for offline access, and a second one only after asking again. */
const AUTHORIZE_PARAMS = { access_type: "offline", prompt: "consent" };
const OPTIONS = [
  "clientId",
  "clientSecret",
  "refreshToken",
  "redirectUrl",
  "scopes",
  "authorizeParams",
  "store",
  "id",
  "shared",
  "authorizeUrl",
  "tokenUrl",
  "revokeUrl",
  "fetch",
];

/** The variable that stands for each option, in a pack that reads the environment. */
export const VARIABLES = {
  clientId: "GOOGLE_CLIENT_ID",
  clientSecret: "GOOGLE_CLIENT_SECRET",
  refreshToken: "GOOGLE_REFRESH_TOKEN",
} as const;

export interface GoogleCredentialOptions {
  readonly clientId: string | undefined;
  readonly clientSecret: string | undefined;
  /** One account's sign-in. It seeds the store, and replaces what is there only when it is new. */
  readonly refreshToken?: string | undefined;
  /** Where Google sends the user back, and the application calls `finishSignIn`. With it, a call can pause for a sign-in. */
  readonly redirectUrl?: string | URL;
  /** What every consent asks for, in place of the scopes of the tools that are called. */
  readonly scopes?: readonly string[];
  /** Added to the consent page's address, such as `{ hd: "acme.example" }`. */
  readonly authorizeParams?: Readonly<Record<string, string>>;
  /** In memory by default. */
  readonly store?: TokenStore;
  /** What the sign-in is stored under. With `redirectUrl`, it is `google:<user>` by default. */
  readonly id?: PerCall<string>;
  /** With `redirectUrl`, whoever signs in does so for every user. By default a sign-in serves only who made it. */
  readonly shared?: boolean;
  readonly authorizeUrl?: string;
  readonly tokenUrl?: string;
  /** Where `signOut` revokes the grant. By default Google's own, unless `tokenUrl` is another. */
  readonly revokeUrl?: string;
  readonly fetch?: typeof fetch;
}

/** Names can be listed without secrets, so a missing one fails the call and not the declaration. */
export function refusing(error: () => ToolError): OAuthCredential {
  const refuse = () => Promise.reject(error());
  return { token: refuse, startSignIn: refuse, finishSignIn: refuse, signOut: refuse };
}

/** Users who sign in must not share an account unless the application says so. */
function idForUser({ user }: CallOptions): string {
  return user === undefined ? "google" : `google:${user}`;
}

function trimmed(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

function lacking(options: GoogleCredentialOptions): string[] {
  const needed: (keyof typeof VARIABLES)[] = ["clientId", "clientSecret"];
  const perCall = typeof options.id === "function";
  if ("refreshToken" in options || !(options.store || perCall || options.redirectUrl))
    needed.push("refreshToken");
  const names = needed
    .filter((name) => !trimmed(options[name]))
    .map((name) => `\`${name}\` (${VARIABLES[name]})`);
  if (perCall && !options.store) names.push("`store`");
  return "id" in options && !options.id ? [...names, "`id`"] : names;
}

function checkOptions(options: GoogleCredentialOptions): void {
  const issues = unknownOptions(options, OPTIONS);
  if ("refreshToken" in options && typeof options.id === "function") {
    issues.push({
      code: "unsupported",
      name: "refreshToken",
      message:
        "googleCredential: a `refreshToken` beside a per-call `id` would sign everyone in as one user. Save each user's token in the `store`.",
    });
  }
  if (options.refreshToken && options.redirectUrl) {
    const message =
      "googleCredential: give a `refreshToken` for one account, or a `redirectUrl` for users to sign in, and not both.";
    issues.push({ code: "unsupported", name: "redirectUrl", message });
  }
  throwIfAny(issues);
}

/** One Google sign-in, or one for each user, to hand to any number of packs. It never reads the environment. */
export function googleCredential(options: GoogleCredentialOptions): OAuthCredential {
  checkOptions({ ...options });
  const missing = lacking({ ...options });
  if (missing.length > 0) {
    const message = `googleCredential was given no value for ${listOf(missing, "or")}. It does not read the environment.`;
    return refusing(() => new ToolError(message, { code: "unauthorized" }));
  }
  const {
    id,
    store = memoryTokenStore(),
    tokenUrl = TOKEN_URL,
    authorizeUrl = AUTHORIZE_URL,
    redirectUrl,
    scopes,
    shared,
    fetch,
  } = options;
  const client = {
    clientId: trimmed(options.clientId),
    clientSecret: trimmed(options.clientSecret),
    tokenUrl,
    revokeUrl: options.revokeUrl ?? (tokenUrl === TOKEN_URL ? REVOKE_URL : undefined),
    fetch,
  };
  const refreshToken = trimmed(options.refreshToken);
  if (!refreshToken) {
    const consent = {
      authorizeUrl,
      redirectUrl,
      scopes,
      shared,
      authorizeParams: { ...AUTHORIZE_PARAMS, ...options.authorizeParams },
    };
    const storedAs = id ?? (redirectUrl && !shared ? idForUser : "google");
    return providerCredential({ ...client, ...consent, store, id: storedAs }, { covers: coversScope });
  }
  // Under one default id, two accounts that share a store would take each other's tokens.
  const storedAs = typeof id === "string" ? id : `google:${fingerprint(refreshToken)}`;
  return seededCredential({ ...client, store, id: storedAs }, refreshToken);
}
