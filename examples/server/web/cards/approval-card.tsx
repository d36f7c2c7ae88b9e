import type { ApprovalRequest, Decision } from "@namepack/core";
import { type MouseEvent, useState } from "react";
import { money, toolLabel } from "../text.js";
import { Card, type CardProps } from "./card.js";
import { fieldsOfArguments } from "./fields.js";
import { Form } from "./form.js";

function Facts({ preview, reason, input }: ApprovalRequest) {
  const { amount, targets = [], severe, incomplete } = preview;
  return (
    <>
      <dl>
        {amount && (
          <>
            <dt>Amount</dt>
            <dd className="amount">{money(amount)}</dd>
          </>
        )}
        {(targets.length > 0 || incomplete) && (
          <>
            <dt>{severe ? "Affects" : "Goes to"}</dt>
            <dd className="targets">
              {targets.map((target) => (
                <bdi key={target}>{target}</bdi>
              ))}
              {incomplete && <em>It may reach others too.</em>}
            </dd>
          </>
        )}
        {reason && (
          <>
            <dt>Reason</dt>
            <dd>{reason}</dd>
          </>
        )}
      </dl>
      {/* With no summary, the arguments are all that a person has to go by. */}
      <details open={!preview.summary}>
        <summary>Arguments</summary>
        <pre tabIndex={0}>{JSON.stringify(input, null, 2)}</pre>
      </details>
    </>
  );
}

export function ApprovalCard(props: CardProps<ApprovalRequest, Decision> & { isManager: boolean }) {
  const { request, isManager, isBusy, onAnswer } = props;
  const { name, args, preview, problem } = request;
  const [form, setForm] = useState<"edit" | "reject" | "closed">();
  const close = () => setForm("closed");
  // When a form closes, the focus goes back to the buttons.
  const focusAgain = form === "closed";

  function approve({ detail: clicks }: MouseEvent) {
    // By the second click of a double click, the next card may have moved under the pointer.
    if (clicks < 2) onAnswer({ type: "approve" });
  }

  return (
    <Card
      kind={request.limits?.length && !isManager ? "Needs a manager" : "Needs approval"}
      source={toolLabel(name)}
      title={preview.summary ?? toolLabel(name)}
      problem={problem}
      isBusy={isBusy}
    >
      <Facts {...request} />
      {form === "edit" ? (
        <Form
          fields={fieldsOfArguments(args)}
          submit="Approve with changes"
          cancel="Back"
          autoFocus
          onSubmit={(edited) => onAnswer({ type: "edit", edited_action: { name, args: edited } })}
          onCancel={close}
        />
      ) : form === "reject" ? (
        <Form
          fields={[{ name: "message", label: "Tell the agent why (optional)", kind: "text" }]}
          submit="Reject"
          cancel="Back"
          autoFocus
          onSubmit={({ message }) =>
            onAnswer({ type: "reject", ...(typeof message === "string" && { message }) })
          }
          onCancel={close}
        />
      ) : (
        <div className="actions">
          <button type="button" className="primary" onClick={approve}>
            Approve
          </button>
          <button type="button" autoFocus={focusAgain} onClick={() => setForm("edit")}>
            Edit
          </button>
          <button type="button" className="danger" onClick={() => setForm("reject")}>
            Reject
          </button>
        </div>
      )}
    </Card>
  );
}
