import type { ElicitationAnswer, ElicitationRequest } from "@namepack/core";
import { packTitle } from "../text.js";
import { Card, type CardProps } from "./card.js";
import { fieldsOfSchema } from "./fields.js";
import { Form } from "./form.js";

/** An MCP server's question. */
export function QuestionCard({
  request,
  isBusy,
  onAnswer,
}: CardProps<ElicitationRequest, ElicitationAnswer>) {
  const { pack, message, schema, problem } = request;
  return (
    <Card kind="Has a question" source={packTitle(pack)} title={message} problem={problem} isBusy={isBusy}>
      <Form
        fields={fieldsOfSchema(schema)}
        submit="Answer"
        cancel="Decline"
        onSubmit={(content) => onAnswer({ action: "accept", content })}
        onCancel={() => onAnswer({ action: "decline" })}
      />
    </Card>
  );
}
