import { LRUCache } from "lru-cache";
import { MAX_TOOLS } from "../limits.js";
import type { PackTools } from "../surface/pack-tools.js";
import { type Fault, issueOf } from "./fault.js";
import { type Part, packFrom, partsNamer } from "./members.js";
import { type Fit, type OpenPattern, missFault } from "./open-patterns.js";
import type { CatalogRules } from "./rules.js";
import { type ShapedPack, packShaper } from "./shape-pack.js";

/** All the work on a pack that does not depend on who has it. */
export interface PreparedPack {
  readonly declared: PackTools;
  readonly shaped: ShapedPack;
  readonly faults: readonly Fault[];
  /** The open patterns that match it, name it or nearly match it. */
  readonly fits: readonly (readonly [OpenPattern, Fit])[];
  /** Its shapes with near misses withheld, by the patterns that missed. Another of a user's packs may match them. */
  variants?: Map<string, ShapedPack>;
}

export interface PreparedPacks {
  /** The pack of some parts with one key. `declared` spares qualifying them again. */
  of(parts: readonly Part[], declared?: PackTools): PreparedPack;
  /** One user's packs, without the tools that a restricting pattern nearly matches while it matches none. */
  shapesFor(packs: readonly PreparedPack[]): ShapedPack[];
}

export function preparedPacks(rules: CatalogRules, open: readonly OpenPattern[]): PreparedPacks {
  const shape = packShaper(rules);
  const nameOf = partsNamer();
  const single = new WeakMap<object, PreparedPack>();
  // A pack that is made of loose tools has no object of its own to live by.
  const composite = new LRUCache<string, PreparedPack>({
    maxSize: MAX_TOOLS,
    sizeCalculation: ({ declared }) => declared.tools.length || 1,
  });

  const prepare = (declared: PackTools): PreparedPack => {
    const fits = open.flatMap((pattern) => {
      const fit = pattern.fit(declared);
      return fit ? [[pattern, fit] as const] : [];
    });
    const { shaped, faults } = shape(declared, []);
    return { declared, shaped, faults, fits };
  };

  const withoutMisses = (pack: PreparedPack, matched: ReadonlySet<OpenPattern>): ShapedPack => {
    const misses = pack.fits.filter(([pattern]) => !matched.has(pattern));
    if (misses.length === 0) return pack.shaped;
    const name = misses.map(([pattern]) => open.indexOf(pattern)).join();
    let shaped = pack.variants?.get(name);
    if (!shaped) {
      const faults = misses.flatMap(([pattern, near]) =>
        near === "matches" ? [] : [missFault(pattern, pack.declared, near)],
      );
      for (const fault of faults) rules.report(issueOf(fault));
      const withheld = faults.flatMap((fault) => fault.withheld);
      shaped = withheld.length > 0 ? shape(pack.declared, withheld).shaped : pack.shaped;
      (pack.variants ??= new Map()).set(name, shaped);
    }
    return shaped;
  };

  return {
    of(parts, declared) {
      const identity = parts.length === 1 ? parts[0]?.identity : undefined;
      const name = identity ? undefined : nameOf(parts);
      const known = identity ? single.get(identity) : name && composite.get(name);
      if (known) return known;
      const pack = prepare(declared ?? packFrom(parts));
      if (identity) single.set(identity, pack);
      else if (name) composite.set(name, pack);
      return pack;
    },
    shapesFor(packs) {
      for (const { faults } of packs) for (const fault of faults) rules.report(issueOf(fault));
      const matched = new Set(
        packs.flatMap(({ fits }) => fits.flatMap(([pattern, fit]) => (fit === "matches" ? [pattern] : []))),
      );
      return packs.map((pack) => withoutMisses(pack, matched));
    },
  };
}
