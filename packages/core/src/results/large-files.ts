import { fromBase64 } from "./base64.js";

/** Each slice is under a millisecond of work. */
const SLICE = { bytes: 2 ** 20, base64: 2 ** 17 };

const letOthersRun = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A file's bytes, read in slices so that other users' calls run in between. */
export async function readInSlices(file: Blob): Promise<Uint8Array> {
  const bytes = new Uint8Array(file.size);
  for (let at = 0; at < file.size; at += SLICE.bytes) {
    if (at > 0) await letOthersRun();
    bytes.set(new Uint8Array(await file.slice(at, at + SLICE.bytes).arrayBuffer()), at);
  }
  return bytes;
}

/** The same for base64, which may have line breaks. */
export async function decodeInSlices(text: string): Promise<Uint8Array> {
  const bytes = new Uint8Array(Math.ceil((text.length * 3) / 4));
  let size = 0;
  let left = "";
  for (let at = 0; at < text.length; at += SLICE.base64) {
    if (at > 0) await letOthersRun();
    const digits = left + text.slice(at, at + SLICE.base64).replace(/\s+/g, "");
    const whole = at + SLICE.base64 < text.length ? digits.length - (digits.length % 4) : digits.length;
    const slice = fromBase64(digits.slice(0, whole));
    bytes.set(slice, size);
    size += slice.length;
    left = digits.slice(whole);
  }
  return bytes.subarray(0, size);
}

export type InTurn = <T>(user: string | undefined, size: number, work: () => Promise<T>) => Promise<T>;

/** Runs the work on each user's large files one at a time, so that many at once take no more of the process than one. */
export function createTurns(): InTurn {
  const last = new Map<string | undefined, Promise<unknown>>();
  return (user, size, work) => {
    if (size <= SLICE.bytes) return work();
    const result = (last.get(user) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = result
      .catch(() => {})
      .then(() => last.get(user) === ended && last.delete(user));
    last.set(user, ended);
    return result;
  };
}
