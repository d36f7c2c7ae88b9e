import { fromMcpClient } from "@namepack/adapter-mcp";
import { suggestRenames } from "@namepack/core";
import type { LocalServer, RemoteServer } from "../config/server-entry.js";
import { MAX_CALL_MS } from "../serve/limits.js";
import type { Opened } from "../sources/source.js";
import { type ConnectOptions, connectServer } from "./connect-server.js";
import { discreetClient } from "./discreet-client.js";

interface ServerIdentity {
  readonly key: string;
  /** The name of its entry. */
  readonly name: string;
  readonly trustsHints: boolean;
}

export async function openServer(
  server: LocalServer | RemoteServer,
  { key, name, trustsHints }: ServerIdentity,
  options: ConnectOptions,
): Promise<Opened> {
  const outcome = await connectServer(server, options);
  if (!("client" in outcome)) return outcome;
  const client = discreetClient(outcome, server.secrets);
  const readOnly = ({ hint }: { hint: boolean }) => trustsHints && hint;
  const names = outcome.tools.map((tool) => tool.name);
  return {
    suggestRenames: (naming) => suggestRenames(names, { key, ...naming }),
    adopt({ onRead, ...naming }) {
      for (const upstream of names) onRead(upstream);
      return fromMcpClient(client, {
        key,
        id: name,
        title: name,
        readOnly,
        timeoutMs: MAX_CALL_MS,
        ...naming,
      });
    },
  };
}
