import { type Pack, definePack } from "@namepack/core";
import { digest, getOwn, measure, quote } from "@namepack/core/internal";
import type { ListedTool } from "../../mcp-client.js";
import { adoptable } from "../calls/adoptable.js";
import type { Entry } from "../config/read-entry.js";
import type { Upstream } from "../upstream/upstream.js";
import { definitionDigest } from "./definitions.js";
import { lockWith } from "./lock-with.js";
import { type Named, type NamingRules, nameTools } from "./name-tools.js";

/** A server may be a user's own choice, and a schema of many more parts takes seconds to read. The rest is core's to refuse. */
const SCHEMA_BOUNDS = { depth: 512, bytes: Infinity, items: 100_000 };
const TOO_MANY = `its schema holds more than ${SCHEMA_BOUNDS.items} keys and values`;
const REDEFINED =
  "has changed since it was locked. Review it and run `namepack lock`, or give its entry lockDefinitions: false";

export interface ServerNaming extends NamingRules {
  /** Upstream's name to the tool's own, for all that this server has published. It is added to. */
  readonly published: Map<string, string>;
  /** Whose connection it is. */
  readonly user?: string | undefined;
  /** What a user runs to sign in, where the pack has no `sign_in` tool. */
  readonly loginCommand?: string;
  readonly report: (type: "left_out" | "ignored", message: string) => void;
}

export interface NamedServer extends Named {
  /** For a new lock: the digest of each tool's definition, by upstream's name. */
  readonly definitions: () => ReadonlyMap<string, string>;
  /** Whether a tool was left out that the server lists and its entry wants. */
  readonly isPartial: boolean;
}

/** The server and the account that an entry's calls reach: its own key, or else its user's sign-in. */
function accountOf({ id, launch, oauth }: Entry, user: string | undefined): string {
  return "url" in launch ? digest(id, launch.headers, oauth && oauth.clientId, user) : digest(id, launch.env);
}

/** Makes a pack of the tools that a server lists now, such that no published or locked name changes its meaning. */
export async function nameServer(
  upstream: Upstream,
  entry: Entry,
  naming: ServerNaming,
): Promise<NamedServer> {
  const { key, lock, mayChoose, published, user, loginCommand, report } = naming;
  const listed = upstream.listing?.tools ?? [];
  for (const { field, name } of entry.unmatched(listed.map((tool) => tool.name))) {
    report("ignored", `${quote(name)} in its ${field} matches none of its tools`);
  }
  const locked = (entry.lockDefinitions && !mayChoose && getOwn(lock?.definitions ?? {}, key)) || {};

  function problemOf(tool: ListedTool): string | undefined {
    if (measure(tool.inputSchema, SCHEMA_BOUNDS) === "too many") return `cannot be published: ${TOO_MANY}`;
    const expected = getOwn(locked, tool.name);
    return expected !== undefined && expected !== definitionDigest(tool) ? REDEFINED : undefined;
  }
  const wanted = listed.filter(({ name }) => entry.keep(name));
  const tools = wanted.filter((tool) => {
    const problem = problemOf(tool);
    if (problem) report("left_out", upstream.hide(`${quote(tool.name)} ${problem}.`));
    return !problem;
  });

  const account = accountOf(entry, user);
  const named = await nameTools(adoptable(upstream, tools, { ...entry, key, user, account, loginCommand }), {
    ...naming,
    lock: lockWith(lock, key, published, entry.rename),
  });
  for (const [upstreamName, name] of named.spellings) published.set(upstreamName, name);
  return {
    ...named,
    definitions: () =>
      new Map(entry.lockDefinitions ? tools.map((tool) => [tool.name, definitionDigest(tool)]) : []),
    isPartial: tools.length < wanted.length,
  };
}

/** Stands for a server that has not listed its tools. A model reads the reason, so the details go to the log. */
export function unavailablePack(
  key: string,
  about: Partial<Pick<Entry, "id" | "title" | "description">>,
): Pack {
  const { id, title, description } = about;
  return definePack({ key, id, title, description, tools: [], unavailable: "its server cannot be reached" });
}
