import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { wildcard } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import { isPause } from "../tools/host.js";
import { type Report, failureIssue } from "../errors/report.js";
import type { JudgedCall, Rule, ToolboxOptions, Verdict } from "../toolbox/options.js";

const STRICTNESS: readonly unknown[] = ["allow", "ask", "deny"];

export function isVerdict(value: unknown): value is Verdict {
  return STRICTNESS.includes(value);
}

export function stricter(a: Verdict, b: Verdict): Verdict {
  return STRICTNESS.indexOf(b) > STRICTNESS.indexOf(a) ? b : a;
}

export interface CompiledPolicy {
  /** Rules that a stricter one always beats. */
  readonly issues: readonly DeclarationIssue[];
  /** Whether the tool is denied whatever the call, so that nobody need see it. */
  hides(tool: QualifiedTool): boolean;
  judge(call: JudgedCall): Promise<Verdict>;
}

type Entry = { readonly pattern: string; readonly rule: Rule };
type Wide = Entry & { readonly matches: (name: string) => boolean };

/** A pattern covers another if it matches the other's very text, stars and all. */
function beatenRule({ pattern, rule }: Entry, wide: readonly Wide[]): DeclarationIssue[] {
  const strictest = typeof rule === "function" ? "ask" : rule;
  const winner = wide.find(
    (other) =>
      isVerdict(other.rule) && stricter(strictest, other.rule) !== strictest && other.matches(pattern),
  );
  if (!winner) return [];
  const verdict = quote(winner.rule);
  const message = `policy: the rule for ${quote(pattern)} can never win, since ${quote(winner.pattern)} is ${verdict} and the strictest rule wins. Narrow ${quote(winner.pattern)}, or replace it with otherwise: ${verdict}.`;
  return [{ code: "unsupported", name: pattern, message }];
}

export function compilePolicy({ policy, otherwise }: ToolboxOptions, report: Report): CompiledPolicy {
  const entries = Object.entries<Rule>(policy ?? {}).map(([pattern, rule]): Entry => ({ pattern, rule }));
  const exact = new Map(entries.map((entry) => [entry.pattern, entry]));
  const wide = entries
    .filter(({ pattern }) => pattern.includes("*"))
    .map((entry): Wide => ({ ...entry, matches: wildcard(entry.pattern) }));
  const canHide = otherwise === "deny" || entries.some(({ rule }) => rule === "deny");

  const rulesFor = ({ qualifiedName, readOnly, origin }: QualifiedTool): Entry[] => {
    if (origin?.signIn) return [];
    const own = exact.get(qualifiedName);
    const found = [...(own ? [own] : []), ...wide.filter(({ matches }) => matches(qualifiedName))];
    const fallback = otherwise ?? (policy === undefined || readOnly ? "allow" : "ask");
    return found.length > 0 ? found : [{ pattern: "otherwise", rule: fallback }];
  };

  const verdictOf = async ({ pattern, rule }: Entry, call: JudgedCall): Promise<Verdict> => {
    try {
      const verdict: unknown = typeof rule === "function" ? await rule(call) : rule;
      if (isVerdict(verdict)) return verdict;
      throw new TypeError(`It gave ${quote(verdict)}, and not "allow", "ask" or "deny".`);
    } catch (error) {
      if (isPause(error)) throw error;
      report(
        failureIssue(
          "rule_failed",
          pattern,
          `policy: the rule for ${quote(pattern)} failed, so the call was denied`,
          error,
        ),
      );
      return "deny";
    }
  };

  return {
    issues: entries.flatMap((entry) => beatenRule(entry, wide)),
    hides: (tool) => canHide && rulesFor(tool).some(({ rule }) => rule === "deny"),
    async judge(call) {
      const verdicts = await Promise.all(rulesFor(call.tool).map((entry) => verdictOf(entry, call)));
      return verdicts.reduce(stricter, "allow");
    },
  };
}
