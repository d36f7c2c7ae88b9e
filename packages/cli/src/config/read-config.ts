import { isDeepStrictEqual } from "node:util";
import { EntryProblem, HostOnlyEntry, MalformedEntry, isComment } from "@namepack/adapter-mcp/internal";
import { isRecord } from "@namepack/core/internal";
import { readConfigFile } from "../files/config-file.js";
import { type DataFile, valueAt } from "../files/json-file.js";
import { note } from "../terminal/output.js";
import { hostRules } from "./host-rules.js";
import { type Written, writtenServers } from "./sections.js";
import { refuseNesting } from "./self-start.js";
import { type ReadEntry, readServer } from "./server-entry.js";

const NO_SERVERS = 'has no "mcpServers" or "servers", nor "mcp", "mcp_servers" or "context_servers".';

function unusable(error: unknown, file: DataFile, { place }: Written, isLenient: boolean): ReadEntry {
  if (!(error instanceof EntryProblem)) throw error;
  if (error instanceof HostOnlyEntry) return { skipped: error.message };
  if (!(error instanceof MalformedEntry)) return { failed: error.message };
  const located = file.error([...place, ...error.field.split(".").filter(Boolean)], `${error.requirement}.`);
  if (!isLenient) throw located;
  return { failed: located.message.replace(/\.$/, "") };
}

/**
 * The servers of hosts' config files, by the name of each entry. If `isLenient`, a malformed entry fails alone.
 * Each file's rules hold for the servers of all, since Claude Code keeps the two in different files.
 */
export async function readConfigs(
  paths: readonly string[],
  isLenient: boolean,
): Promise<Map<string, ReadEntry>> {
  const files: { path: string; file: DataFile }[] = [];
  for (const path of paths) files.push({ path, file: await readConfigFile(path) });
  const rules = files.flatMap(({ file }) => hostRules(file));
  const servers = new Map<string, ReadEntry>();
  const first = new Map<string, { path: string; given: unknown }>();
  for (const { path, file } of files) {
    refuseNesting(path);
    const all = writtenServers(path, file);
    if (!all && (files.length === 1 || hostRules(file).length === 0)) throw file.error([], NO_SERVERS);
    if (valueAt(file, ["sandbox"])) note(`warning: ${path}: its servers do not run in the host's sandbox`);

    for (const written of all ?? []) {
      const { name, place, given } = written;
      if (isComment(name) && (!isRecord(given) || name.startsWith("//"))) continue;
      if (name === "") throw file.error(place, "is a server with no name. Give it one.");
      const earlier = first.get(name);
      if (earlier && isDeepStrictEqual(earlier.given, given)) continue;
      let entry: ReadEntry | undefined;
      try {
        entry = readServer(path, written, rules);
      } catch (error) {
        entry = unusable(error, file, written, isLenient);
      }
      if (!entry) continue;
      if (earlier) throw file.error(place, `is also in ${earlier.path}, with other settings. Rename one.`);
      first.set(name, { path, given });
      servers.set(name, entry);
    }
  }
  return servers;
}
