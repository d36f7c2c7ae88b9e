import { basename, dirname, resolve, sep } from "node:path";
import { isRecord } from "@namepack/core/internal";
import { type DataFile, valueAt } from "../files/json-file.js";
import { count, note } from "../terminal/output.js";
import { CODEX, COMMON, type Dialect, GEMINI, OPENCODE, ZED } from "./dialects.js";

/** One server, as its file has it. */
export interface Written {
  readonly name: string;
  readonly place: readonly string[];
  readonly given: unknown;
  readonly dialect: Dialect;
  /** The project that the entry belongs to, where the file says. */
  readonly folder?: string;
}

/** Under `mcp`, opencode has its servers, and Gemini CLI and VS Code have these settings. */
const MCP_SETTINGS = ["servers", "inputs", "allowed", "excluded", "serverCommand"];

/** Claude Code's own file has servers for each project. Those of the working folder, or the nearest above it, count. */
function projectOf(path: string, file: DataFile): string | undefined {
  const projects = valueAt(file, ["projects"]);
  const folders = Object.keys(isRecord(projects) ? projects : {});
  const [nearest] = folders
    .filter((folder) => `${process.cwd()}${sep}`.startsWith(resolve(folder).replace(/[/\\]?$/, sep)))
    .toSorted((a, b) => b.length - a.length);
  const others = folders.filter(
    (folder) =>
      folder !== nearest && Object.keys(valueAt(file, ["projects", folder, "mcpServers"]) ?? {}).length > 0,
  );
  if (others[0]) {
    const which = `${count(others.length, "other folder")}, such as ${others[0]}`;
    note(`${path}: "projects" has servers for ${which}. They are read only when the command runs there.`);
  }
  return nearest;
}

/** Whether the file switches a server off outside its entry, as Gemini CLI's and Claude Code's settings can. */
function isSwitchedOff(file: DataFile, project: string | undefined, name: string): boolean {
  const allowed = valueAt(file, ["mcp", "allowed"]);
  const lists = ["disabledMcpServers", "disabledMcpjsonServers"]
    .flatMap((field) => [[field], ["projects", project ?? "", field]])
    .concat([["mcp", "excluded"]])
    .map((place) => valueAt(file, place));
  return (
    (Array.isArray(allowed) && !allowed.includes(name)) ||
    lists.some((list) => Array.isArray(list) && list.includes(name))
  );
}

/** The servers that a file has switched on, wherever its host keeps them. `undefined` if it has no such section. */
export function writtenServers(path: string, file: DataFile): Written[] | undefined {
  const isGeminis = basename(dirname(resolve(path))) === ".gemini" || basename(path) === "settings.json";
  const project = projectOf(path, file);
  let hasSection = isRecord(valueAt(file, ["projects"]));

  function section(place: string[], dialect: Dialect): Written[] {
    const entries = valueAt(file, place);
    if (entries === undefined) return [];
    if (!isRecord(entries)) throw file.error(place, "must be an object, with an entry for each server.");
    hasSection = true;
    return Object.entries(entries).map(([name, given]) => ({
      name,
      place: [...place, name],
      given,
      dialect,
    }));
  }
  const own = project === undefined ? [] : section(["projects", project, "mcpServers"], COMMON);
  const all = [
    ...section(["mcpServers"], isGeminis ? GEMINI : COMMON).filter(
      ({ name }) => !own.some((one) => one.name === name),
    ),
    ...own.map((one) => ({ ...one, folder: project })),
    ...section(["servers"], COMMON),
    ...section(["mcp", "servers"], COMMON),
    ...section(["mcp"], OPENCODE).filter(
      ({ name, given }) => !MCP_SETTINGS.includes(name) && isRecord(given),
    ),
    ...section(["mcp_servers"], CODEX),
    ...section(["context_servers"], ZED),
  ];
  return hasSection ? all.filter(({ name }) => !isSwitchedOff(file, project, name)) : undefined;
}
