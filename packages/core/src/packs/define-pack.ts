import { throwIfAny } from "../errors/declaration-error.js";
import { keyIssues, nameIssues } from "../names/name-issues.js";
import { type Tool, copyTool, isTool } from "../tools/tool.js";
import { type InputsOf, type Pack, type PackIdentity, createPack, listTools, notATool } from "./pack.js";

export interface PackDefinition<Key extends string = string, Tools extends readonly Tool[] = readonly Tool[]>
  extends PackIdentity<Key>,
    Pick<Pack, "unavailable"> {
  readonly tools: Tools;
}

/** Puts copies of the tools under one key. Throws a `DeclarationError` with every issue found. */
export function definePack<const Key extends string, const Tools extends readonly Tool[]>(
  definition: PackDefinition<Key, Tools>,
): Pack<Key, Tools[number]["name"], InputsOf<Tools[number]>> {
  const { key, provider } = definition;
  const tools = listTools(key, definition.tools);
  const issues = keyIssues(key);
  const names: string[] = [];
  tools.forEach((tool, place) => {
    if (isTool(tool)) names.push(tool.name);
    else issues.push(notATool(`${key}: tools[${place}]`, tool));
  });
  throwIfAny([...issues, ...nameIssues(key, names)]);
  const copies = tools.map((tool) => copyTool(tool, key, provider));
  return createPack(definition, copies) as Pack<Key, Tools[number]["name"], InputsOf<Tools[number]>>;
}
