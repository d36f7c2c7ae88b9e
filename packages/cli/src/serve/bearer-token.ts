import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { CommandError } from "../command-error.js";
import { note } from "../terminal/output.js";

const TOKEN_VARIABLE = "NAMEPACK_HTTP_TOKEN";

/**
 * The token that hosts must send: the environment's, or else a new one, which is printed. An empty one, as a failed
 * look-up in a shell gives, is refused.
 */
export function requiredToken(needsToken: boolean): string | undefined {
  const given = process.env[TOKEN_VARIABLE]?.trim();
  if (given !== undefined && !needsToken)
    throw new CommandError(`--no-token cannot be used while ${TOKEN_VARIABLE} is set.`);
  if (given !== undefined) {
    if (/^[!-~]+$/.test(given)) return given;
    throw new CommandError(`${TOKEN_VARIABLE} must be printable ASCII with no spaces, and not empty.`);
  }
  if (!needsToken) {
    note("warning: every program on this machine can call these tools.");
    return undefined;
  }
  const token = randomBytes(24).toString("hex");
  note(`Hosts must send this header. To keep one token across restarts, set ${TOKEN_VARIABLE}.`);
  note(`Authorization: Bearer ${token}`);
  return token;
}

/** Digests have one length, so that the time of a comparison tells nothing. */
const digestOf = (text: string) => createHash("sha256").update(text).digest();

/** A check that answers 401 itself. */
export function bearerValidation(token: string) {
  const expected = digestOf(token);
  return (request: IncomingMessage, response: ServerResponse): boolean => {
    const [, given = ""] = /^bearer +(.+)$/i.exec(request.headers.authorization ?? "") ?? [];
    if (timingSafeEqual(digestOf(given), expected)) return true;
    response
      .writeHead(401, { "www-authenticate": "Bearer", "content-type": "text/plain" })
      .end(
        `Send the token that the server printed, or its ${TOKEN_VARIABLE}, in the header Authorization: Bearer <token>\n`,
      );
    return false;
  };
}
