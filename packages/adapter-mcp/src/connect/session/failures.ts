import {
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SseError,
} from "@modelcontextprotocol/client";
import { DeclarationError, ToolError } from "@namepack/core";
import type { Redaction } from "./redaction.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  EMFILE: "too many files are open",
  EADDRINUSE: "the port is in use",
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "the host was not found",
};
const NEVER_CONNECTED = new Set(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** Why a server cannot be used, in words that hold no secret. */
export class ServerFailure extends Error {
  readonly reason: string;
  readonly status: number | undefined;
  readonly needsSignIn: boolean;

  constructor(reason: string, status?: number, needsSignIn = false) {
    super(reason);
    this.reason = reason;
    this.status = status;
    this.needsSignIn = needsSignIn;
  }
}

/** A request was not sent, since its host is not on the public internet. */
export class PrivateAddressError extends ServerFailure {
  constructor() {
    super("its address is on a private network. To allow that, give connectMcp { local: true }");
  }
}

function systemCode(error: unknown): string | undefined {
  if (!(error instanceof Error) || ToolError.isInstance(error)) return undefined;
  const isSystems = !(error instanceof SdkError) && "code" in error && typeof error.code === "string";
  return systemCode(error.cause) ?? (isSystems ? String(error.code) : undefined);
}

/** Why the system refused, from the error's code alone: its message may quote a URL or an argument. */
export function systemReason(error: unknown): string | undefined {
  const code = systemCode(error);
  return code && (REASONS[code] ?? code);
}

/** Whether a request failed before there was a connection to send it on. */
export function neverConnected(error: unknown): boolean {
  return NEVER_CONNECTED.has(systemCode(error) ?? "");
}

export function unreachable(error: unknown): string {
  return `it could not be reached: ${systemReason(error) ?? "the connection broke"}`;
}

export function statusOf(error: unknown): number | undefined {
  if (error instanceof SdkHttpError || error instanceof ServerFailure) return error.status;
  if (error instanceof InsufficientScopeError) return 403;
  if (error instanceof SseError) return error.code;
  // The SSE transport has the status of a POST only in its message.
  const [, status] = /^Error POSTing to endpoint \(HTTP (\d+)\)/.exec((error as Error)?.message) ?? [];
  return status && !(error instanceof ProtocolError) ? Number(status) : undefined;
}

/** The reasons that do not depend on the transport. Other errors' messages may quote a URL or a response. */
export function protocolReason(error: unknown, redaction: Redaction): string | undefined {
  if (error instanceof ServerFailure) return error.reason;
  if (error instanceof ProtocolError) return `it answered with an error: ${redaction.line(error.message)}`;
  if (DeclarationError.isInstance(error)) return error.message.replace(/^: the server's(.*)\.$/, "its$1");
  if (ToolError.isInstance(error)) return error.message.replace(/\.$/, "");
  if (!(error instanceof SdkError)) return undefined;
  if (error.code === SdkErrorCode.InvalidResult) return redaction.line(error.message);
  return ToolError.isInstance(error.cause) ? protocolReason(error.cause, redaction) : undefined;
}

export function remoteFailure(error: unknown, redaction: Redaction): ServerFailure {
  if (error instanceof ServerFailure) return error;
  if (error instanceof Error && error.cause instanceof PrivateAddressError) return error.cause;
  const status = statusOf(error);
  if (status !== undefined && status >= 300)
    return new ServerFailure(`it answered with HTTP ${status}`, status);
  const other = systemReason(error) ? unreachable(error) : "no MCP server answered at its url";
  return new ServerFailure(protocolReason(error, redaction) ?? other);
}
