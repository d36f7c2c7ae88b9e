import { useState } from "react";
import type { Staff } from "../../agent/staff.js";
import { AGENT, type Answers, client, resume } from "../api.js";
import { Cards } from "../cards/cards.js";
import { Alert, Working } from "../notices.js";
import { chatLink } from "../route.js";
import { errorText, packTitle, textOf } from "../text.js";
import { type Entry, useInbox } from "./use-inbox.js";

const time = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface ItemProps {
  me: Staff;
  entry: Entry;
  isBusy: boolean;
  onAnswer: (answers: Answers) => Promise<void>;
}

function Item({ entry, ...rest }: ItemProps) {
  const { threadId, owner, request, since, waiting } = entry;
  // Only its owner can sign in to an account, or answer a server's question.
  const approvals = waiting.filter((each) => each.value.type === "tool_approval");
  const packs = new Set(
    waiting.flatMap((each) => ("pack" in each.value ? [packTitle(each.value.pack)] : [])),
  );
  return (
    <article>
      <header>
        <span className="avatar">{owner[0]}</span>
        <h2>
          {owner}: <a href={chatLink(threadId)}>{request}</a>
        </h2>
        <time dateTime={since.toISOString()}>{time.format(since)}</time>
      </header>
      <Cards waiting={approvals} {...rest} />
      {packs.size > 0 && (
        <p className="muted">
          {[...packs].join(" and ")} is waiting for {owner}.
        </p>
      )}
    </article>
  );
}

export function Inbox({ me }: { me: Staff }) {
  const inbox = useInbox();
  // A thread is not "interrupted" while an answer runs, so the list is held still until then.
  const [sending, setSending] = useState<Entry[]>();
  const [outcome, setOutcome] = useState<{ text: string; isError?: true }>();
  const entries = sending ?? inbox.data;

  async function answer({ threadId, owner }: Entry, answers: Answers) {
    setSending(entries);
    setOutcome(undefined);
    try {
      await client.runs.wait(threadId, AGENT, resume(answers));
      const last = (await client.threads.getState(threadId)).values.messages.at(-1);
      if (last?.type === "ai" && textOf(last))
        setOutcome({ text: `The agent told ${owner}: ${textOf(last)}` });
    } catch (error) {
      setOutcome({ text: errorText(error), isError: true });
    }
    await inbox.mutate();
    setSending(undefined);
  }

  return (
    <main className="inbox">
      <div className="column">
        <h1>Inbox</h1>
        <p className="muted">A call that you approve runs for the person who asked, with their accounts.</p>
        {inbox.error && <Alert>{errorText(inbox.error)}</Alert>}
        {outcome?.isError ? <Alert>{outcome.text}</Alert> : <output>{outcome?.text}</output>}
        {(sending || inbox.isLoading) && <Working>{sending ? "Sending your answer" : "Loading"}</Working>}
        {entries?.length === 0 && <p className="nothing">Nothing is waiting.</p>}
        {entries?.map((entry) => (
          <Item
            key={entry.threadId}
            me={me}
            entry={entry}
            isBusy={!!sending}
            onAnswer={(answers) => answer(entry, answers)}
          />
        ))}
      </div>
    </main>
  );
}
