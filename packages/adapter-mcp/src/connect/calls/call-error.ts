import { InsufficientScopeError } from "@modelcontextprotocol/client";
import { ToolError } from "@namepack/core";
import { adoptError } from "../../upstream-answer.js";
import { ServerFailure, neverConnected, statusOf } from "../session/failures.js";
import { CLOSED } from "../upstream/sessions.js";
import type { Upstream } from "../upstream/upstream.js";

export const SIGN_IN = "sign_in";

/** The server that a call was for. */
interface Target {
  readonly upstream: Upstream;
  readonly key: string;
  readonly loginCommand?: string | undefined;
}

const NOT_SENT = "the connection to the MCP server could not be made, so the call was not sent.";

/**
 * What a request threw, as something that a model may read. It has no `cause`, since the SDK's errors quote URLs
 * and responses, and traces print causes. Why a server is down goes to `onEvent`, since that may name paths.
 */
export function callError(error: unknown, { key, upstream, loginCommand }: Target): ToolError {
  const { hide, lacksScope } = upstream;
  if (ToolError.isInstance(error)) return error;
  const status = statusOf(error);
  if (error instanceof ServerFailure && error.needsSignIn) {
    const fix = loginCommand ? `Ask them to run ${loginCommand}` : `Call ${key}__${SIGN_IN} first`;
    return new ToolError(`the user is not signed in, so the call did not run. ${fix}.`, {
      code: "unauthorized",
      status,
    });
  }
  if (error instanceof InsufficientScopeError) {
    const fix = lacksScope() && !loginCommand ? ` Call ${key}__${SIGN_IN} to ask for it.` : "";
    return new ToolError(`the call needs access that was not granted, so it did not run.${fix}`, {
      code: "unauthorized",
      status,
    });
  }
  if (error instanceof ServerFailure && error.reason === CLOSED) return new ToolError(NOT_SENT);
  if ((error instanceof ServerFailure && status !== 401 && status !== 403) || neverConnected(error)) {
    return new ToolError(`${NOT_SENT} Try again later.`, { status });
  }
  const { message, code, effect } = adoptError(status === undefined ? error : { status }, hide);
  return new ToolError(message, { code, effect, status });
}
