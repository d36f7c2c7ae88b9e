import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { wildcard } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import { type Report, failureIssue } from "../errors/report.js";
import { isRecord } from "../schema/json-schema.js";
import type { Conversation } from "./conversation.js";
import { defaultRule } from "./default-rule.js";
import type { Judgement, Rule, RuleCall, Verdict } from "./rule.js";

const STRICTNESS: readonly unknown[] = ["allow", "ask", "deny"];

export function isVerdict(value: unknown): value is Verdict {
  return STRICTNESS.includes(value);
}

export function stricter(a: Verdict, b: Verdict): Verdict {
  return STRICTNESS.indexOf(b) > STRICTNESS.indexOf(a) ? b : a;
}

export interface PolicyRuling extends Judgement {
  /** The pattern of the rule that won, or `otherwise`. */
  readonly rule: string;
  /** It asks only because such calls always do, so a remembered approval can waive it. */
  readonly isRoutine: boolean;
}

interface RuleRun {
  readonly conversation?: Conversation;
  readonly isInterrupt?: (error: unknown) => boolean;
}

export interface CompiledPolicy {
  /** Rules that a stricter one always beats. */
  readonly issues: readonly DeclarationIssue[];
  /** Whether the tool is denied whatever the call, so that nobody need see it. */
  hides(tool: QualifiedTool): boolean;
  /** The rule that hides a tool. One that is withheld for a mistyped pattern has none. */
  hiddenBy(tool: QualifiedTool): Judgement & { readonly rule?: string };
  judge(call: RuleCall, run: RuleRun): Promise<PolicyRuling>;
}

/** With no rule, the default one applies. */
type Entry = { readonly pattern: string; readonly rule: Rule | undefined };
type Wide = Entry & { readonly matches: (name: string) => boolean };

/** A pattern covers another if it matches the other's very text, stars and all. */
function beatenRule({ pattern, rule }: Entry, wide: readonly Wide[]): DeclarationIssue[] {
  const strictest = isVerdict(rule) ? rule : "ask";
  const winner = wide.find(
    (other) =>
      isVerdict(other.rule) && stricter(strictest, other.rule) !== strictest && other.matches(pattern),
  );
  if (!winner) return [];
  const verdict = quote(winner.rule);
  const message = `policy: the rule for ${quote(pattern)} can never win, since ${quote(winner.pattern)} is ${verdict} and the strictest rule wins. Narrow ${quote(winner.pattern)}, or replace it with otherwise: ${verdict}.`;
  return [{ code: "unsupported", name: pattern, message }];
}

export function compilePolicy(
  policy: Readonly<Record<string, Rule>> | undefined,
  otherwise: Rule | undefined,
  report: Report,
): CompiledPolicy {
  const entries = Object.entries<Rule>(policy ?? {}).map(([pattern, rule]): Entry => ({ pattern, rule }));
  const exact = new Map(entries.map((entry) => [entry.pattern, entry]));
  const wide = entries
    .filter(({ pattern }) => pattern.includes("*"))
    .map((entry): Wide => ({ ...entry, matches: wildcard(entry.pattern) }));
  const canHide = otherwise === "deny" || entries.some(({ rule }) => rule === "deny");

  const rulesFor = ({ qualifiedName }: QualifiedTool): Entry[] => {
    const own = exact.get(qualifiedName);
    const found = [...(own ? [own] : []), ...wide.filter(({ matches }) => matches(qualifiedName))];
    return found.length > 0 ? found : [{ pattern: "otherwise", rule: otherwise }];
  };
  const denial = (tool: QualifiedTool) => rulesFor(tool).find(({ rule }) => rule === "deny");

  async function apply({ pattern, rule }: Entry, call: RuleCall, run: RuleRun): Promise<PolicyRuling> {
    try {
      const given: unknown =
        typeof rule === "function" ? await rule(call) : (rule ?? (await defaultRule(call, run.conversation)));
      const { verdict, reason } = isRecord(given) ? given : { verdict: given, reason: undefined };
      if (!isVerdict(verdict))
        throw new TypeError(`It gave ${quote(verdict)}, and not "allow", "ask" or "deny".`);
      const words = typeof reason === "string" ? reason.trim().replace(/\.$/, "") : "";
      return {
        verdict,
        rule: pattern,
        ...(words && { reason: words }),
        isRoutine: given === "ask" && typeof rule !== "function",
      };
    } catch (error) {
      if (run.isInterrupt?.(error)) throw error;
      report(
        failureIssue(
          "rule_failed",
          pattern,
          `policy: the rule for ${quote(pattern)} failed, so the call was denied`,
          error,
        ),
      );
      return { verdict: "deny", rule: pattern, isRoutine: false };
    }
  }

  return {
    issues: entries.flatMap((entry) => beatenRule(entry, wide)),
    // No rule judges a tool that only signs in.
    hides: (tool) => canHide && !tool.origin?.signIn && denial(tool) !== undefined,
    hiddenBy: (tool) => ({
      verdict: "deny",
      rule: denial(tool)?.pattern,
      reason: denial(tool) ? "The tool is hidden" : "The tool is withheld",
    }),
    async judge(call, run) {
      const rulings = await Promise.all(rulesFor(call.tool).map((entry) => apply(entry, call, run)));
      const verdict = rulings.map((ruling) => ruling.verdict).reduce(stricter);
      const winners = rulings.filter((ruling) => ruling.verdict === verdict);
      const reason = [...new Set(winners.flatMap((ruling) => ruling.reason ?? []))].join(". ");
      const { rule } = winners.find((ruling) => !ruling.isRoutine) ?? (winners[0] as PolicyRuling);
      return {
        verdict,
        rule,
        ...(reason && { reason }),
        isRoutine: winners.every((ruling) => ruling.isRoutine),
      };
    },
  };
}
