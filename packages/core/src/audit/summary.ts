import { clip } from "../errors/quote.js";
import type { AuditRow, Finding } from "./examine.js";

const WORST_FIRST: readonly AuditRow["verdict"][] = ["refused", "collides", "cut", "respelled", "ok"];
const MOST_SHOWN = 48;

/** As much of an audit as a person can take in. */
export interface Summary {
  readonly heading: string;
  /** The worst findings, by name. */
  readonly groups: ReadonlyMap<string, readonly Finding[]>;
  /** What was left out; empty if nothing was. */
  readonly footing: string;
}

/** Text from outside, of bounded length, with control and direction characters written as escapes. */
export function visible(text: string, length: number): string {
  const escaped = clip(text, length).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
  return clip(escaped, length);
}

function tally(findings: readonly Finding[]): string {
  return WORST_FIRST.flatMap((verdict) => {
    const count = findings.filter(({ row }) => row.verdict === verdict).length;
    return count > 0 ? [`${count.toLocaleString("en")} ${verdict}`] : [];
  }).join(", ");
}

export function summarise(findings: readonly Finding[], server: string): Summary {
  const ranked = WORST_FIRST.flatMap((verdict) => findings.filter(({ row }) => row.verdict === verdict));
  const shown = new Set(ranked.slice(0, MOST_SHOWN));
  const groups = new Map([...shown].map(({ row }): [string, Finding[]] => [row.name, []]));
  for (const finding of findings) if (shown.has(finding)) groups.get(finding.row.name)?.push(finding);
  const rest = tally(ranked.slice(MOST_SHOWN));
  return {
    heading: `${server ? `Server ${visible(server, 48)}` : "Audit"}: ${tally(findings) || "no names"}`,
    groups,
    footing: rest && `Not shown: ${rest}. All are in rows.`,
  };
}

export function auditText(findings: readonly Finding[], server: string): string {
  const { heading, groups, footing } = summarise(findings, server);
  const lines = [...groups].flatMap(([name, group]) => [
    visible(name, 140),
    ...group.map(({ row: { target, verdict, seen, detail } }) => {
      return `  ${target.padEnd(12)}${verdict.padEnd(10)}${visible(seen ?? detail, 140)}`;
    }),
  ]);
  return [heading, ...lines, footing].join("\n").trimEnd();
}
