import type { DeclarationIssue } from "@namepack/core";
import { quote } from "@namepack/core/internal";
import type { Place } from "./operation.js";
import type { ImportOptions } from "./options.js";

/** Gives the key of the preset that fills a parameter, if one does. */
export type FindPreset = (name: string, place?: Place) => string | undefined;

/** Matches presets to parameters. One that matched none is a misspelling, which would leave a model in charge. */
export function presetMatcher({ key, preset }: ImportOptions): {
  find: FindPreset;
  unmatched: () => DeclarationIssue[];
} {
  const names = Object.keys(preset ?? {});
  const unused = new Set(names);
  return {
    find(name, place) {
      let found = names.includes(name) ? name : undefined;
      if (place === "header") found ??= names.find((each) => each.toLowerCase() === name.toLowerCase());
      if (found !== undefined) unused.delete(found);
      return found;
    },
    unmatched: () =>
      Array.from(unused, (name) => ({
        code: "unmatched_pattern",
        name,
        message: `${key}: the preset ${quote(name)} names no parameter. Spell it as the document does, or remove it.`,
      })),
  };
}
