import { type PropsWithChildren, useEffect, useId, useRef } from "react";
import { Alert } from "../notices.js";

export interface CardProps<Request, Answer> {
  request: Request;
  isBusy: boolean;
  onAnswer: (answer: Answer) => void;
}

interface Props {
  kind: string;
  source: string;
  title: string;
  problem: string | undefined;
  isBusy: boolean;
}

export function Card({ kind, source, title, problem, isBusy, children }: PropsWithChildren<Props>) {
  const titleId = useId();
  const card = useRef<HTMLElement>(null);

  // The card takes the focus, and never a button of it, so that a stray Enter approves nothing.
  // It leaves the focus with someone who is typing, or is at another card.
  useEffect(() => {
    const isFree = document.activeElement?.matches("body, .composer :placeholder-shown");
    if (!isBusy && isFree) card.current?.focus();
  }, [isBusy]);

  return (
    <section className="card" ref={card} tabIndex={-1} aria-labelledby={titleId} aria-busy={isBusy}>
      <header>
        <span className="kind">{kind}</span>
        <span>{source}</span>
      </header>
      <h3 id={titleId}>{title}</h3>
      <fieldset disabled={isBusy}>{children}</fieldset>
      {problem && !isBusy && <Alert>{problem}</Alert>}
    </section>
  );
}
