import { createInterface } from "node:readline/promises";
import { approvalLines } from "@namepack/adapter-mcp/internal";
import { type Host, type Progress, isToolResult } from "@namepack/core";
import { dataText, openSession, partText, shownParts } from "@namepack/core/adapter";
import { isRecord } from "@namepack/core/internal";
import { CommandError } from "../command-error.js";
import type { ExitCode } from "../end.js";
import { parseJson } from "../files/json-file.js";
import { readLock } from "../lock/lock-file.js";
import type { SourceFlags, ToolboxFlags } from "../sources/flags.js";
import { liveTools } from "../sources/live-tools.js";
import { readSources } from "../sources/load-sources.js";
import { note, noteUnexpected, print, printJson } from "../terminal/output.js";

type CallFlags = SourceFlags & ToolboxFlags & { readonly json?: boolean };

const terminal: Host = {
  async ask(request) {
    for (const line of [`${request.name} ${JSON.stringify(request.input)}`, ...approvalLines(request)])
      note(line);
    const lines = createInterface({ input: process.stdin, output: process.stderr });
    const answer = await lines.question("Run it? [y/N] ").catch(() => "");
    lines.close();
    return { type: /^y(?:es)?$/i.test(answer.trim()) ? "approve" : "reject" };
  },
};

function showProgress({ progress, total, message }: Progress): void {
  note([progress, total && `of ${total}`, message].filter((part) => part !== undefined).join(" "));
}

/** Makes one call as `serve` would, and prints what a model would read. */
async function tryCall(
  name: string,
  args: unknown,
  flags: CallFlags,
  purpose: "call" | "search",
): Promise<ExitCode> {
  const sources = await readSources(flags, await readLock(flags), purpose);
  const tools = await liveTools(sources, flags);
  const named = [...sources.apis.map(({ pack }) => pack), ...sources.servers].find(({ key }) =>
    name.startsWith(`${key}__`),
  );
  const needed = sources.servers.filter((server) => !named || server === named);
  await Promise.all(needed.map((server) => server.start({})));
  tools.check();

  function show(ok: boolean, text: string, structured?: unknown): ExitCode {
    if (flags.json) printJson({ ok, text, structured });
    else print(text.split(/\r?\n/));
    return ok ? 0 : 1;
  }
  const call = { progress: showProgress, host: process.stdin.isTTY ? terminal : undefined };
  const session = await openSession(tools.toolbox);
  const outcome = await session.call({ name, args, options: call }, { onError: noteUnexpected });
  if ("error" in outcome) {
    if (!outcome.tool) throw new CommandError(outcome.error.message);
    return show(false, outcome.text);
  }
  const { result } = outcome;
  return isToolResult(result)
    ? show(true, shownParts(result).map(partText).join("\n"), result.structured)
    : show(true, dataText(result));
}

export function call(name: string, json: string | undefined, flags: CallFlags): Promise<ExitCode> {
  const args = parseJson("the arguments", json ?? "{}").value;
  if (!isRecord(args)) throw new CommandError(`the arguments must be a JSON object, such as '{"limit": 3}'.`);
  return tryCall(name, structuredClone(args), flags, "call");
}

export function search(words: readonly string[], flags: CallFlags): Promise<ExitCode> {
  return tryCall("tools__search", { query: words.join(" ") }, { ...flags, search: true }, "search");
}
