import { type KeyboardEvent, type SyntheticEvent, useEffect, useRef, useState } from "react";

interface Props {
  isBusy: boolean;
  isPaused: boolean;
  onSend: (text: string) => Promise<boolean>;
  onStop?: () => Promise<void>;
}

export function Composer({ isBusy, isPaused, onSend, onStop }: Props) {
  const [draft, setDraft] = useState("");
  const canSend = !isBusy && draft.trim() !== "";

  // When the last card has gone, the focus has nowhere else to be.
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!isPaused && document.activeElement === document.body) field.current?.focus();
  }, [isBusy, isPaused]);

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    if (!canSend) return;
    setDraft("");
    if (!(await onSend(draft.trim()))) setDraft((typedSince) => typedSince || draft);
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) void send(event);
  }

  return (
    <form className="composer" onSubmit={(event) => void send(event)}>
      <textarea
        aria-label="Message"
        placeholder={isPaused ? "Answer above, or move on" : "Write a message"}
        rows={1}
        ref={field}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      {onStop ? (
        // It takes the place of Send, so the second click of a double click does not count.
        <button key="stop" type="button" onClick={({ detail: clicks }) => clicks < 2 && void onStop()}>
          Stop
        </button>
      ) : (
        <button key="send" type="submit" className="primary" disabled={!canSend}>
          Send
        </button>
      )}
    </form>
  );
}
