import { brand, isBranded } from "./brand.js";

/**
 * `overlap`: another run is at work on the thread, or has moved it on. `wrong_user`: the thread is someone else's.
 * `record_failed`: the thread's log could not be read or written.
 */
export type ThreadErrorCode = "overlap" | "wrong_user" | "record_failed";

const MARK = Symbol.for("namepack.ThreadError");

/** Ends a run that may not go on with its thread. The application gets it, and no model reads it. */
export class ThreadError extends Error {
  override name = "ThreadError";
  readonly code: ThreadErrorCode;

  constructor(code: ThreadErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    brand(this, MARK);
  }

  /** Like `instanceof`, but also true for an error from another copy of this package. */
  static isInstance(error: unknown): error is ThreadError {
    return isBranded(error, MARK);
  }
}
