import type { SignInRequest } from "@namepack/core";
import { packTitle } from "../text.js";
import { Card, type CardProps } from "./card.js";

export function SignInCard({ request, isBusy, onAnswer }: CardProps<SignInRequest, true>) {
  const title = packTitle(request.pack);
  return (
    <Card
      kind="Needs a sign-in"
      source={title}
      title={`Connect your ${title} account`}
      problem={request.problem}
      isBusy={isBusy}
    >
      <p>You will sign in at {new URL(request.url).host}, and come back here.</p>
      <div className="actions">
        <a className="button primary" href={request.url}>
          Connect {title}
        </a>
        {/* The run goes on, and the call fails unless the person has signed in since. */}
        <button type="button" onClick={() => onAnswer(true)}>
          Skip
        </button>
      </div>
    </Card>
  );
}
