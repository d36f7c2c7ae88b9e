import type { Pack, QualifiedTool } from "@namepack/core";
import type { ExitCode } from "../end.js";
import { readLock } from "../lock/lock-file.js";
import type { SourceFlags } from "../sources/flags.js";
import { loadSources } from "../sources/load-sources.js";
import { count, print, printJson, table } from "../terminal/output.js";

/** A rule of thumb for JSON. Each provider has a tokenizer of its own. */
const BYTES_PER_TOKEN = 4;

function summarise({ key, title }: Pack, all: readonly QualifiedTool[]) {
  const tools = all.filter((tool) => tool.pack === key);
  let bytes = 0;
  for (const { qualifiedName: name, description, inputSchema } of tools) {
    bytes += Buffer.byteLength(JSON.stringify({ name, description, inputSchema }));
  }
  return {
    key,
    title,
    bytes,
    estimatedTokens: Math.ceil(bytes / BYTES_PER_TOKEN),
    tools: tools.map(({ qualifiedName, label, readOnly }) => ({ name: qualifiedName, label, readOnly })),
  };
}

function cost(tools: number, tokens: number): string {
  return `${count(tools, "tool")}, about ${count(tokens, "token")}`;
}

export async function list(flags: SourceFlags & { json?: boolean }): Promise<ExitCode> {
  const { surface, failed, skipped, ...loaded } = await loadSources(flags, await readLock(flags), "report");
  const packs = loaded.packs.map((pack) => summarise(pack, surface.tools));
  if (flags.json) printJson({ packs, failed, skipped });
  else {
    for (const { key, tools, estimatedTokens } of packs) {
      const rows = tools.map(({ name, label, readOnly }) => [
        `  ${name}`,
        readOnly ? "read-only" : "",
        label,
      ]);
      print([`${key}: ${cost(tools.length, estimatedTokens)}`, ...table(rows), ""]);
    }
    const tokens = packs.reduce((sum, pack) => sum + pack.estimatedTokens, 0);
    print([`In all: ${cost(surface.tools.length, tokens)}`]);
  }
  return failed.length > 0 ? 1 : 0;
}
