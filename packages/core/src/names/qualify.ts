import { throwIfAny } from "../errors/declaration-error.js";
import { SEPARATOR } from "./grammar.js";
import { keyIssues, nameIssues } from "./name-issues.js";

/** The name under which a pack's tool is published. Throws `DeclarationError` rather than alter it. */
export function qualify<const Pack extends string, const Tool extends string>(
  pack: Pack,
  tool: Tool,
): `${Pack}__${Tool}` {
  throwIfAny([...keyIssues(pack), ...nameIssues(pack, [tool])]);
  return `${pack}${SEPARATOR}${tool}`;
}
