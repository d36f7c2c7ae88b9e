import {
  Client,
  type ElicitRequest,
  type ElicitResult,
  type Notification,
  type Root,
  type ServerCapabilities,
  type Transport,
} from "@modelcontextprotocol/client";
import { untilAborted } from "@namepack/core/internal";
import { listAllTools } from "../../list-all-tools.js";
import type { ListedTool } from "../../mcp-client.js";
import { MAX_TIMER_MS } from "./limits.js";
import type { Redaction } from "./redaction.js";
import { within } from "./within.js";

/** How long a list waits for a subscription to be acknowledged. After that, the subscription may still come. */
const SUBSCRIBE_MS = 2000;

/** The protocol versions: `legacy` is those of 2025 and before, and `modern` is 2026-07-28. */
export type ProtocolVersion = "legacy" | "modern";

export interface Listing {
  /** As the server gave them. */
  readonly tools: readonly ListedTool[];
  readonly instructions: string | undefined;
  readonly capabilities: ServerCapabilities;
  readonly protocol: ProtocolVersion;
}

/** What a session needs of its owner, and tells it. */
export interface SessionHooks {
  readonly version: string;
  /** Which protocol version to try first. */
  readonly prefer: ProtocolVersion;
  readonly startTimeoutMs: number;
  readonly redaction: Redaction;
  readonly roots: (() => Promise<readonly Root[]>) | undefined;
  readonly elicit: ((params: ElicitRequest["params"]) => Promise<ElicitResult>) | undefined;
  readonly onLog: (line: string) => void;
  readonly onNotification: (notification: Notification) => void;
  /** A stream of notices ended, so a change may have been missed. */
  readonly onNoticesLost: () => void;
  /** A request broke. The session may still be good. */
  readonly onOutage: (reason: string) => void;
}

/** One process, or one session with a remote server. */
export interface Session {
  readonly client: Client;
  /** Settles once it can take no more calls. */
  readonly ended: Promise<unknown>;
  readonly list: (signal: AbortSignal) => Promise<Listing>;
  /** Whether the server refused a request, without running it, because it no longer knows the session. */
  readonly isForgotten: (error: unknown) => boolean;
  /** Whether it is ending because a message was past the limit. */
  readonly hasOverflowed: () => boolean;
  /** Frees all that it holds, and says how it ended. */
  readonly close: () => Promise<string>;
}

function createClient(hooks: SessionHooks, protocol: ProtocolVersion, probeMs: number): Client {
  const { version, roots, elicit, onNotification } = hooks;
  const client = new Client(
    { name: "namepack", version },
    {
      versionNegotiation: { mode: protocol === "legacy" ? "legacy" : "auto", probe: { timeoutMs: probeMs } },
      capabilities: {
        ...(roots && { roots: { listChanged: true } }),
        ...(elicit && { elicitation: { form: {} } }),
      },
      logger: {},
    },
  );
  if (roots) client.setRequestHandler("roots/list", async () => ({ roots: [...(await roots())] }));
  if (elicit) client.setRequestHandler("elicitation/create", ({ params }) => elicit(params));
  client.fallbackNotificationHandler = async (notification) => onNotification(notification);
  return client;
}

/** The protocol of 2026 sends notices of change only to a client that subscribes. */
function subscriber(client: Client, { onNoticesLost }: SessionHooks): () => Promise<unknown> | undefined {
  const { tools, prompts, resources } = client.getServerCapabilities() ?? {};
  const filter = {
    ...(tools?.listChanged && { toolsListChanged: true }),
    ...(prompts?.listChanged && { promptsListChanged: true }),
    ...(resources?.listChanged && { resourcesListChanged: true }),
  };
  let isDue = client.getProtocolEra() === "modern" && Object.keys(filter).length > 0;
  async function subscribe(): Promise<void> {
    isDue = false;
    try {
      const { closed } = await client.listen(filter);
      void closed.then(() => {
        isDue = true;
        onNoticesLost();
      });
    } catch {
      isDue = true;
    }
  }
  return () => (isDue ? within(subscribe(), SUBSCRIBE_MS) : undefined);
}

/** Opens the protocol on a transport, which is the caller's to close if this fails. */
export async function handshake(
  transport: Transport,
  protocol: ProtocolVersion,
  hooks: SessionHooks,
  signal: AbortSignal,
  probeMs = MAX_TIMER_MS,
): Promise<Pick<Session, "client" | "ended" | "list">> {
  const client = createClient(hooks, protocol, probeMs);
  const ended = new Promise<void>((resolve) => (client.onclose = resolve));
  await untilAborted(client.connect(transport, { timeout: MAX_TIMER_MS }), signal);
  const subscribe = subscriber(client, hooks);
  async function list(limit: AbortSignal): Promise<Listing> {
    await subscribe();
    const options = { timeout: MAX_TIMER_MS, signal: limit, cacheMode: "bypass" };
    return {
      tools: await listAllTools(client, "", options),
      instructions: client.getInstructions(),
      capabilities: client.getServerCapabilities() ?? {},
      protocol: client.getProtocolEra() ?? "legacy",
    };
  }
  return { client, ended, list: (limit) => untilAborted(list(limit), limit) };
}
