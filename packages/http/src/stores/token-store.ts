/** One sign-in. */
export interface Tokens {
  readonly accessToken?: string;
  readonly refreshToken?: string;
  /** When the access token expires, in milliseconds since 1970. Without it, the token is used until a 401. */
  readonly expiresAt?: number;
  /** The scopes that were granted. */
  readonly scopes?: readonly string[];
}

/** Keeps sign-ins under ids that never change. */
export interface TokenStore {
  get(id: string): Promise<Tokens | undefined>;
  /** Replaces all that is stored under `id`. */
  set(id: string, tokens: Tokens): Promise<void>;
  delete(id: string): Promise<void>;
  /** Runs `work` while nobody else who shares the store holds this id's lock. `work` may call the other methods. */
  withLock<T>(id: string, work: () => T | PromiseLike<T>): Promise<T>;
}

/** A fault in a store. The message is for the developer; `summary` has no path, so a model may read it. */
export class StoreError extends Error {
  readonly summary: string;

  constructor(message: string, summary = message) {
    super(message);
    this.summary = summary;
  }
}

/** What is wrong with a sign-in, without quoting it. */
export function tokensProblem(tokens: unknown): string | undefined {
  if (typeof tokens !== "object" || tokens === null || Array.isArray(tokens)) return "it must be an object";
  const { accessToken, refreshToken, expiresAt, scopes } = tokens as Record<string, unknown>;
  const isText = (value: unknown) => typeof value === "string";
  if (!isText(accessToken ?? "")) return "accessToken must be a string";
  if (!isText(refreshToken ?? "")) return "refreshToken must be a string";
  if (!Number.isFinite(expiresAt ?? 0)) return "expiresAt must be a number of milliseconds since 1970";
  if (scopes != null && !(Array.isArray(scopes) && scopes.every(isText)))
    return "scopes must be a list of strings";
  return undefined;
}

/** A copy with the four known fields, less those that are not set. Throws for what could not be read back. */
export function copyTokens(tokens: Tokens): Tokens {
  const problem = tokensProblem(tokens);
  if (problem) throw new TypeError(`The sign-in cannot be stored: ${problem}.`);
  const { accessToken, refreshToken, expiresAt, scopes } = tokens;
  return {
    ...(accessToken != null && { accessToken }),
    ...(refreshToken != null && { refreshToken }),
    ...(expiresAt != null && { expiresAt }),
    ...(scopes != null && { scopes: [...scopes] }),
  };
}

/** `undefined` as an id would put every user who lacks one under the same sign-in. */
export function checkId(id: string): string {
  if (typeof id !== "string" || id === "")
    throw new TypeError("A sign-in's id must be a string that is not empty.");
  return id;
}
