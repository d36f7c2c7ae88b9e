import { listOf, quote } from "../errors/quote.js";
import { splitName } from "../names/grammar.js";
import { nearMisses } from "../names/near-misses.js";
import type { PackTools } from "../surface/pack-tools.js";
import { unknownTool } from "../surface/unknown-tool.js";
import { SUMMARY_LENGTH } from "./modes.js";
import { oneLine, packList } from "./pack-list.js";
import { requirementsOf } from "./priors.js";
import type { Job } from "./query.js";

const MAX_HINTS = 3;
const PACKS_LENGTH = 200;

/** Says which of these packs are out of reach, so that the model does not conclude that a job has no tool. */
export function unavailableLines(packs: readonly PackTools[]): string[] {
  const byReason = new Map<string, string[]>();
  for (const { key, unavailable } of packs)
    if (unavailable) byReason.set(unavailable, [...(byReason.get(unavailable) ?? []), key]);
  return Array.from(byReason, ([reason, keys]) => {
    const subject = keys.length > 1 ? `Packs ${listOf(keys, "and")} are` : `Pack ${keys[0]} is`;
    return `${subject} unavailable just now: ${oneLine(reason, SUMMARY_LENGTH)}`;
  });
}

/** The keys that `wanted` may stand for, each after `lead`, or else some of all the keys. */
export function packHint(packs: readonly PackTools[], wanted: string, lead: string): string {
  const likely = nearMisses(
    wanted,
    packs.map(({ key }) => key),
  ).map((key) => lead + key);
  return likely.length > 0
    ? `Did you mean ${listOf(likely, "or")}?`
    : `Packs: ${packList(packs, PACKS_LENGTH)}.`;
}

/** Why `select:` did not load these names. */
export function selectHints(packs: readonly PackTools[], missed: readonly string[]): string[] {
  const down = packs.filter(
    (pack) => pack.unavailable && missed.some((name) => splitName(name)?.pack === pack.key),
  );
  const wrong = missed.filter((name) => !down.some(({ key }) => splitName(name)?.pack === key));
  const names = () => packs.flatMap(({ tools }) => tools.map((tool) => tool.qualifiedName));
  const lines = wrong.slice(0, MAX_HINTS).map((name) => `Not loaded: ${unknownTool(name, names()).message}`);
  if (wrong.length > MAX_HINTS) lines.push(`${wrong.length - MAX_HINTS} more names are unknown too.`);
  return [...lines, ...unavailableLines(down)];
}

/** What kept some jobs from finding all that they asked for, and how to ask again. */
export function jobHints(packs: readonly PackTools[], jobs: readonly Job[], foundAny: boolean): string[] {
  const asked = jobs.map((job) => requirementsOf(packs, job));
  const lines = unavailableLines(
    packs.filter(({ key }) => asked.some(({ keys }) => keys.length === 0 || keys.includes(key))),
  );
  const isStrange = (term: string) => {
    const { keys, allows } = requirementsOf(packs, { required: [term], keywords: "" });
    return keys.length === 0 && !packs.some(({ tools }) => tools.some(allows));
  };
  const strange = jobs.flatMap(({ required }) => required).find(isStrange);
  if (strange)
    return [
      `No pack is called ${quote(strange)}, and no tool's name holds it. ${packHint(packs, strange, "+")}`,
      ...lines,
    ];
  if (foundAny) return lines;
  const advice = 'Try other words for the action and its object, or "list:<pack>".';
  return [`No tool matches. ${advice} Packs: ${packList(packs, PACKS_LENGTH)}.`, ...lines];
}
