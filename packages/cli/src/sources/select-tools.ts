import { DeclarationError, SEPARATOR, type Surface } from "@namepack/core";
import { matchPatterns } from "@namepack/core/internal";
import { CommandError, oneLineMessage } from "../command-error.js";
import type { SelectionFlags } from "./flags.js";

function couldMatch(pattern: string, key: string): boolean {
  const [head = "", ...rest] = pattern.split("*");
  return head.startsWith(key + SEPARATOR) || (rest.length > 0 && (key + SEPARATOR).startsWith(head));
}

/**
 * Narrows a surface as the flags say. A pattern that matches nothing is an error, unless it may have
 * been meant for one of the `absent` packs: one server that is down must not stop the others.
 */
export function selectTools(
  surface: Surface,
  flags: SelectionFlags,
  absent: readonly string[] = [],
): Surface {
  const applies = (pattern: string) =>
    !absent.some((key) => couldMatch(pattern, key)) ||
    matchPatterns("", [pattern], surface.tools, []).size > 0;
  try {
    return surface.select({
      include: flags.include?.filter(applies),
      exclude: flags.exclude?.filter(applies),
      readOnly: flags.readOnly,
    });
  } catch (error) {
    // Each message starts with the name of the option.
    throw DeclarationError.isInstance(error) ? new CommandError(`--${oneLineMessage(error)}`) : error;
  }
}
