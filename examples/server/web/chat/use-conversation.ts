import { pausesOf } from "@namepack/adapter-langchain";
import { useStream } from "@langchain/langgraph-sdk/react";
import { useEffect, useState } from "react";
import useSWR, { mutate } from "swr";
import { AGENT, type Answers, type State, client, resume } from "../api.js";
import { chatLink } from "../route.js";
import { errorText } from "../text.js";

async function fetchThread(id: string) {
  const [{ status, metadata }, state] = await Promise.all([
    client.threads.get(id),
    client.threads.getState(id),
  ]);
  return { status, owner: metadata?.owner, states: [state] };
}

/** One thread: the stream of this page's own run while there is one, and otherwise what the server has saved. */
export function useConversation(threadId: string | null) {
  const [failure, setFailure] = useState<string>();
  useEffect(() => setFailure(undefined), [threadId]);

  const saved = useSWR(threadId, fetchThread);
  const refresh = async (id = threadId) => (id ? (await mutate(id, fetchThread(id)))?.states : []);

  const stream = useStream<State>({
    client,
    assistantId: AGENT,
    threadId,
    onThreadId: (id) => location.assign(chatLink(id)),
    thread: { data: saved.data?.states, error: saved.error, isLoading: saved.isLoading, mutate: refresh },
    // With this, the hook calls `refresh` before a run counts as ended.
    fetchStateHistory: true,
    reconnectOnMount: true,
    onError: (error) => setFailure(errorText(error)),
  });

  const state = saved.data?.states[0];
  const savedMessages = state?.values.messages ?? [];
  const streamed = stream.messages;
  const messages = stream.isLoading ? streamed : savedMessages;
  // A card stays while its answer is on the way, since the answer may be refused.
  const hasMovedOn = messages.length > savedMessages.length;

  return {
    owner: saved.data?.owner,
    messages,
    waiting: state && !hasMovedOn ? pausesOf(state) : [],
    isLoading: saved.isLoading && !stream.isLoading,
    isStreaming: stream.isLoading,
    isBusy: stream.isLoading || saved.data?.status === "busy",
    error: failure ?? (saved.error ? errorText(saved.error) : undefined),
    stop: stream.stop,

    /** Gives false if the run failed. */
    send: async (text: string): Promise<boolean> => {
      const message = { id: crypto.randomUUID(), type: "human", content: text } as const;
      let isSent = true;
      setFailure(undefined);
      await stream.submit(
        { messages: [message] },
        {
          metadata: { title: text.slice(0, 80) },
          optimisticValues: { messages: [...savedMessages, message] },
          onError: () => (isSent = false),
        },
      );
      return isSent;
    },

    answer: (answers: Answers): Promise<void> => {
      setFailure(undefined);
      return stream.submit(null, { ...resume(answers), optimisticValues: { messages: savedMessages } });
    },
  };
}
