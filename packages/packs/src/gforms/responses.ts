import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, timestamp } from "../google/fields.js";
import { type Listed, type Resource, pick } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { page, pagingFields } from "../shared/paging.js";
import { FORM, type Form, READ, getForm } from "./api.js";

/** A response names its questions only by id, so the form is read too. */
const SCOPES = [...READ, ...scopes("forms.responses.readonly")];

interface Answer {
  readonly textAnswers?: { readonly answers?: readonly { readonly value?: string }[] };
  readonly fileUploadAnswers?: { readonly answers?: readonly Resource[] };
  readonly grade?: { readonly score?: number };
}

interface Response {
  readonly answers?: Readonly<Record<string, Answer>>;
}

/** Each question's wording by its id, in the form's order. */
function wordings({ items = [] }: Form): Map<string, string> {
  const titles = new Map<string, string>();
  for (const { title = "", questionItem, questionGroupItem } of items) {
    for (const { questionId, rowQuestion } of questionGroupItem?.questions ?? [
      questionItem?.question ?? {},
    ]) {
      if (questionId) titles.set(questionId, rowQuestion ? `${title} [${rowQuestion.title}]` : title);
    }
  }
  return titles;
}

function responseView(response: Response, titles: ReadonlyMap<string, string>): Resource {
  const given = new Map(Object.entries(response.answers ?? {}));
  const answers = [...new Set([...titles.keys(), ...given.keys()])].flatMap((questionId) => {
    const answer = given.get(questionId);
    if (!answer) return [];
    return {
      question: titles.get(questionId) ?? `(deleted question ${questionId})`,
      values: answer.textAnswers?.answers?.map(({ value }) => value),
      files: answer.fileUploadAnswers?.answers?.map((file) => pick(file, ["fileId", "fileName"])),
      score: answer.grade && (answer.grade.score ?? 0),
    };
  });
  return { ...pick(response, ["responseId", "lastSubmittedTime", "respondentEmail", "totalScore"]), answers };
}

export const responseTools = (tool: ToolFactory) => [
  tool({
    name: "responses_list",
    description: "List the responses to a form or survey, with each answer beside its question.",
    examples: ["show the survey's results", "who submitted the form", "how did people vote in the poll"],
    method: "GET",
    path: `${FORM}/responses`,
    input: z.strictObject({
      form_id: id,
      submitted_after: timestamp.optional().describe("As 2030-01-31T00:00:00Z"),
      ...pagingFields(500),
    }),
    readOnly: true,
    scopes: SCOPES,
    request({ submitted_after, limit, cursor }) {
      // The filter takes only UTC.
      const filter = submitted_after && `timestamp > ${new Date(submitted_after).toISOString()}`;
      return { query: { filter, pageSize: limit, pageToken: cursor } };
    },
    async response({ responses, nextPageToken }: Listed<"responses", Response>, { form_id }, call) {
      const titles = wordings(await getForm(call, form_id));
      return page(
        responses?.map((response) => responseView(response, titles)),
        nextPageToken,
      );
    },
  }),
  tool({
    name: "responses_get",
    description: "Get one response to a form, with each answer beside its question.",
    examples: ["show one person's submission", "what did this respondent score"],
    method: "GET",
    path: `${FORM}/responses/{response_id}`,
    input: z.strictObject({ form_id: id, response_id: id }),
    readOnly: true,
    scopes: SCOPES,
    response: async (response: Response, { form_id }, call) =>
      responseView(response, wordings(await getForm(call, form_id))),
  }),
];
