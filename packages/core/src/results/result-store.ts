import { quote } from "../errors/quote.js";
import { ToolError } from "../errors/tool-error.js";
import { type Kept, type Storage, isReference } from "./kept.js";

export { isReference, newReference } from "./kept.js";

type Label = Pick<Kept, "name" | "type">;

/** The long results and files of one user, by reference. */
export interface ResultStore {
  keepText(text: string): Promise<string>;
  /** It takes `bytes` over: they must not change afterwards. */
  keepFile(label: Label, bytes: Uint8Array): Promise<string>;
  /** A long result, or a file that is UTF-8 text. */
  text(reference: string): Promise<string>;
  file(reference: string): Promise<File>;
  /** Does nothing for a reference that is unknown. */
  delete(reference: string): Promise<void>;
}

/** The same for another user's reference as for an unknown one, so that it tells nothing. */
function unknownReference(reference: string): ToolError {
  const message = isReference(reference)
    ? `${reference} is unknown, or has expired. Look the data up with a tool that only reads. Never repeat a write to get its result.`
    : `${quote(reference)} is not a reference. Pass one from a result exactly, starting with ref_.`;
  return new ToolError(message, { code: "invalid_input" });
}

export function resultStore(storage: Storage, user: string | undefined, ttlMs: number): ResultStore {
  const keep = ({ name, type }: Label, content: Kept["content"]): Promise<string> => {
    const expiresAt = Math.min(Math.ceil(Date.now() + ttlMs), Number.MAX_SAFE_INTEGER);
    return storage.put(user, { name, type, expiresAt, content });
  };

  const load = async (reference: string): Promise<Kept> => {
    if (!isReference(reference)) throw unknownReference(reference);
    const kept = await storage.get(user, reference).catch((cause: unknown) => {
      throw new ToolError(`${reference} could not be read from the store. Try again later.`, { cause });
    });
    if (kept && kept.expiresAt > Date.now()) return kept;
    // An expired entry is refused whether or not it could be deleted.
    if (kept) await storage.delete(user, reference).catch(() => {});
    throw unknownReference(reference);
  };

  return {
    keepText: (text) => keep({ name: "result.txt", type: "text/plain" }, text),
    keepFile: keep,
    async text(reference) {
      const { type, content } = await load(reference);
      try {
        return typeof content === "string"
          ? content
          : new TextDecoder("utf-8", { fatal: true }).decode(content);
      } catch (cause) {
        const message = `${reference} is a file of type ${type}, and not text. Pass the reference to a tool that takes a file.`;
        throw new ToolError(message, { code: "invalid_input", cause });
      }
    },
    async file(reference) {
      const { name, type, content } = await load(reference);
      return new File([content], name, { type });
    },
    delete: (reference) => storage.delete(user, reference),
  };
}
