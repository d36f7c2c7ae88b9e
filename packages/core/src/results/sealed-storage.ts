import { concatBytes } from "@noble/hashes/utils.js";
import { type Report, failureIssue } from "../errors/report.js";
import { within } from "../search/deadline.js";
import { digest, randomKey } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";
import { createExpiry, entryKey } from "./expiry.js";
import type { Kept, Storage } from "./kept.js";
import { isSealed, seal, unseal } from "./seal.js";

/** The first line of an entry. Text follows it as a JSON string, which keeps every character exactly. */
interface Header extends Omit<Kept, "content"> {
  readonly version: 1 | 2;
  readonly kind: "text" | "file";
  readonly salt?: string;
}

/** How long a store that hangs is waited for. A read's size is not known beforehand. */
const WAIT = { writeMs: 3_000, bytesPerMs: 2_000, readMs: 10_000 };
const NEWLINE = 10;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function encode({ content, ...label }: Kept): Uint8Array {
  const isText = typeof content === "string";
  const header: Header = { version: 2, kind: isText ? "text" : "file", ...label, salt: randomKey() };
  const body = isText ? encoder.encode(JSON.stringify(content)) : content;
  return concatBytes(encoder.encode(`${JSON.stringify(header)}\n`), body);
}

function decode(bytes: Uint8Array): Kept {
  const end = bytes.indexOf(NEWLINE);
  const { kind, name, type, expiresAt }: Header = JSON.parse(decoder.decode(bytes.subarray(0, end)));
  const body = bytes.subarray(end + 1);
  return { name, type, expiresAt, content: kind === "text" ? JSON.parse(decoder.decode(body)) : body };
}

/** Keeps results in a byte store that others may read and write, such as that of LangGraph's Agent Server. */
export function sealedStorage(store: ByteStore, ttlMs: number, report: Report): Storage {
  const expiry = createExpiry(store, ttlMs);
  const plainKey = (user: string | undefined, reference: string) =>
    `namepack/1/ref/${digest(user, reference)}`;

  const get: Storage["get"] = async (user, reference) => {
    const key = isSealed(reference) ? entryKey(digest(user, reference)) : plainKey(user, reference);
    const [stored] = await within(WAIT.readMs, store.mget([key]));
    const bytes = stored && isSealed(reference) ? await unseal(user, reference, stored) : stored;
    return bytes ? decode(bytes) : undefined;
  };

  return {
    get,
    async put(user, kept) {
      const { reference, sealed } = await seal(user, encode(kept));
      const waitMs = WAIT.writeMs + Math.floor(sealed.length / WAIT.bytesPerMs);
      await within(waitMs, expiry.set(digest(user, reference), sealed, kept.expiresAt));
      expiry
        .sweep()
        .catch((error: unknown) =>
          report(failureIssue("store_failed", "store", "Expired results could not be deleted", error)),
        );
      return reference;
    },
    async delete(user, reference) {
      if (!isSealed(reference)) return within(WAIT.writeMs, store.mdelete?.([plainKey(user, reference)]));
      const kept = await get(user, reference);
      if (kept) await within(WAIT.writeMs, expiry.delete(digest(user, reference), kept.expiresAt));
    },
  };
}
