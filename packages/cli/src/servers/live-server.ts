import {
  type NamedServer,
  NamingError,
  type Upstream,
  type UpstreamOptions,
  createUpstream,
  nameServer,
} from "@namepack/adapter-mcp/internal";
import { oneLineMessage } from "../command-error.js";
import { SELF_START } from "../config/self-start.js";
import { type Runnable, loginCommand, needsSignIn } from "../config/server-entry.js";
import { beforeEnd, isEnding } from "../end.js";
import { type NamingRules, namingProblems, noteSkipped, rulesFor } from "../lock/name-source.js";
import { isLenient } from "../sources/purpose.js";
import { count, note } from "../terminal/output.js";
import { VERSION } from "../version.js";

export type State =
  { readonly named: NamedServer } | { readonly skipped: string } | { readonly failed: string };

/** What a server is told of the host, and how the host hears from it. */
export interface HostLink
  extends Pick<UpstreamOptions, "elicitation" | "roots" | "prepare" | "onNotification"> {
  readonly onChange?: (what: "tools" | "prompts" | "resources" | "session") => void;
}

export interface ServerSettings extends NamingRules {
  readonly key: string;
  /** The name of its entry. */
  readonly name: string;
  readonly trustsHints: boolean;
  readonly startTimeoutSeconds: number;
}

/** One entry of a config, with its tools as they are now. */
export interface LiveServer {
  readonly key: string;
  readonly name: string;
  /** `undefined` while it starts. */
  readonly state: State | undefined;
  readonly upstream: Upstream | undefined;
  /** Whether its config says to ask before each call of this tool, by its published name. */
  readonly asks?: (tool: string) => boolean;
  /** Starts it, or starts it anew for another host. Settles once it has a state. */
  start(host: HostLink): Promise<void>;
  /** Reads its list again, or tries to start it again, if that is due. It waits only briefly for that. */
  catchUp(): Promise<void>;
}

/** An entry that cannot be started. */
export function failedServer(key: string, name: string, failed: string): LiveServer {
  const start = async () => note(`${name}: failed: ${failed}`);
  return {
    key,
    name,
    state: { failed },
    upstream: undefined,
    start,
    catchUp: async () => {},
  };
}

export function liveServer(entry: Runnable, settings: ServerSettings): LiveServer {
  const { key, name, purpose } = settings;
  const { launch, authorizer } = entry;
  const published = new Map<string, string>();
  const asked = new Set<string>();
  let upstream: Upstream | undefined;
  let state: State | undefined;
  let namedTools: unknown;
  let updating: Promise<void> = Promise.resolve();

  function absence({ failure }: Upstream): State {
    const failed = failure?.reason ?? "it was closed";
    if (failed.includes(SELF_START)) return { skipped: SELF_START };
    return failure?.status === 401 && entry.maySignIn ? { skipped: needsSignIn(name) } : { failed };
  }

  async function nameListed(from: Upstream): Promise<State> {
    const readOnly = settings.trustsHints ? ({ hint }: { hint: boolean }) => hint : undefined;
    try {
      const named = await nameServer(
        from,
        { ...entry, readOnly },
        {
          ...rulesFor(key, settings),
          published,
          loginCommand: loginCommand(name),
          report: (type, message) => note(`${type === "left_out" ? "left out: " : ""}${name}: ${message}`),
        },
      );
      noteSkipped(named);
      for (const [own, tool] of named.spellings) if (entry.asks?.(own)) asked.add(tool);
      if (isLenient(purpose)) for (const problem of namingProblems(named)) note(`left out: ${problem}`);
      return { named };
    } catch (error) {
      if (error instanceof NamingError && !isLenient(purpose)) throw error;
      return { failed: oneLineMessage(error) };
    }
  }

  async function readState(from: Upstream, host: HostLink): Promise<void> {
    const tools = from.listing?.tools;
    if (from !== upstream || isEnding() || (state && tools === namedTools)) return;
    const fresh = tools ? await nameListed(from) : absence(from);
    [state, namedTools] = [fresh, tools];
    if ("named" in fresh) note(`${name}: ${count(fresh.named.pack.tools.length, "tool")}`);
    else note("failed" in fresh ? `${name}: failed: ${fresh.failed}` : `${name}: skipped: ${fresh.skipped}`);
    host.onChange?.("tools");
  }

  function connect(host: HostLink): { upstream: Upstream; update: () => Promise<void> } {
    const update = () => (updating = updating.then(() => readState(created, host)));
    const created = createUpstream(launch, {
      ...host,
      authorizer,
      version: VERSION,
      startTimeoutMs: Math.ceil(settings.startTimeoutSeconds * 1000),
      timeoutHint: "To wait longer, use --start-timeout",
      onEvent({ type, message }) {
        if (purpose !== "serve") return;
        if (type === "log") note(`[${name}] ${message}`);
        else if (type === "disconnected" && !isEnding()) note(`${name}: stopped: ${message}`);
        else if (type === "tools_changed" || type === "sign_in_needed") void update();
        else if (type === "connected") host.onChange?.("session");
        else if (type === "prompts_changed") host.onChange?.("prompts");
        else if (type === "resources_changed") host.onChange?.("resources");
      },
    });
    beforeEnd(created.close);
    return { upstream: created, update };
  }

  return {
    key,
    name,
    get state() {
      return state;
    },
    get upstream() {
      return upstream;
    },
    asks: entry.asks && ((tool) => asked.has(tool)),
    async start(host) {
      const earlier = upstream;
      const connection = connect(host);
      [upstream, state] = [connection.upstream, undefined];
      note(`${name}: starting`);
      if (earlier) await earlier.close();
      await connection.upstream.start();
      await connection.update();
    },
    async catchUp() {
      if (!state || ("skipped" in state && !authorizer)) return;
      await upstream?.catchUp();
      await updating;
    },
  };
}
