import type { Tool } from "@namepack/core";
import type { ScopeChoices } from "../request/options.js";

/** Scopes that reach many APIs at once. */
const BROAD = /\/(?:drive|cloud-platform)\b|mail\.google\.com/;

/**
 * Any one of a method's scopes will do. The one to ask for is read-only if the method is, is the API's own if it has
 * one, and is then the shortest: a longer name, such as `drive.file`, covers only a part of the user's data.
 */
export function anyScope({ scopes, readOnly }: Pick<Tool, "scopes" | "readOnly">): ScopeChoices {
  const writesNeedlessly = (scope: string) => Number(readOnly && !/read[-_.]?only$/.test(scope));
  const isBroad = (scope: string) => Number(BROAD.test(scope));
  const ranked = scopes.toSorted(
    (a, b) => writesNeedlessly(a) - writesNeedlessly(b) || isBroad(a) - isBroad(b) || a.length - b.length,
  );
  return ranked.length > 0 ? ranked.map((scope) => [scope]) : [[]];
}
