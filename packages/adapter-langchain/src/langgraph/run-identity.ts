import type { GraphNode } from "./graph-node.js";
import { checkpointsOf, resumeMapOf, runSignalOf } from "./private-keys.js";

/** One invocation of a root graph on one thread, with all its subgraphs and subagents. */
interface Run {
  readonly thread: string | undefined;
  /** By graph. Each invocation of a graph makes a writer, unless it is handed its parent's. */
  readonly writers: Map<string, unknown>;
}

const byLink = new WeakMap<object, Run[]>();
/** Subagents of a run's first step may share nothing but its checkpoint. */
const byCheckpoint = new Map<string, WeakRef<Run>>();
const RECENT_CHECKPOINTS = 1_000;

/**
 * The same object for all nodes of one run. LangGraph gives a run no id, so a node joins the run that has its writer.
 * A subagent that was invoked without its parent's config has another, and joins a run that it has something else in
 * common with, unless its graph is running there already.
 */
export function runOf({ config, thread, graph }: GraphNode): object {
  const { writer } = config;
  const links = [writer, runSignalOf(config), resumeMapOf(config)].filter(
    (link): link is object => link instanceof Object,
  );
  const checkpoint = checkpointsOf(config)[""] ?? "";
  const candidates = [
    ...links.flatMap((link) => byLink.get(link) ?? []),
    byCheckpoint.get(checkpoint)?.deref(),
  ].filter((run): run is Run => run !== undefined && run.thread === thread);
  const run = candidates.find(({ writers }) => [...writers.values()].includes(writer)) ??
    candidates.find(({ writers }) => !writers.has(graph)) ?? { thread, writers: new Map() };

  run.writers.set(graph, writer);
  for (const link of links) {
    if (!byLink.get(link)?.includes(run)) byLink.set(link, [run, ...(byLink.get(link) ?? []).slice(0, 3)]);
  }
  byCheckpoint.set(checkpoint, new WeakRef(run));
  if (byCheckpoint.size > RECENT_CHECKPOINTS) byCheckpoint.delete(byCheckpoint.keys().next().value as string);
  return run;
}
