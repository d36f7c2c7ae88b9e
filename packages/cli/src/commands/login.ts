import { createSurface } from "@namepack/core";
import { listOf, quote } from "@namepack/core/internal";
import { memoryTokenStore } from "@namepack/http";
import { fileTokenStore } from "@namepack/http/file-store";
import { googleCredential, googleScopes } from "@namepack/packs/google";
import { CommandError } from "../command-error.js";
import type { ExitCode } from "../end.js";
import { awaitRedirect } from "../login/await-redirect.js";
import { SIGN_IN_ID, tokenUrl } from "../login/saved-sign-in.js";
import { tokenPath } from "../login/token-path.js";
import { checkUrl } from "../sources/api-settings.js";
import { GOOGLE_PACKS, PACKS, type SelectionFlags } from "../sources/flags.js";
import { selectTools } from "../sources/select-tools.js";
import { shippedPack } from "../sources/shipped-pack.js";
import { note } from "../terminal/output.js";
import { type ServerLoginFlags, findEntry, loginToServer } from "./login-server.js";

interface LoginFlags extends SelectionFlags, ServerLoginFlags {
  readonly pack?: readonly string[];
  readonly authUrl?: string;
}

/** Takes the other shipped packs too, so that the flags of `serve` can be given as they are. */
async function neededScopes(flags: LoginFlags): Promise<string[]> {
  const keys = flags.pack ?? GOOGLE_PACKS;
  const unknown = keys.find((key) => !PACKS.some((pack) => pack === key));
  const choice = `Use ${listOf(GOOGLE_PACKS, "or")}.`;
  if (unknown !== undefined) throw new CommandError(`--pack: no pack is named ${quote(unknown)}. ${choice}`);
  const packs = await Promise.all(keys.map((key) => shippedPack(key, {}, flags)));
  const scopes = googleScopes(selectTools(createSurface(packs), flags));
  if (scopes.length === 0) throw new CommandError(`none of the chosen tools is Google's. ${choice}`);
  return scopes;
}

async function loginToGoogle(flags: LoginFlags): Promise<ExitCode> {
  const { GOOGLE_CLIENT_ID: clientId, GOOGLE_CLIENT_SECRET: clientSecret } = process.env;
  if (!clientId || !clientSecret) {
    throw new CommandError(
      'set GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET to those of an OAuth client of the type "Desktop app".',
    );
  }
  const authorizeUrl = flags.authUrl && checkUrl("--auth-url", flags.authUrl).href;
  const needed = await neededScopes(flags);
  const path = tokenPath(flags);
  const store = fileTokenStore(path);
  // Under the lock, so that a file that cannot be read or written is found before the user has consented.
  const earlier = await store.withLock(SIGN_IN_ID, () => store.get(SIGN_IN_ID));

  const redirect = await awaitRedirect();
  // The sign-in is made apart from the file, so that it is seen to be complete before it replaces the old one.
  const trial = memoryTokenStore();
  const credential = googleCredential({
    clientId,
    clientSecret,
    authorizeUrl,
    tokenUrl: tokenUrl(flags),
    redirectUrl: redirect.uri,
    scopes: [...needed, ...(earlier?.scopes ?? [])],
    store: trial,
    id: SIGN_IN_ID,
  });
  await redirect.signInAt(await credential.startSignIn(), credential.finishSignIn);
  const tokens = { ...(await trial.get(SIGN_IN_ID)) };
  if (!tokens.refreshToken && earlier?.refreshToken) {
    throw new CommandError("the token server gave no refresh token. The earlier sign-in is kept.");
  }
  await store.withLock(SIGN_IN_ID, () => store.set(SIGN_IN_ID, tokens));
  note(`Signed in. The token is saved in ${path}`);
  if (!tokens.refreshToken)
    note("The token server gave no refresh token, so this sign-in ends when its token expires.");

  const missing = needed.filter((scope) => !tokens.scopes?.includes(scope));
  if (missing.length > 0) note(`Not granted, so some tools will fail: ${missing.join(" ")}`);
  return missing.length > 0 ? 1 : 0;
}

export async function login(name: string, flags: LoginFlags): Promise<ExitCode> {
  const entry = await findEntry(name, flags);
  return entry ? loginToServer(name, entry, flags) : loginToGoogle(flags);
}
