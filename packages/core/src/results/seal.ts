import { bytesToHex, concatBytes, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import { digest } from "../tools/digest.js";

const IV_BYTES = 12;
/** A reference's 32 digits are these, of its content's hash, and then a check of them. */
const HASH_DIGITS = 26;

const referenceFrom = (hash: string): string => `ref_${hash}${digest("sealed", hash).slice(HASH_DIGITS)}`;

/** Web Crypto works off the event loop, so that one user's large file holds up no other. */
async function referenceOf(plain: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", plain));
  return referenceFrom(bytesToHex(hash).slice(0, HASH_DIGITS));
}

function keyOf(user: string | undefined, reference: string) {
  const bytes = hexToBytes(digest("key", user, reference));
  return crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
}

/** Whether `seal` made this reference. If so, an entry in the older, plain format must not stand in for it. */
export function isSealed(reference: string): boolean {
  return reference === referenceFrom(reference.slice(4, 4 + HASH_DIGITS));
}

/**
 * Encrypts bytes under their user and their reference. The reference is their hash, so that not even someone who has
 * it can put other content behind it. `plain` must hold a random salt, which makes the reference a secret.
 */
export async function seal(
  user: string | undefined,
  plain: Uint8Array,
): Promise<{ reference: string; sealed: Uint8Array }> {
  const reference = await referenceOf(plain);
  const iv = randomBytes(IV_BYTES);
  const encrypted = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await keyOf(user, reference), plain);
  return { reference, sealed: concatBytes(iv, new Uint8Array(encrypted)) };
}

/** The bytes that were sealed under this reference, or nothing if `sealed` is anything else. */
export async function unseal(
  user: string | undefined,
  reference: string,
  sealed: Uint8Array,
): Promise<Uint8Array | undefined> {
  const algorithm = { name: "AES-GCM", iv: sealed.subarray(0, IV_BYTES) };
  const plain = await crypto.subtle
    .decrypt(algorithm, await keyOf(user, reference), sealed.subarray(IV_BYTES))
    .then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
  return plain && (await referenceOf(plain)) === reference ? plain : undefined;
}
