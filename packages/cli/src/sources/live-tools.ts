import {
  type Pack,
  type Rule,
  type Source,
  type Surface,
  type Toolbox,
  type ToolboxOptions,
  createSurface,
  createToolbox,
} from "@namepack/core";
import { unavailablePack } from "@namepack/adapter-mcp/internal";
import { quote, wildcard } from "@namepack/core/internal";
import { CommandError } from "../command-error.js";
import { note } from "../terminal/output.js";
import type { SourceFlags, ToolboxFlags } from "./flags.js";
import { type Sources, absentKeys, presentSources, throwIfNoneLoaded } from "./load-sources.js";
import { narrow, patternFaults, throwIfFaults } from "./select-tools.js";

/** The tools that the flags leave of the sources, as the servers come, go and change. */
export interface LiveTools {
  readonly toolbox: Toolbox;
  /** The tools that are served now, which are those that `--deny` does not hide. */
  readonly surface: () => Surface;
  /** Takes in a change of a server's tools. */
  readonly update: () => void;
  /** Throws if there is nothing to serve, or a pattern is at fault. From then on, faults are only logged. */
  readonly check: () => void;
}

async function sandbox() {
  const { quickJs } = await import("@namepack/sandbox").catch(() => {
    throw new CommandError(
      "--code needs the package @namepack/sandbox, which could not be loaded. Install it.",
    );
  });
  return quickJs();
}

/** `--ask` and `--deny`, and the questions that the configs' own rules ask. */
function policyOf(servers: Sources["servers"], { ask = [], deny = [] }: ToolboxFlags): Record<string, Rule> {
  const ofConfigs = servers.flatMap(({ key, asks }): [string, Rule][] =>
    asks ? [[`${key}__*`, ({ tool }) => (asks(tool.name) ? "ask" : "allow")]] : [],
  );
  const asking = [...ofConfigs, ...ask.map((pattern): [string, Rule] => [pattern, "ask"])];
  // A toolbox refuses a rule that can never win.
  const isDenied = (pattern: string) => deny.some((denied) => wildcard(denied)(pattern));
  return Object.fromEntries([
    ...asking.filter(([pattern]) => !isDenied(pattern)),
    ...deny.map((pattern): [string, Rule] => [pattern, "deny"]),
  ]);
}

async function toolboxFor(
  source: readonly Source[],
  { servers }: Sources,
  flags: ToolboxFlags,
  use: ToolboxOptions["use"],
): Promise<Toolbox> {
  const { search, code, maxResultChars = Infinity } = flags;
  return createToolbox(source, {
    policy: policyOf(servers, flags),
    otherwise: "allow",
    use,
    search,
    maxResultChars,
    // Files become references only where a model has a use for them.
    ...(maxResultChars === Infinity && !code && { maxFileBytes: 0 }),
    ...(code && { code: await sandbox() }),
    onIssue({ code: kind, name, message }) {
      if (kind === "unmatched_pattern") return;
      note(
        kind === "nobody_to_ask"
          ? `${name}: denied, since it needs approval and nobody can be asked`
          : message,
      );
    },
  });
}

function refuseOwnTools(rules: Pick<ToolboxFlags, "ask" | "deny">): void {
  for (const [flag, patterns] of Object.entries(rules)) {
    const own = patterns?.find((pattern) => pattern.startsWith("tools__"));
    if (own === undefined) continue;
    throw new CommandError(
      `--${flag}: ${quote(own)} cannot be matched, since rules judge the calls inside tools__call and tools__run. Name those tools, or give '*'.`,
    );
  }
}

export async function liveTools(
  sources: Sources,
  flags: SourceFlags & ToolboxFlags,
  use: ToolboxOptions["use"] = [],
): Promise<LiveTools> {
  const { include, exclude, ask, deny } = flags;
  refuseOwnTools({ ask, deny });
  let now: { all: Surface; narrowed: Surface; down: Pack[]; served: Surface } | undefined;
  let logged: Set<string> | undefined;

  function current() {
    if (now) return now;
    const all = createSurface(presentSources(sources).map(({ pack }) => pack));
    const narrowed = narrow(all, flags);
    const down = sources.servers.flatMap(({ key, name, state }) =>
      state && "named" in state ? [] : [unavailablePack(key, { title: name })],
    );
    return (now = { all, narrowed, down, served: narrow(narrowed, { exclude: deny }) });
  }
  const faults = () => patternFaults(current().all, { include, exclude, ask, deny }, absentKeys(sources));

  const toolbox = await toolboxFor([() => current().narrowed, () => current().down], sources, flags, use);

  return {
    toolbox,
    surface: () => current().served,
    update() {
      now = undefined;
      for (const fault of logged ? faults() : []) {
        if (!logged?.has(fault)) note(`warning: ${fault}`);
        logged?.add(fault);
      }
    },
    check() {
      now = undefined;
      throwIfNoneLoaded(sources);
      throwIfFaults(faults());
      logged = new Set();
    },
  };
}
