import { createHash } from "node:crypto";
import { ToolError } from "@namepack/core";
import {
  type OAuthCredential,
  type OAuthCredentialOptions,
  memoryTokenStore,
  oauthCredential,
} from "@namepack/http";
import { safeText } from "@namepack/http/internal";

type Options = OAuthCredentialOptions & { readonly id: string };

/** Tells tokens apart without revealing them. It is stored, so it must never change. */
export function fingerprint(token: string): string {
  return createHash("sha256").update(token).digest("hex").slice(0, 32);
}

/**
 * A stored token that differs from the given one is either its rotation or an older sign-in. To tell which,
 * the fingerprint of the last token given is kept beside the sign-in.
 */
async function seed({ store, id }: Options, refreshToken: string): Promise<void> {
  const noteId = `${id}#seed`;
  const given = fingerprint(refreshToken);
  const isSeeded = async () => (await store.get(noteId))?.accessToken === given && (await store.get(id));
  if (await isSeeded()) return;
  await store.withLock(id, async () => {
    const last = (await store.get(noteId))?.accessToken ?? given;
    const stored = await store.get(id);
    if (!stored || last !== given) await store.set(id, { refreshToken });
    else if (!stored.refreshToken) await store.set(id, { ...stored, refreshToken });
    await store.set(noteId, { accessToken: given });
  });
}

/** Tries the given token in place of a stored one that failed, which is replaced only if the given one works. */
async function replaceRevoked(options: Options, refreshToken: string, failure: ToolError): Promise<void> {
  const { store, id } = options;
  const revoked = (await store.get(id))?.refreshToken;
  if (revoked === refreshToken) throw failure;
  await store.withLock(id, async () => {
    if ((await store.get(id))?.refreshToken !== revoked) return;
    const trial = memoryTokenStore();
    await trial.set(id, { refreshToken });
    await oauthCredential({ ...options, store: trial }).token({});
    await store.set(id, { ...(await trial.get(id)) });
  });
}

/** A credential whose store is filled from a refresh token at the first call. */
export function seededCredential(options: Options, refreshToken: string): OAuthCredential {
  const stored = oauthCredential(options);
  let seeding: Promise<void> | undefined;
  let replacing: Promise<void> | undefined;

  /** A store's own error may quote the token. */
  function fail(error: unknown): never {
    if (ToolError.isInstance(error)) throw error;
    const cause = new Error(safeText(String(error), [refreshToken]));
    throw new ToolError("the refresh token could not be saved in the token store.", { cause });
  }

  return {
    ...stored,
    // Another refresh token under the same id may be another account's.
    account: () => `${options.id} ${fingerprint(refreshToken)}`,
    async token(call, rejected) {
      await (seeding ??= seed(options, refreshToken).catch((error: unknown) => {
        seeding = undefined;
        fail(error);
      }));
      try {
        return await stored.token(call, rejected);
      } catch (error) {
        if (!ToolError.isInstance(error) || error.code !== "unauthorized") throw error;
        await (replacing ??= replaceRevoked(options, refreshToken, error)
          .catch(fail)
          .finally(() => {
            replacing = undefined;
          }));
        return stored.token(call, rejected);
      }
    },
  };
}
