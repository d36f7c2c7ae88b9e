import { type ToolSource, createSurface } from "@namepack/core";

const PREFIX = "https://www.googleapis.com/auth/";

/** Scopes in full, from their last parts. */
export function scopes(...names: string[]): string[] {
  return names.map((name) => PREFIX + name);
}

/** What a Google sign-in must grant for these tools, sorted. Other providers' scopes are left out. */
export function googleScopes(source: ToolSource): string[] {
  const needed = createSurface(source).tools.flatMap((tool) =>
    tool.scopes.filter((scope) => tool.provider === "google" || scope.startsWith(PREFIX)),
  );
  return [...new Set(needed)].sort();
}
