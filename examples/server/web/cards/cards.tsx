import type { Pause } from "@namepack/adapter-langchain";
import { useRef, useState } from "react";
import { type Staff, isManager } from "../../agent/staff.js";
import type { Answers } from "../api.js";
import { ApprovalCard } from "./approval-card.js";
import { QuestionCard } from "./question-card.js";
import { SignInCard } from "./sign-in-card.js";

interface Props {
  me: Staff;
  waiting: Pause[];
  isBusy: boolean;
  onAnswer: (answers: Answers) => Promise<void>;
}

/** A card for each pause of one thread. */
export function Cards({ me, waiting, isBusy, onAnswer }: Props) {
  const [hasAnswered, setHasAnswered] = useState(false);
  // This spares the person an error. It is the toolbox that makes a second answer harmless.
  const isSending = useRef(false);
  function answer(ids: string[], value: Answers[string]) {
    if (isSending.current) return;
    isSending.current = true;
    setHasAnswered(true);
    void onAnswer(Object.fromEntries(ids.map((id) => [id, value]))).finally(
      () => (isSending.current = false),
    );
  }

  return waiting.map(({ id, value }) => {
    // A problem is about the last answer, which may have been someone else's.
    const request = hasAnswered ? value : { ...value, problem: undefined };
    const shared = { isBusy, onAnswer: (given: Answers[string]) => answer([id], given) };
    switch (request.type) {
      case "tool_approval":
        return (
          <ApprovalCard key={request.tool_call_id} request={request} isManager={isManager(me)} {...shared} />
        );
      case "elicitation":
        return <QuestionCard key={id} request={request} {...shared} />;
      case "sign_in": {
        // Calls that wait for the same sign-in share a card.
        const ids = waiting.flatMap((each) =>
          each.value.type === "sign_in" && each.value.pack === request.pack ? [each.id] : [],
        );
        return (
          id === ids[0] && (
            <SignInCard key={id} request={request} isBusy={isBusy} onAnswer={() => answer(ids, true)} />
          )
        );
      }
    }
  });
}
