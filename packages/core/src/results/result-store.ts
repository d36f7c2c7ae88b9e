import { concatBytes } from "@noble/hashes/utils.js";
import { quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { digest, randomKey } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";

interface Label {
  readonly name: string;
  readonly type: string;
}

/** The first line of a stored entry. Text follows it as a JSON string, which keeps every character exactly. */
interface Header extends Label {
  readonly version: 1;
  readonly kind: "text" | "file";
  readonly expiresAt: number;
}

/** The long results and files of one user, by reference. */
export interface ResultStore {
  keepText(text: string): Promise<string>;
  keepFile(label: Label, bytes: Uint8Array): Promise<string>;
  /** A long result, or a file that is UTF-8 text. */
  text(reference: string): Promise<string>;
  file(reference: string): Promise<File>;
}

/** How many entries one process remembers to delete once they expire. */
const MAX_AWAITING_EXPIRY = 10_000;
const NEWLINE = 10;
const encoder = new TextEncoder();

export const newReference = (): string => `ref_${randomKey()}`;

export function isReference(text: unknown): text is string {
  return typeof text === "string" && /^ref_[0-9a-f]{32}$/.test(text);
}

/** The same for another user's reference as for an unknown one, so that it tells nothing. */
function unknownReference(reference: string): ToolError {
  const message = isReference(reference)
    ? `${reference} is unknown, or has expired. Call the tool that gave it again.`
    : `${quote(reference)} is not a reference. Pass one from a result exactly, starting with ref_.`;
  return new ToolError(message, { code: "invalid_input" });
}

async function discard(store: ByteStore, keys: string[]): Promise<void> {
  try {
    await store.mdelete?.(keys);
  } catch {
    // An expired entry is refused whether or not it could be deleted.
  }
}

/** Gives each user's results in a store. An entry's key derives from its user, so no other user can name it. */
export function createResultStores(
  ttlMs: number,
): (store: ByteStore, user: string | undefined) => ResultStore {
  const expiries = new Map<string, number>();

  const sweep = (store: ByteStore): void => {
    const expired: string[] = [];
    for (const [key, expiresAt] of expiries) {
      const isOver = expiresAt <= Date.now();
      if (!isOver && expiries.size <= MAX_AWAITING_EXPIRY) break;
      expiries.delete(key);
      if (isOver) expired.push(key);
    }
    if (expired.length > 0) void discard(store, expired);
  };

  return (store, user) => {
    const keyOf = (reference: string) => `namepack/1/ref/${digest(user, reference)}`;

    const keep = async (kind: Header["kind"], label: Label, body: Uint8Array): Promise<string> => {
      const reference = newReference();
      const expiresAt = Math.min(Date.now() + ttlMs, Number.MAX_SAFE_INTEGER);
      const header: Header = { version: 1, kind, ...label, expiresAt };
      await store.mset([
        [keyOf(reference), concatBytes(encoder.encode(`${JSON.stringify(header)}\n`), body)],
      ]);
      expiries.set(keyOf(reference), expiresAt);
      sweep(store);
      return reference;
    };

    const load = async (reference: string): Promise<{ header: Header; content: string | Uint8Array }> => {
      if (!isReference(reference)) throw unknownReference(reference);
      let bytes: Uint8Array | undefined;
      try {
        [bytes] = await store.mget([keyOf(reference)]);
      } catch (cause) {
        throw new ToolError(`${reference} could not be read from the store. Try again later.`, { cause });
      }
      if (!bytes) throw unknownReference(reference);
      const end = bytes.indexOf(NEWLINE);
      const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
      if (header.expiresAt <= Date.now()) {
        await discard(store, [keyOf(reference)]);
        throw unknownReference(reference);
      }
      const body = bytes.subarray(end + 1);
      return { header, content: header.kind === "text" ? JSON.parse(new TextDecoder().decode(body)) : body };
    };

    return {
      keepText: (text) =>
        keep("text", { name: "result.txt", type: "text/plain" }, encoder.encode(JSON.stringify(text))),
      keepFile: (label, bytes) => keep("file", label, bytes),
      async text(reference) {
        const { header, content } = await load(reference);
        try {
          return typeof content === "string"
            ? content
            : new TextDecoder("utf-8", { fatal: true }).decode(content);
        } catch (cause) {
          const message = `${reference} is a file of type ${header.type}, and not text. Pass the reference to a tool that takes a file.`;
          throw new ToolError(message, { code: "invalid_input", cause });
        }
      },
      async file(reference) {
        const { header, content } = await load(reference);
        return new File([content], header.name, { type: header.type });
      },
    };
  };
}
