import { isRecord, wildcard } from "@namepack/core/internal";
import { type DataFile, valueAt } from "../files/json-file.js";

/** What a host would do about a tool, given its server's name and its own. */
export type HostRule = (server: string, tool: string) => "deny" | "ask" | undefined;

/** Where Claude Code, Gemini CLI and others list tools, outside any entry. */
const LISTS = [
  ["deny", ["permissions", "deny"]],
  ["ask", ["permissions", "ask"]],
  ["deny", ["tools", "exclude"]],
  ["deny", ["excludeTools"]],
  ["deny", ["disabledTools"]],
  ["deny", ["blockedTools"]],
] as const;

/** The hosts' words for a verdict, and opencode's `false`. */
function verdictOf(word: unknown): ReturnType<HostRule> {
  if (word === "deny" || word === false) return "deny";
  return typeof word === "string" && ["ask", "confirm", "prompt", "writes"].includes(word)
    ? "ask"
    : undefined;
}

/** The names under which the hosts know a tool. Claude Code's `mcp__server` stands for all of a server's. */
function spellings(server: string, tool: string): string[] {
  return [(name: string) => name, (name: string) => name.replace(/[^\w-]/g, "_")].flatMap((spell) => {
    const [own, name] = [spell(server), spell(tool)];
    return [
      name,
      `mcp__${own}`,
      `mcp__${own}__${name}`,
      `mcp_${own}_${name}`,
      `${own}__${name}`,
      `${own}_${name}`,
    ];
  });
}

/** A rule for some arguments, as in `name(path:*)`, is applied to every call of its tool. */
function listRules(file: DataFile): HostRule[] {
  return LISTS.flatMap(([verdict, place]): HostRule[] => {
    const list = valueAt(file, place);
    if (list === undefined || list === null) return [];
    if (!Array.isArray(list) || list.some((name) => typeof name !== "string"))
      throw file.error(place, "must be a list of tools' names.");
    const patterns = list.map((name: string) => wildcard(name.replace(/\(.*/s, "").trim()));
    return [
      (server, tool) =>
        patterns.some((matches) => spellings(server, tool).some(matches)) ? verdict : undefined,
    ];
  });
}

/** opencode's `tools` and `permission` map patterns to verdicts, and the last that matches wins. */
function opencodeRules(file: DataFile): HostRule[] {
  return ["tools", "permission"].flatMap((field): HostRule[] => {
    const given = valueAt(file, [field]);
    if (given === undefined) return [];
    const rules = Object.entries(isRecord(given) ? given : { "*": given });
    return [
      (server, tool) => {
        const names = spellings(server, tool).filter((name) => name !== tool);
        const [, word] = rules.findLast(([pattern]) => names.some(wildcard(pattern))) ?? [];
        return verdictOf(isRecord(word) ? word["*"] : word);
      },
    ];
  });
}

function codexRule(file: DataFile): HostRule {
  return (server, tool) => {
    const at = (...place: string[]) => valueAt(file, ["mcp_servers", server, ...place]);
    if (at("tools", tool, "enabled") === false) return "deny";
    return verdictOf(at("tools", tool, "approval_mode") ?? at("default_tools_approval_mode"));
  };
}

/** Zed's permissions for one tool, and what its default profile switches off. */
function zedRule(file: DataFile): HostRule {
  const at = (...place: string[]) => valueAt(file, ["agent", ...place]);
  const chosen = at("default_profile");
  const profile = ["profiles", typeof chosen === "string" ? chosen : "write"];
  return (server, tool) => {
    const isOn =
      at(...profile, "context_servers", server, "tools", tool) ??
      at(...profile, "enable_all_context_servers");
    return verdictOf(isOn) ?? verdictOf(at("tool_permissions", "tools", `mcp:${server}:${tool}`, "default"));
  };
}

/** The rules that a file has beside its servers. The host cannot apply them once the tools have other names. */
export function hostRules(file: DataFile): HostRule[] {
  return [
    ...listRules(file),
    ...opencodeRules(file),
    ...(valueAt(file, ["mcp_servers"]) ? [codexRule(file)] : []),
    ...(valueAt(file, ["context_servers"]) ? [zedRule(file)] : []),
  ];
}
