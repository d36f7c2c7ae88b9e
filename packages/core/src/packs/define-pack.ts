import { throwIfAny } from "../errors/declaration-error.js";
import { keyIssues, nameIssues } from "../names/name-issues.js";
import { type Tool, copyTool, isTool } from "../tools/tool.js";
import { type Pack, type PackIdentity, createPack, listTools, notATool } from "./pack.js";

export interface PackDefinition<Key extends string = string, Tools extends readonly Tool[] = readonly Tool[]>
  extends PackIdentity<Key> {
  readonly tools: Tools;
}

/** Puts copies of the tools under one key. Throws a `DeclarationError` with every issue found. */
export function definePack<const Key extends string, const Tools extends readonly Tool[]>(
  definition: PackDefinition<Key, Tools>,
): Pack<Key, Tools[number]["name"]> {
  const { key, provider } = definition;
  const tools = listTools(key, definition.tools);
  throwIfAny([
    ...keyIssues(key),
    ...tools.flatMap((tool, place) => (isTool(tool) ? [] : [notATool(`${key}: tools[${place}]`, tool)])),
    ...nameIssues(
      key,
      tools.filter(isTool).map((tool) => tool.name),
    ),
  ]);
  const copies = tools.map((tool) => copyTool(tool, key, provider));
  return createPack(definition, copies) as Pack<Key, Tools[number]["name"]>;
}
