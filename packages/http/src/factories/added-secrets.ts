import { requestCredentials } from "../request/find-credentials.js";
import type { WireRequest } from "../request/options.js";

function holds(input: unknown, text: string): boolean {
  if (typeof input !== "object" || input === null) return String(input).includes(text);
  return Object.values(input).some((value) => holds(value, text));
}

/** The credentials that an endpoint's own code has put in a request. What a model gave is no secret from it. */
export function addedSecrets(request: WireRequest, input: unknown): string[] {
  return requestCredentials(request).filter((value) => !holds(input, value));
}
