import { ProtocolError, SdkError, SdkErrorCode } from "@modelcontextprotocol/client";
import { ServerFailure, protocolReason } from "./failures.js";
import type { LocalServer } from "./launch.js";
import { type ProtocolVersion, type Session, type SessionHooks, handshake } from "./session.js";
import { startChild } from "./start-child.js";

/** Some old servers never answer the question that the protocol of 2026 opens with. */
const PROBE_MS = 10_000;

/** Whether a server that failed in one protocol version may yet speak the other. */
function mayTakeOther(protocol: ProtocolVersion, error: unknown): boolean {
  if (error instanceof ProtocolError) return true;
  // Others exit at that question.
  return (
    protocol === "modern" && error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed
  );
}

/** Starts a process, and opens the protocol with it. Throws a `ServerFailure`, or the signal's reason. */
export async function openLocal(
  server: LocalServer,
  hooks: SessionHooks,
  signal: AbortSignal,
): Promise<Session> {
  const protocols: ProtocolVersion[] =
    hooks.prefer === "legacy" ? ["legacy", "modern"] : ["modern", "legacy", "modern"];
  const probeMs = Math.min(PROBE_MS, hooks.startTimeoutMs / 2);
  for (let attempt = 0; ; attempt++) {
    const protocol = protocols[attempt] as ProtocolVersion;
    const { transport, exited, hasOverflowed, stop } = await startChild(server, hooks.redaction, hooks.onLog);
    try {
      const opened = await handshake(transport, protocol, hooks, signal, attempt === 0 ? probeMs : undefined);
      return {
        ...opened,
        ended: Promise.race([opened.ended, exited]),
        isForgotten: () => false,
        hasOverflowed,
        close: stop,
      };
    } catch (error) {
      const ending = await stop();
      if (error === signal.reason) throw error;
      if (attempt + 1 < protocols.length && !signal.aborted && mayTakeOther(protocol, error)) continue;
      throw new ServerFailure(protocolReason(error, hooks.redaction) ?? ending);
    }
  }
}
