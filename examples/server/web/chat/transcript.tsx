import type { Message, ToolMessage } from "@langchain/langgraph-sdk";
import { Fragment } from "react";
import { textOf, toolLabel } from "../text.js";

/** The toolbox puts a failure's code in its `metadata`. */
interface Result extends ToolMessage {
  metadata?: { code?: string };
}

interface CallProps {
  call: { name: string; args: unknown };
  result?: Result;
  /** What to say while there is no result. */
  pending: string;
}

function Call({ call, result, pending }: CallProps) {
  const failure = result?.metadata?.code === "denied" ? "Not run" : "Failed";
  const status = !result ? pending : result.status === "error" ? failure : "Done";
  return (
    <details className="call" data-status={status}>
      <summary>
        <span className="title">{toolLabel(call.name)}</span> <span className="status">{status}</span>
      </summary>
      <pre>{JSON.stringify(call.args, null, 2)}</pre>
      {result && <pre tabIndex={0}>{textOf(result)}</pre>}
    </details>
  );
}

interface Props {
  messages: Message[];
  isPaused: boolean;
  isBusy: boolean;
}

/** All of it is plain text. Rendered as Markdown, a planted mail could make the page load an address. */
export function Transcript({ messages, isPaused, isBusy }: Props) {
  const results = new Map(
    messages.flatMap((each) => (each.type === "tool" ? [[each.tool_call_id, each]] : [])),
  );
  const spoken = messages.filter(({ type }) => type === "human" || type === "ai");
  const pending = isBusy ? "Running" : isPaused ? "Waiting" : "No result";

  return (
    <div className="transcript" role="log" aria-busy={isBusy}>
      {spoken.map((message, index) => (
        <Fragment key={message.id ?? index}>
          {textOf(message) && <p className={message.type}>{textOf(message)}</p>}
          {message.type === "ai" &&
            message.tool_calls?.map((call, place) => (
              <Call
                key={place}
                call={call}
                result={results.get(call.id ?? "")}
                pending={message === spoken.at(-1) ? pending : "No result"}
              />
            ))}
        </Fragment>
      ))}
    </div>
  );
}
