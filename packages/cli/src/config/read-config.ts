import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@namepack/core/internal";
import { type JsonFile, readJson } from "../files/json-file.js";
import { nestingMark } from "./self-start.js";
import { ENTRY, type Launch, type Workspace, launchOf } from "./server-entry.js";

/** Claude's and Cursor's, VS Code's `mcp.json`, and VS Code's `settings.json`. */
const SECTIONS = [["mcpServers"], ["servers"], ["mcp", "servers"]];

/** The project that a config belongs to. One in the home folder serves whichever project is open. */
function workspaceOf(path: string): Workspace {
  const parent = dirname(resolve(path));
  const owner = [".vscode", ".cursor"].includes(basename(parent)) ? dirname(parent) : parent;
  const folder = owner === homedir() ? process.cwd() : owner;
  const variables = {
    workspaceFolder: folder,
    workspaceFolderBasename: basename(folder),
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
  };
  return { folder, variables, env: nestingMark(path) };
}

function entriesOf(file: JsonFile): { name: string; place: string[]; given: unknown }[] {
  const sections = SECTIONS.map((place) => ({
    place,
    section: place.reduce((value, key) => (isRecord(value) ? value[key] : undefined), file.value),
  })).filter(({ section }) => section !== undefined);
  if (sections.length === 0) throw file.error([], 'has no "mcpServers" or "servers".');
  return sections.flatMap(({ place, section }) => {
    if (!isRecord(section)) throw file.error(place, "must be an object, with an entry for each server.");
    return Object.entries(section).map(([name, given]) => ({ name, place: [...place, name], given }));
  });
}

/** The servers of hosts' config files, by the name of each entry. */
export async function readConfigs(paths: readonly string[]): Promise<Map<string, Launch>> {
  const servers = new Map<string, Launch>();
  const first = new Map<string, { path: string; given: unknown }>();
  for (const path of paths) {
    const file = await readJson(path);
    const workspace = workspaceOf(path);
    for (const { name, place, given } of entriesOf(file)) {
      const entry = file.check(ENTRY, given, place);
      if (entry.disabled) continue;
      if (name === "") throw file.error(place, "is a server with no name. Give it one.");
      const earlier = first.get(name);
      if (earlier && isDeepStrictEqual(earlier.given, given)) continue;
      if (earlier) throw file.error(place, `is also in ${earlier.path}, with other settings. Rename one.`);
      const launch = await launchOf(entry, workspace);
      if (!launch) throw file.error(place, 'needs a "command", or for the types http and sse a "url".');
      first.set(name, { path, given });
      servers.set(name, launch);
    }
  }
  return servers;
}
