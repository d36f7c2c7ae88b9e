import { quote } from "../errors/quote.js";
import { SEPARATOR } from "../names/grammar.js";
import type { PackTools } from "../surface/pack-tools.js";
import { packOf, unmatched, wildcard } from "../surface/patterns.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Fault } from "./fault.js";
import type { NamedPattern } from "./pattern-issues.js";
import { nearly } from "./slips.js";

/** A pattern that only a function's packs can match, so that it is checked against each user's. */
export interface OpenPattern extends NamedPattern {
  readonly key: string;
  /** Whether it matches a tool of the pack, or else which it nearly matches. Nothing if it does neither. */
  fit(pack: PackTools): Fit | undefined;
}

export type Fit = "matches" | readonly QualifiedTool[];

/** A pack that is down, or waits for a sign-in, has not listed all of its tools. */
const isUnlisted = ({ unavailable, tools }: PackTools): boolean =>
  unavailable !== undefined || tools.some(({ origin }) => origin?.signIn);

/** `knownKeys` are those that a source is known to have, which are therefore no slips. */
export function openPattern(
  named: NamedPattern,
  all: readonly NamedPattern[],
  knownKeys: ReadonlySet<string>,
): OpenPattern {
  const { option, pattern } = named;
  const key = packOf(pattern) ?? "";
  const name = pattern.slice(key.length + SEPARATOR.length);
  const matches = wildcard(pattern);
  const [isNear, isNearKey, isNearName] = [nearly(pattern), nearly(key), nearly(name)];
  const isNamed = (other: string) => all.some((each) => each.option === option && each.pattern === other);

  const fit = (pack: PackTools): Fit | undefined => {
    const isOwn = key === "*" || key === pack.key;
    if (isOwn && pack.tools.some((tool) => matches(tool.qualifiedName))) return "matches";
    // Where the option also names the near pack or tool itself, the two are meant to differ.
    if (!isOwn && (knownKeys.has(key) || !isNearKey(pack.key) || isNamed(pack.key + SEPARATOR + name)))
      return undefined;
    const near = pack.tools.filter(
      (tool) =>
        (key === "*" ? isNear(tool.qualifiedName) : isNearName(tool.name)) &&
        !tool.origin?.signIn &&
        !isNamed(tool.qualifiedName),
    );
    return near.length > 0 || (key === pack.key && pack.tools.length > 0 && !isUnlisted(pack))
      ? near
      : undefined;
  };
  return { ...named, key, fit };
}

/** What to say of a pattern that matches none of a user's tools, given a pack that it names or nearly matches. */
export function missFault(
  { option, pattern, key, restricts }: OpenPattern,
  pack: PackTools,
  near: readonly QualifiedTool[],
): Fault {
  const withheld = restricts ? near : [];
  const [first] = near;
  if (!first) return { issue: unmatched(option, [pattern], pack.tools)[0] as Fault["issue"], withheld };
  const suggestion =
    key === "*" || key === pack.key ? first.qualifiedName : pack.key + pattern.slice(key.length);
  const message = `${option}: ${quote(pattern)} matches no tool. Did you mean ${quote(suggestion)}?`;
  return { issue: { code: "unmatched_pattern", name: pattern, message, suggestion }, withheld };
}
