/** Something that stops the command, in words for the person who ran it. It never quotes a secret. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** An error's message on one line. Of a declaration's many issues, the first, with a count of the rest. */
export function oneLineMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const [first, ...rest]: Error[] = "issues" in error && Array.isArray(error.issues) ? error.issues : [];
  const more = rest.length > 0 ? ` (And ${rest.length} more.)` : "";
  return (first ?? error).message.replace(/\s*\n\s*/g, " ") + more;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  EADDRINUSE: "the port is in use",
  ECONNREFUSED: "the connection was refused",
  ENOTFOUND: "the host was not found",
};

/** Why the system refused, from the error's code alone: its message may quote a URL or an argument. */
export function systemReason(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = "code" in error && typeof error.code === "string" ? error.code : undefined;
  return systemReason(error.cause) ?? (code && (REASONS[code] ?? code));
}
