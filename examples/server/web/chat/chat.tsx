import { useEffect } from "react";
import type { Staff } from "../../agent/staff.js";
import { Cards } from "../cards/cards.js";
import { Alert, Working } from "../notices.js";
import { signInReturn } from "../route.js";
import { Composer } from "./composer.js";
import { Transcript } from "./transcript.js";
import { useConversation } from "./use-conversation.js";

const SUGGESTIONS = [
  "Go through my unread mail",
  "Refund Dana for the broken vase",
  "Refund Omar for the dining table",
  "Book a pickup for order 1042",
];

export function Chat({ me, threadId }: { me: Staff; threadId: string | null }) {
  const chat = useConversation(threadId);
  const { messages, waiting, isBusy } = chat;
  // A manager can open anyone's conversation, but only to decide its approvals.
  const isOwner = (chat.owner ?? me.identity) === me.identity;
  const answerable = waiting.filter(({ value }) => isOwner || value.type === "tool_approval");

  // Back from Google, the calls that waited go on. If the person declined, they fail.
  const signIn = signInReturn?.thread === threadId ? signInReturn : undefined;
  useEffect(() => {
    const signIns = waiting.filter(({ value }) => value.type === "sign_in");
    if (!signIn || signIn.isResumed || signIns.length === 0) return;
    signIn.isResumed = true;
    void chat.answer(Object.fromEntries(signIns.map(({ id }) => [id, true])));
  });

  return (
    <main className="chat">
      <div className="scroller">
        <div className="column">
          {!threadId && messages.length === 0 ? (
            <div className="empty">
              <h1>What can I do for you, {me.display_name}?</h1>
              <p>I work with your mail, Stripe and the carrier, and I ask before anything risky.</p>
              <div className="suggestions">
                {SUGGESTIONS.map((text) => (
                  <button key={text} type="button" disabled={isBusy} onClick={() => void chat.send(text)}>
                    {text}
                  </button>
                ))}
              </div>
            </div>
          ) : (
            <h1 className="visually-hidden">Conversation</h1>
          )}
          <Transcript messages={messages} isPaused={waiting.length > 0} isBusy={isBusy} />
          <Cards key={threadId} me={me} waiting={answerable} isBusy={isBusy} onAnswer={chat.answer} />
          {(isBusy || chat.isLoading) && <Working>{isBusy ? "Working" : "Loading"}</Working>}
          {chat.error && <Alert>{chat.error}</Alert>}
          {signIn?.hasFailed && !threadId && messages.length === 0 && (
            <Alert>That sign-in link was no longer valid. Ask again for a new one.</Alert>
          )}
        </div>
      </div>
      {isOwner && (
        <Composer
          isBusy={isBusy}
          isPaused={waiting.length > 0}
          onSend={chat.send}
          onStop={chat.isStreaming ? chat.stop : undefined}
        />
      )}
    </main>
  );
}
