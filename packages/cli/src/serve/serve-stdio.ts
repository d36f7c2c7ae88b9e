import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { MAX_MESSAGE_BYTES, TOO_LARGE, isOverflow } from "@namepack/adapter-mcp/internal";
import { CommandError } from "../command-error.js";
import type { Announce, Gateway } from "./gateway.js";
import { NO_ABILITIES, peekAbilities } from "./host-abilities.js";

/** A host has spoken by the time that the command is loaded. A person who tries it by hand never will. */
const GREETING_MS = 300;

/** Serves until the host closes stdin. */
export async function serveOnStdio(gateway: Gateway, announce: Announce): Promise<void> {
  const greeting = peekAbilities(process.stdin);
  const early = await Promise.race([greeting, sleep(GREETING_MS, NO_ABILITIES)]);
  announce(await gateway.start(early), "on stdio");
  const abilities = await greeting;
  if (!isDeepStrictEqual(abilities, early)) await gateway.start(abilities);

  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  serveStdio(({ era }) => gateway.createServer({ protocol: era, isLasting: true }), { transport });
  // Left to flow, an input that has ended meanwhile would close the transport before its first answer.
  process.stdin.read();
  return new Promise((resolve, reject) => {
    const { onclose, onerror } = transport;
    transport.onerror = (error) => {
      onerror?.(error);
      if (isOverflow(error)) reject(new CommandError(`${TOO_LARGE}.`));
    };
    transport.onclose = () => {
      onclose?.();
      resolve();
    };
  });
}
