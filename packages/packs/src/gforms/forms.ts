import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id } from "../google/fields.js";
import { type Resource, afterCreating, pick } from "../google/results.js";
import { FORM, type Form, READ, WRITE, getForm } from "./api.js";
import { type Edit, edit, editRequests } from "./edits.js";
import { itemView, newItem } from "./items.js";
import { counted, ordinary, titled } from "../shared/preview.js";
import { previewEdits, previewPublishing } from "./previews.js";

const update = { method: "POST", path: `${FORM}:batchUpdate` } as const;

/** Forms leaves out what is false. A form from before publishing existed has no state at all. */
function publishState({ publishSettings }: Form): Resource {
  if (!publishSettings) return {};
  const { isPublished = false, isAcceptingResponses = false } = publishSettings.publishState ?? {};
  return { published: isPublished, accepting_responses: isAcceptingResponses };
}

function formView(form: Form): Resource {
  return {
    ...pick(form, ["formId", "responderUri", "linkedSheetId"]),
    ...pick(form.info ?? {}, ["title", "description"]),
    edit_url: `https://docs.google.com/forms/d/${form.formId}/edit`,
    ...publishState(form),
    quiz: form.settings?.quizSettings?.isQuiz,
    collect_emails: form.settings?.emailCollectionType,
    items: (form.items ?? []).map(itemView),
  };
}

export const formTools = (tool: ToolFactory) => [
  tool({
    name: "forms_create",
    description:
      "Create a form, survey, poll, questionnaire or quiz with its questions. Nobody can answer it until forms_set_publish_settings publishes it.",
    examples: [
      "build a feedback survey",
      "make a sign-up sheet or registration form",
      "set a test for students",
    ],
    input: z.strictObject({
      title: z.string().min(1),
      description: z.string().optional(),
      items: z.array(newItem).optional().describe("Grading any of them makes the form a quiz"),
    }),
    scopes: WRITE,
    async execute({ title, description, items = [] }, call) {
      const edits = items.map((item): Edit => ({ type: "add_item", item }));
      if (items.some(({ grading }) => grading)) edits.unshift({ type: "update_settings", quiz: true });
      if (description) edits.unshift({ type: "update_info", description });
      // Checked first, so that a bad item leaves no empty form behind.
      const requests = editRequests(edits);
      const info = { title, documentTitle: title };
      const form = await call.send<Form>({
        method: "POST",
        path: "v1/forms",
        query: { unpublished: true },
        body: { info },
      });
      if (requests.length === 0) return formView(form);
      const body = { requests, includeFormInResponse: true };
      const filling = call.send<{ form: Form }>({ ...update, params: { form_id: form.formId }, body });
      return formView((await afterCreating(`the form ${form.formId}`, filling)).form);
    },
    preview: ({ title, items = [] }) =>
      ordinary(`Create the form ${titled(title)}, unpublished, with ${counted(items.length, "item")}`),
  }),
  tool({
    name: "forms_get",
    description:
      "Read a form: its questions with their ids, its settings, and the link at which people answer it.",
    examples: ["what does this survey ask", "get the URL to fill in a questionnaire"],
    method: "GET",
    path: FORM,
    input: z.strictObject({ form_id: id.describe("In its editing address, after /d/") }),
    readOnly: true,
    scopes: READ,
    response: formView,
  }),
  tool({
    name: "forms_batch_update",
    description:
      "Edit a form or survey: add, change, move or delete questions, or change its title or settings. The edits apply in order, all or none.",
    examples: ["add a question to the poll", "reword a quiz's choices"],
    ...update,
    input: z.strictObject({ form_id: id, edits: z.array(edit).min(1) }),
    scopes: WRITE,
    async request({ form_id, edits }, call) {
      const { items, revisionId } = await getForm(call, form_id);
      // If someone else edits in between, the places are wrong, and Forms then refuses.
      const writeControl = { requiredRevisionId: revisionId };
      return { body: { requests: editRequests(edits, items), includeFormInResponse: true, writeControl } };
    },
    response: ({ form }: { form: Form }) => formView(form),
    preview: previewEdits,
  }),
  tool({
    name: "forms_set_publish_settings",
    description: "Publish or unpublish a form or survey, or start or stop accepting responses.",
    examples: ["close the survey", "make a questionnaire go live"],
    method: "POST",
    path: `${FORM}:setPublishSettings`,
    input: z.strictObject({
      form_id: id,
      published: z.boolean(),
      accepting_responses: z.boolean().optional().describe("By default, true if published"),
    }),
    scopes: WRITE,
    idempotent: true,
    request: ({ published, accepting_responses = published }) => ({
      body: {
        publishSettings: {
          publishState: { isPublished: published, isAcceptingResponses: accepting_responses },
        },
      },
    }),
    response: (form: Form) => ({ form_id: form.formId, ...publishState(form) }),
    preview: previewPublishing,
  }),
];
