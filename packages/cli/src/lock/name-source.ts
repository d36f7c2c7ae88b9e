import { type Adoptable, type Lock, type Named, nameTools } from "@namepack/adapter-mcp/internal";
import { type Purpose, mayChoose } from "../sources/purpose.js";
import { note } from "../terminal/output.js";

/** What most hosts put before each name of the server `namepack`. It leaves a qualified name 49 characters. */
const HOST_PREFIX = "mcp__namepack__";

export interface NamingRules {
  readonly lock: Lock | undefined;
  readonly lockPath: string;
  readonly purpose: Purpose;
}

/** The library's rules for one source. */
export function rulesFor(key: string, { lock, lockPath, purpose }: NamingRules) {
  return { key, lock, lockPath, mayChoose: mayChoose(purpose), hostPrefix: HOST_PREFIX };
}

/** Reports the tools that cannot be published under any name. */
export function noteSkipped({ pack, skipped }: Named): void {
  for (const problem of skipped) {
    note(`left out: ${problem.replace(/add "([^"]+)" to `hosts`/i, `give --api-host ${pack.key}=$1`)}`);
  }
}

export async function nameSource(key: string, tools: Adoptable, rules: NamingRules): Promise<Named> {
  const named = await nameTools(tools, rulesFor(key, rules));
  noteSkipped(named);
  return named;
}

/** Why tools were left out for want of a name. */
export function namingProblems({ contested, unnamed }: Named): string[] {
  const fix = "Run `namepack lock` with the same sources, to choose names once.";
  return [...contested, ...unnamed.map((problem) => `${problem} ${fix}`)];
}
