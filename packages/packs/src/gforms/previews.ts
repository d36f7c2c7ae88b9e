import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { counted, ordinary, severe, titled } from "../shared/preview.js";
import { unlisted } from "../shared/reach.js";
import { getForm } from "./api.js";
import type { Edit } from "./edits.js";

/** Only a scope of Drive can read who they are. */
const AUDIENCE = unlisted("anyone who may edit or answer the form");

async function theForm(call: HttpCall, id: string): Promise<string> {
  const title = (await getForm(call, id)).info?.title;
  return `the form ${typeof title === "string" ? titled(title) : id}`;
}

function destroys(change: Edit): boolean {
  return change.type === "delete_item" || (change.type === "update_settings" && change.quiz === false);
}

export async function previewEdits(
  { form_id, edits }: { form_id: string; edits: Edit[] },
  call: HttpCall,
): Promise<Preview> {
  const summary = `Make ${counted(edits.length, "edit")} to ${await theForm(call, form_id)}`;
  return edits.some(destroys)
    ? severe(`${summary}, and delete questions or their grading`, [form_id], AUDIENCE)
    : ordinary(summary, AUDIENCE);
}

export async function previewPublishing(
  input: { form_id: string; published: boolean; accepting_responses?: boolean },
  call: HttpCall,
): Promise<Preview> {
  const { form_id, published, accepting_responses = published } = input;
  const action = `${published ? "Publish" : "Unpublish"} ${await theForm(call, form_id)}`;
  return severe(`${action}, ${accepting_responses ? "open" : "closed"} to responses`, [form_id], AUDIENCE);
}
