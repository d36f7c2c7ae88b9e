import type { Host } from "@namepack/core";
import { type Replay, digest, randomKey } from "@namepack/core/internal";
import { holdsAnswers, isResumedById, pendingPauses, withholdBareAnswer } from "./checkpoint.js";
import type { GraphNode, LangGraph } from "./graph-node.js";
import { insideRun } from "./tool-run.js";

/** Notes a pause, so that the node can show all of its pauses at once. */
export function notePause({ isGraphInterrupt }: LangGraph, node: GraphNode, error: unknown): boolean {
  if (!isGraphInterrupt(error)) return false;
  for (const pause of error.interrupts) node.pauses.set(pause.id, pause);
  return true;
}

/** A step is a LangGraph `task()`, whose result is checkpointed and given again on resume. */
export function stepper(graph: LangGraph, node: GraphNode): Replay["step"] {
  return <T>(name: string, work: () => Promise<T>) => {
    const noted = async (): Promise<T> => {
      try {
        return await work();
      } catch (error) {
        if (!notePause(graph, node, error)) throw error;
        // The node shows the pause. A subgraph would show it again for each task that carried it,
        // so only one that has answers to save does: LangGraph saves them with a pause alone.
        throw new graph.GraphInterrupt(holdsAnswers(graph.getConfig()) ? [...node.pauses.values()] : []);
      }
    };
    // Each task would listen to the run's signal, and Node warns past ten. A call watches the signal itself.
    return insideRun(
      undefined,
      { ...graph.getConfig(), signal: undefined },
      graph.task(name, noted),
    ) as Promise<T>;
  };
}

/** What a toolbox's call can do under a checkpointer. */
export function replayHost(
  graph: LangGraph,
  node: GraphNode,
  { key, anchor, sharesNode }: { key: string; anchor: string; sharesNode: boolean },
): Pick<Host, "pause" | "step" | "replay"> {
  const step = stepper(graph, node);
  const timesAsked = new Map<string, number>();
  return {
    step,
    replay: {
      anchor,
      execution: (node.execution ??= randomKey()),
      sharesNode,
      step,
      // An answer by id is dropped by not reading it. A bare one is out of the checkpoint already.
      async keepWaiting() {
        throw new graph.GraphInterrupt(await pendingPauses(node));
      },
    },

    // Each question is a task of its own, so that an id answers that question and no other.
    async pause(request, { accepts = () => true, askedBefore = false, onBareAnswer } = {}) {
      // A retry must not ask again: the resume would start from the first attempt, and so use the first answer.
      const question = digest(key, request);
      const time = (timesAsked.get(question) ?? 0) + 1;
      timesAsked.set(question, time);
      const asking = `${question} ${time}`;
      if (node.answers.has(asking)) return node.answers.get(asking);

      let isNew = false;
      await step("namepack_question", async () => ((isNew = !askedBefore), { version: 1 }));
      const { answer } = await step("namepack_answer", async () => {
        const config = graph.getConfig();
        if ((onBareAnswer || isResumedById(config)) && withholdBareAnswer(config)) onBareAnswer?.();
        for (;;) {
          const given: unknown = graph.interrupt(request);
          // Nobody has seen a new question yet, so whatever answer is at hand was meant for another.
          const judge = async () => ({ version: 1, taken: !isNew && accepts(given) });
          if ((await step("namepack_taken", judge)).taken) return { version: 1, answer: given };
        }
      });
      node.answers.set(asking, answer);
      return answer;
    },
  };
}
