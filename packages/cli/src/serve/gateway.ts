import { setTimeout as sleep } from "node:timers/promises";
import { type McpServer, type Notification, isSpecType } from "@modelcontextprotocol/server";
import { type Peer, createServerWith } from "@namepack/adapter-mcp/internal";
import { type Layer, type QualifiedTool, isToolResult, toolResult } from "@namepack/core";
import type { HostLink, LiveServer } from "../servers/live-server.js";
import type { SourceFlags, ToolboxFlags } from "../sources/flags.js";
import { liveTools } from "../sources/live-tools.js";
import { type Sources, presentSources } from "../sources/load-sources.js";
import { note, noteUnexpected } from "../terminal/output.js";
import { VERSION } from "../version.js";
import type { Relayed } from "./forward.js";
import type { HostAbilities } from "./host-abilities.js";
import { type Hosts, createHosts } from "./hosts.js";
import { instructionsFor } from "./instructions.js";
import { relayTo } from "./relay.js";
import { type Resources, createResources } from "./resources.js";
import { type Roots, createRoots } from "./roots.js";
import { createSubscriptions } from "./subscriptions.js";

/** Tells the person what is served, and where. */
export type Announce = (names: readonly string[], where: string) => void;

export interface ServeFlags extends SourceFlags, ToolboxFlags {
  readonly http?: number;
  /** Whether `--http` asks for a token. */
  readonly token: boolean;
  readonly wait: number;
}

/** All the sources as one MCP server, for any transport. */
export interface Gateway {
  /** Starts the servers, and gives the names that are served once it is time to answer a host. */
  start(abilities: HostAbilities): Promise<string[]>;
  /** A server `isLasting` if it stays connected to its host between requests. */
  createServer(connection: { protocol: "legacy" | "modern"; isLasting: boolean }): Promise<McpServer>;
  readonly onListChanged: Hosts["onListChanged"];
}

function withOwnLinks(resources: Resources, result: unknown, { pack }: QualifiedTool): unknown {
  if (!isToolResult(result) || !result.content.some(({ type }) => type === "resource_link")) return result;
  return toolResult({ ...result, content: result.content.map((part) => resources.withOwnLink(pack, part)) });
}

export async function createGateway(sources: Sources, flags: ServeFlags): Promise<Gateway> {
  const { servers } = sources;
  const hosts = createHosts();
  const resources = createResources(relayed);
  const subscriptions = createSubscriptions(resources);
  // A layer also sees the calls inside a script or `tools__call`.
  const linkLayer: Layer = async ({ tool }, next) => withOwnLinks(resources, await next(), tool);
  const tools = await liveTools(sources, flags, [linkLayer]);
  const hooks = {
    beforeCall,
    beforeList: () => Promise.all(servers.map((server) => server.catchUp())),
  };
  let roots: Roots | undefined;
  let hasWarnedOfRoots = false;

  /** A server that the flags leave no tool of is not served at all. */
  function relayed(): Relayed[] {
    const keys = new Set(tools.surface().tools.map(({ pack }) => pack));
    return servers.flatMap(({ key, upstream }) => {
      const hasNoTools = upstream?.listing?.tools.length === 0 && !flags.include;
      return upstream && (keys.has(key) || hasNoTools) ? [{ key, upstream }] : [];
    });
  }

  function passOn({ key, upstream }: LiveServer, notice: Notification): void {
    if (isSpecType.ResourceUpdatedNotification(notice)) subscriptions.updated(key, notice.params.uri);
    if (!isSpecType.LoggingMessageNotification(notice) || !upstream) return;
    const { level, logger, data } = notice.params;
    const text = typeof data === "string" ? data : (JSON.stringify(data) ?? "");
    const hidden = upstream.hide(text);
    const params = {
      level,
      logger: logger ? `${key}/${upstream.hide(logger)}` : key,
      data: hidden === text ? data : hidden,
    };
    hosts.each((host) => host.sendLoggingMessage(params, host.transport?.sessionId));
  }

  function linkTo(server: LiveServer, elicitation: boolean, endWaitSoon: () => void): HostLink {
    const hostRoots = roots;
    return {
      elicitation,
      // A server may hold back its tools until it has the roots, which the host gives only once it is answered.
      roots: hostRoots && (() => (endWaitSoon(), hostRoots.list(server))),
      prepare: hostRoots && ((client) => hostRoots.prepare(server, client)),
      onNotification: (notice) => passOn(server, notice),
      onChange(what) {
        if (what === "session") return subscriptions.renew(server.key);
        if (what !== "tools") return hosts.listChanged(what);
        if (server.state && "named" in server.state) endWaitSoon();
        tools.update();
        hosts.listChanged("tools");
        for (const list of ["prompts", "resources"] as const) {
          if (server.upstream?.listing?.capabilities[list]) hosts.listChanged(list);
        }
      },
    };
  }

  function beforeCall(peer: Peer): Promise<void> | undefined {
    if (roots) return roots.ready(peer);
    if (!peer.capabilities.roots || hasWarnedOfRoots) return undefined;
    hasWarnedOfRoots = true;
    note(
      "warning: a host has roots, which are not passed to servers that hosts share. Serve on stdio for that.",
    );
    return undefined;
  }

  return {
    onListChanged: hosts.onListChanged,
    async start(abilities) {
      roots = abilities.roots && servers.length > 0 ? createRoots() : undefined;
      let endWaitSoon = () => {};
      const somethingToServe = new Promise<void>((resolve) => (endWaitSoon = resolve));
      if (sources.apis.length > 0) endWaitSoon();
      await Promise.race([
        Promise.all(
          servers.map((server) => server.start(linkTo(server, abilities.elicitation, endWaitSoon))),
        ),
        somethingToServe.then(() => sleep(flags.wait * 1000)),
      ]);
      for (const { name, state } of servers)
        if (!state) note(`${name}: still starting. Its tools will be announced`);
      tools.check();
      return tools.surface().tools.map(({ qualifiedName }) => qualifiedName);
    },
    async createServer({ protocol, isLasting }) {
      const packs = presentSources(sources).map(({ pack }) => pack);
      const instructions = instructionsFor({ packs, tools: tools.surface().tools, servers });
      const options = { version: VERSION, instructions, onError: noteUnexpected };
      if (servers.length === 0) return createServerWith(tools.toolbox, options, {});

      const mcp = createServerWith(tools.toolbox, options, hooks);
      const host = mcp.server;
      const takesRequests = isLasting && protocol === "legacy";
      relayTo(
        host,
        { relayed, resources, open: () => tools.toolbox.open() },
        takesRequests ? subscriptions : undefined,
      );
      if (isLasting) hosts.add(host, () => subscriptions.forget(host));
      if (takesRequests) roots?.follow(host);
      return mcp;
    },
  };
}
