import { type CallOptions, ToolError } from "@namepack/core";
import { isRecord, throwIfAny, unknownOptions } from "@namepack/core/internal";
import type { Credential, PerCall } from "../request/options.js";
import { optionIssue } from "../request/sender.js";
import { parseHttpUrl } from "../request/url.js";
import type { TokenStore } from "../stores/token-store.js";
import { declaredId } from "./sign-in-users.js";

export const URL_RULE = "an http or https URL with no user name";

/** A value, or a function that gives it for a call and the id of its sign-in. */
type PerSignIn =
  string | ((call: CallOptions, id: string) => string | undefined | PromiseLike<string | undefined>);

export interface OAuthCredentialOptions {
  /** What the sign-in is stored under. It must never change, so it is not a pack's key or title. */
  readonly id: PerCall<string>;
  /**
   * With `redirectUrl`, whoever signs in does so for every user who has the same `id`. By default a sign-in serves
   * only the user who made it.
   */
  readonly shared?: boolean;
  readonly store: TokenStore;
  readonly clientId: PerSignIn;
  /** Left out for a public client. */
  readonly clientSecret?: PerSignIn;
  /** Where the secret goes: in the form (the default), or in a Basic header. */
  readonly clientAuth?: "post" | "basic";
  /** An imported API's own is used if this is left out. */
  readonly tokenUrl?: PerSignIn;
  /** The consent page. An imported API's own is used if this is left out. */
  readonly authorizeUrl?: PerSignIn;
  /** Where the user is sent back, and the application calls `finishSignIn`. With it, a call can pause for a sign-in. */
  readonly redirectUrl?: string | URL;
  /** What every consent asks for, in place of the scopes of the tools that are called. */
  readonly scopes?: readonly string[];
  /** Added to the consent page's address, such as `{ access_type: "offline" }`. */
  readonly authorizeParams?: Readonly<Record<string, string>>;
  /** What joins the scopes in that address. A space by default. */
  readonly scopeSeparator?: string;
  /** Names the API to the authorization server (RFC 8707). None is sent by default. */
  readonly resource?: string;
  /** A callback whose `iss` is another is refused. */
  readonly issuer?: string;
  /** Where `signOut` revokes the grant. */
  readonly revokeUrl?: PerSignIn;
  /** Is given a `Request`, and must follow no redirect of its own accord. */
  readonly fetch?: typeof fetch;
}

/** A credential that users can sign in to and out of. */
export interface OAuthCredential extends Credential {
  /**
   * The page where `call.user` signs in. It asks for the scopes already granted, and for `scopes`, which are by
   * default those of every tool that was declared with this credential.
   */
  startSignIn(
    this: void,
    call?: CallOptions,
    options?: { readonly scopes?: readonly string[] },
  ): Promise<URL>;
  /**
   * Takes the URL that the user was sent back to, in any process, and gives the thread that waits for it.
   * `call.user` must be who started the sign-in. Throws a `SignInError`.
   */
  finishSignIn(this: void, callbackUrl: string | URL, call?: CallOptions): Promise<{ thread?: string }>;
  signOut(this: void, call?: CallOptions): Promise<void>;
}

/** Where one provider departs from the standard in ways that no option covers. */
export interface Provider {
  /** Whether a granted scope serves for a needed one. A provider that has this is believed about what it granted. */
  readonly covers?: (granted: string, needed: string) => boolean;
  /** It keeps one grant for an account, so all users who have signed in to that account use the same tokens. */
  readonly hasOneGrant?: boolean;
  /** Added to the request that redeems a code. */
  readonly tokenParams?: Readonly<Record<string, string>>;
  /** Throws a `SignInError` for a callback that the provider did not send. */
  readonly checkCallback?: (
    query: URLSearchParams,
    client: { readonly tokenUrl: string; readonly clientSecret?: string | undefined },
  ) => void;
}

const OPTIONS: Record<keyof OAuthCredentialOptions, true> = {
  id: true,
  shared: true,
  store: true,
  clientId: true,
  clientSecret: true,
  clientAuth: true,
  tokenUrl: true,
  authorizeUrl: true,
  redirectUrl: true,
  scopes: true,
  authorizeParams: true,
  scopeSeparator: true,
  resource: true,
  issuer: true,
  revokeUrl: true,
  fetch: true,
};

export function unauthorized(message: string, status?: number): ToolError {
  return new ToolError(message, { code: "unauthorized", status });
}

export async function valueForSignIn(
  option: PerSignIn | undefined,
  call: CallOptions,
  id: string,
): Promise<string | undefined> {
  return typeof option === "function" ? option(call, declaredId(id)) : option;
}

export function checkOptions(options: OAuthCredentialOptions): void {
  const { store, clientAuth = "post", redirectUrl, scopes = [], authorizeParams = {} } = options;
  const isText = (value: unknown) => typeof value === "string";
  const address = (option: "tokenUrl" | "authorizeUrl" | "revokeUrl"): [unknown, string, string] => [
    (option === "tokenUrl" ? !(option in options) : options[option] === undefined) ||
      typeof options[option] === "function" ||
      parseHttpUrl(options[option]),
    option,
    URL_RULE,
  ];
  const rules: [holds: unknown, option: string, rule: string][] = [
    address("tokenUrl"),
    address("authorizeUrl"),
    address("revokeUrl"),
    [clientAuth === "post" || clientAuth === "basic", "clientAuth", '"post" or "basic"'],
    [typeof (options.shared ?? false) === "boolean", "shared", "true or false"],
    [typeof store?.withLock === "function", "store", "a token store, such as memoryTokenStore()"],
    [redirectUrl === undefined || URL.canParse(String(redirectUrl)), "redirectUrl", "an absolute URL"],
    [Array.isArray(scopes) && scopes.every(isText), "scopes", "a list of strings"],
    [
      isRecord(authorizeParams) && Object.values(authorizeParams).every(isText),
      "authorizeParams",
      "an object of strings",
    ],
  ];
  throwIfAny([
    ...unknownOptions(options, Object.keys(OPTIONS)),
    ...rules
      .filter(([holds]) => !holds)
      .map(([, option, rule]) => optionIssue("oauthCredential", option, `${option} must be ${rule}`)),
  ]);
}
