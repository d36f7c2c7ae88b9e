import { ToolError } from "@namepack/core";
import { isRecord } from "@namepack/core/internal";
import type { HttpReply } from "@namepack/http";
import { snake } from "./spelling.js";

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

function textOf(value: unknown): string {
  try {
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch {
    return "(nested too deeply to show)";
  }
}

function describe(error: unknown): string {
  const field = at(error, "field");
  const text = textOf(at(error, "message") ?? error);
  return Array.isArray(field) && field.length > 0 ? `${field.map(textOf).join(".")}: ${text}` : text;
}

/** Shopify repeats an error for each item. A cut is between words, so that it leaves no half of a token. */
function summary(errors: unknown[]): string {
  const text = [...new Set(errors.map(describe))].join("; ");
  return text.length > MAX_MESSAGE_LENGTH ? text.slice(0, MAX_MESSAGE_LENGTH).replace(/\S*$/, "…") : text;
}

/** A scope is missing, or the app is not approved for protected customer data, which may come with no code. */
function isDenial(error: unknown): boolean {
  return hasCode([error], "ACCESS_DENIED") || /\bapp is not approved to\b/i.test(describe(error));
}

/** Shopify adds this after a long run of errors, such as a denial for each order in a page. */
function isTruncation(error: unknown): boolean {
  return /^Too many execution errors/i.test(describe(error));
}

/** Where an error lies within the root field's value, as the result spells it. */
function fieldOf(error: unknown): string {
  return listed(at(error, "path"))
    .slice(1)
    .filter((step): step is string => typeof step === "string" && step !== "nodes" && step !== "page")
    .map(snake)
    .join(".");
}

function rootOf(reply: unknown): unknown {
  const data = at(reply, "data");
  return isRecord(data) ? Object.values(data)[0] : undefined;
}

function userErrorsIn(root: unknown): unknown[] {
  return [...listed(at(root, "userErrors")), ...listed(at(root, "orderCancelUserErrors"))];
}

/** An earlier request under the same key has not finished. A refund's user error has no code to say so. */
export function isInProgress({ data: reply }: HttpReply): boolean {
  const errors = [...listed(at(reply, "errors")), ...userErrorsIn(rootOf(reply))];
  return errors.some((error) =>
    /IDEMPOTENCY_CONCURRENT_REQUEST|request is currently in progress/i.test(
      `${textOf(at(error, "code") ?? at(error, "extensions", "code"))} ${describe(error)}`,
    ),
  );
}

export interface Answer {
  /** The value of the one field that a document asks for. */
  readonly value: unknown;
  /** What Shopify left out of it, since the app may not read it. */
  readonly withheld?: { readonly fields: string[]; readonly reason: string };
}

/** Throws for the failures that arrive under a 200. */
export function readAnswer(reply: unknown, isMutation: boolean): Answer {
  const value = rootOf(reply);
  const errors = listed(at(reply, "errors"));
  const userErrors = userErrorsIn(value);
  const denials = errors.filter(isDenial);
  if (userErrors.length > 0) throw new ToolError(summary([...userErrors, ...errors]));
  if (errors.length === 0) {
    if (isRecord(at(reply, "data"))) return { value };
    throw new ToolError("the reply is not a GraphQL result.", { effect: isMutation ? "unknown" : "none" });
  }
  if (
    isRecord(value) &&
    denials.length > 0 &&
    errors.every((error) => isDenial(error) || isTruncation(error))
  ) {
    const fields = [...new Set(denials.map(fieldOf))].filter(Boolean);
    return { value, withheld: { fields, reason: summary(denials) } };
  }
  // An error in reading the result back comes after the change itself.
  const unsure =
    isMutation && (value != null || errors.some(fieldOf) || hasCode(errors, "INTERNAL_SERVER_ERROR"));
  if (unsure) throw new ToolError(summary(errors), { effect: "unknown" });
  throw new ToolError(summary(errors), { code: denials.length > 0 ? "unauthorized" : "failed" });
}
