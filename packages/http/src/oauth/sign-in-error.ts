/** A sign-in that failed or was refused. Its message holds no token, code or URL. */
export class SignInError extends Error {
  override readonly name = "SignInError";
  /** `invalid_state`: the callback is not for a sign-in that this user has under way. `refused`: the user declined. */
  readonly code: "invalid_state" | "refused" | "failed";
  /** The thread whose run waits for this sign-in, if the callback was its own. */
  readonly thread: string | undefined;

  constructor(code: SignInError["code"], message: string, thread?: string) {
    super(message);
    this.code = code;
    this.thread = thread;
  }
}
