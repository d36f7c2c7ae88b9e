import { ToolError } from "@namepack/core";
import { listOf, throwIfAny, unknownOptions } from "@namepack/core/internal";
import {
  type Credential,
  type PerCall,
  type TokenStore,
  memoryTokenStore,
  oauthCredential,
} from "@namepack/http";
import { fingerprint, seededCredential } from "./seeded-credential.js";

const TOKEN_URL = "https://oauth2.googleapis.com/token";
const OPTIONS = ["clientId", "clientSecret", "refreshToken", "store", "id", "tokenUrl", "fetch"];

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
  /** In memory by default. */
  readonly store?: TokenStore;
  /** What the sign-in is stored under. Give a function of the call to serve many users. */
  readonly id?: PerCall<string>;
  readonly tokenUrl?: string;
  readonly fetch?: typeof fetch;
}

/** Names can be listed without secrets, so a missing one fails the call and not the declaration. */
export function refusing(error: () => ToolError): Credential {
  return {
    async token() {
      throw error();
    },
  };
}

function trimmed(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

function lacking(options: GoogleCredentialOptions): string[] {
  const needed: (keyof typeof VARIABLES)[] = ["clientId", "clientSecret"];
  const perCall = typeof options.id === "function";
  if ("refreshToken" in options || !(options.store || perCall)) needed.push("refreshToken");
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
  throwIfAny(issues);
}

/** One Google sign-in, or one for each user, to hand to any number of packs. It never reads the environment. */
export function googleCredential(options: GoogleCredentialOptions): Credential {
  checkOptions({ ...options });
  const missing = lacking({ ...options });
  if (missing.length > 0) {
    const message = `googleCredential was given no value for ${listOf(missing, "or")}. It does not read the environment.`;
    return refusing(() => new ToolError(message, { code: "unauthorized" }));
  }
  const { id, store = memoryTokenStore(), tokenUrl = TOKEN_URL, fetch } = options;
  const client = {
    clientId: trimmed(options.clientId),
    clientSecret: trimmed(options.clientSecret),
    tokenUrl,
    fetch,
  };
  const refreshToken = trimmed(options.refreshToken);
  if (!refreshToken) return oauthCredential({ ...client, store, id: id ?? "google" });
  // Under one default id, two accounts that share a store would take each other's tokens.
  const storedAs = typeof id === "string" ? id : `google:${fingerprint(refreshToken)}`;
  return seededCredential({ ...client, store, id: storedAs }, refreshToken);
}
