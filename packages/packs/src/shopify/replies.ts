import { ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { HttpReply } from "@namepack/http";

const MAX_MESSAGE_LENGTH = 1000;

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, name) => (isRecord(parent) ? parent[name] : undefined), value);
}

/** `errors` is a list, or from the gateway a bare string. */
function listed(errors: unknown): unknown[] {
  return errors == null ? [] : [errors].flat();
}

function hasCode(errors: unknown[], code: string): boolean {
  return errors.some((error) => at(error, "extensions", "code") === code);
}

/** For a throttled request, which was not run: the time until the bucket holds what it costs. */
export function throttleWait({ data: reply }: HttpReply): number | true | undefined {
  if (!hasCode(listed(at(reply, "errors")), "THROTTLED")) return undefined;
  const cost = (...path: string[]) => Number(at(reply, "extensions", "cost", ...path));
  const lacking = cost("requestedQueryCost") - cost("throttleStatus", "currentlyAvailable");
  const waitMs = Math.ceil((lacking / cost("throttleStatus", "restoreRate")) * 1000);
  return waitMs > 0 && Number.isFinite(waitMs) ? waitMs : true;
}

function describe(error: unknown): string {
  const message = at(error, "message") ?? error;
  const field = at(error, "field");
  const text = typeof message === "string" ? message : JSON.stringify(message);
  return Array.isArray(field) && field.length > 0 ? `${field.join(".")}: ${text}` : text;
}

/** Shopify repeats an error for each item. A cut is between words, so that it leaves no half of a token. */
function summary(errors: unknown[]): string {
  const text = [...new Set(errors.map(describe))].join("; ");
  return text.length > MAX_MESSAGE_LENGTH ? text.slice(0, MAX_MESSAGE_LENGTH).replace(/\S*$/, "…") : text;
}

/** The value of the one field that a document asks for. Throws for the failures that arrive under a 200. */
export function rootValue(reply: unknown, isMutation: boolean): unknown {
  const data = at(reply, "data");
  const root = isRecord(data) ? Object.values(data)[0] : undefined;
  const errors = listed(at(reply, "errors"));
  const userErrors = [...listed(at(root, "userErrors")), ...listed(at(root, "orderCancelUserErrors"))];
  if (errors.length === 0 && userErrors.length === 0) {
    if (isRecord(data)) return root;
    throw new ToolError("the reply is not a GraphQL result.");
  }
  // An error in reading the result back comes after the change itself.
  const unsure =
    isMutation && userErrors.length === 0 && (root != null || hasCode(errors, "INTERNAL_SERVER_ERROR"));
  const message =
    summary([...errors, ...userErrors]) + (unsure ? " The change may still have been made." : "");
  throw new ToolError(message, { code: hasCode(errors, "ACCESS_DENIED") ? "unauthorized" : "failed" });
}
