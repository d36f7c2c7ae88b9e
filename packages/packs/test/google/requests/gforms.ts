import type { forms_v1 } from "@googleapis/forms";
import type { gforms } from "@namepack/packs/gforms";
import type { Table } from "./row.js";

const form_id = "F1";
const formId = "F1";
const soup = { value: "Soup", goToSectionId: "i3" };
const form: forms_v1.Schema$Form = {
  formId,
  revisionId: "r1",
  info: { title: "Lunch" },
  publishSettings: { publishState: {} },
  items: [
    {
      itemId: "i1",
      title: "Dish",
      questionItem: {
        question: { questionId: "q1", choiceQuestion: { type: "RADIO", options: [soup, { isOther: true }] } },
      },
    },
    {
      itemId: "i2",
      title: "Days",
      questionGroupItem: {
        questions: [{ questionId: "q2", rowQuestion: { title: "Monday" } }],
        grid: { columns: { options: [{ value: "Yes" }] } },
      },
    },
    {
      itemId: "i3",
      title: "Taste",
      questionItem: {
        question: { questionId: "q3", required: true, scaleQuestion: { high: 3, highLabel: "Good" } },
      },
    },
  ],
};
const shown = {
  form_id,
  title: "Lunch",
  edit_url: "https://docs.google.com/forms/d/F1/edit",
  published: false,
  accepting_responses: false,
  items: [
    { item_id: "i1", title: "Dish", kind: "radio", options: ["Soup", "(other)"] },
    { item_id: "i2", title: "Days", kind: "grid", rows: ["Monday"], options: ["Yes"] },
    {
      item_id: "i3",
      title: "Taste",
      kind: "scale",
      required: true,
      scale: { low: 0, high: 3, high_label: "Good" },
    },
  ],
};
const response: forms_v1.Schema$FormResponse = {
  responseId: "R1",
  answers: {
    q9: { fileUploadAnswers: { answers: [{ fileId: "f1" }] } },
    q2: { textAnswers: { answers: [{ value: "Yes" }] } },
    q1: { textAnswers: { answers: [{ value: "Soup" }] }, grade: {} },
  },
};
const answered = {
  response_id: "R1",
  answers: [
    { question: "Dish", values: ["Soup"], score: 0 },
    { question: "Days [Monday]", values: ["Yes"] },
    { question: "(deleted question q9)", files: [{ file_id: "f1" }] },
  ],
};

const asking = (index: number, question: forms_v1.Schema$Question): forms_v1.Schema$Request => ({
  createItem: { location: { index }, item: { title: "Q", questionItem: { question } } },
});

export const gformsRows: Table<forms_v1.Forms, typeof gforms> = [
  {
    tool: "forms_create",
    input: {
      title: "Lunch",
      description: "Choose",
      items: [
        {
          kind: "dropdown",
          title: "Q",
          required: true,
          options: ["A"],
          grading: { points: 2, correct_answers: ["A"] },
        },
        { kind: "paragraph", title: "Q" },
        { kind: "scale", title: "Q", scale: { low: 0, high: 3, low_label: "Bad", high_label: "Good" } },
        { kind: "date", title: "Q" },
        { kind: "time", title: "Q" },
        { kind: "section", title: "More" },
      ],
    },
    replies: [{ formId }, { form }],
    same: ({ forms }) => [
      () =>
        forms.create({
          unpublished: true,
          requestBody: { info: { title: "Lunch", documentTitle: "Lunch" } },
        }),
      () =>
        forms.batchUpdate({
          formId,
          requestBody: {
            includeFormInResponse: true,
            requests: [
              { updateFormInfo: { info: { description: "Choose" }, updateMask: "description" } },
              {
                updateSettings: {
                  settings: { quizSettings: { isQuiz: true } },
                  updateMask: "quizSettings.isQuiz",
                },
              },
              asking(0, {
                required: true,
                choiceQuestion: { type: "DROP_DOWN", options: [{ value: "A" }] },
                grading: { pointValue: 2, correctAnswers: { answers: [{ value: "A" }] } },
              }),
              asking(1, { textQuestion: { paragraph: true } }),
              asking(2, { scaleQuestion: { low: 0, high: 3, lowLabel: "Bad", highLabel: "Good" } }),
              asking(3, { dateQuestion: { includeYear: true } }),
              asking(4, { timeQuestion: {} }),
              { createItem: { location: { index: 5 }, item: { title: "More", pageBreakItem: {} } } },
            ],
          },
        }),
    ],
    result: shown,
  },
  {
    tool: "forms_get",
    input: { form_id },
    replies: [form],
    same: ({ forms }) => [() => forms.get({ formId })],
    result: shown,
  },
  {
    tool: "forms_batch_update",
    input: {
      form_id,
      edits: [
        { type: "add_item", index: 0, item: { kind: "note", title: "Hello" } },
        { type: "delete_item", item_id: "i2" },
        { type: "move_item", item_id: "i3", index: 0 },
        {
          type: "update_item",
          item_id: "i1",
          title: "Meal",
          required: true,
          options: ["Pie", "Soup", "(other)"],
        },
        { type: "add_item", item: { kind: "short_text", title: "Q" } },
        { type: "update_settings", collect_emails: "VERIFIED" },
      ],
    },
    replies: [form, { form }],
    same: ({ forms }) => [
      () => forms.get({ formId }),
      () =>
        forms.batchUpdate({
          formId,
          requestBody: {
            includeFormInResponse: true,
            writeControl: { requiredRevisionId: "r1" },
            requests: [
              { createItem: { location: { index: 0 }, item: { title: "Hello", textItem: {} } } },
              { deleteItem: { location: { index: 2 } } },
              { moveItem: { originalLocation: { index: 2 }, newLocation: { index: 0 } } },
              {
                updateItem: {
                  location: { index: 2 },
                  updateMask:
                    "title,questionItem.question.required,questionItem.question.choiceQuestion.options",
                  item: {
                    itemId: "i1",
                    title: "Meal",
                    questionItem: {
                      question: {
                        questionId: "q1",
                        required: true,
                        choiceQuestion: {
                          type: "RADIO",
                          options: [{ value: "Pie" }, soup, { isOther: true }],
                        },
                      },
                    },
                  },
                },
              },
              asking(3, { textQuestion: { paragraph: false } }),
              {
                updateSettings: {
                  settings: { emailCollectionType: "VERIFIED" },
                  updateMask: "emailCollectionType",
                },
              },
            ],
          },
        }),
    ],
    result: shown,
  },
  {
    tool: "forms_set_publish_settings",
    input: { form_id, published: true },
    replies: [
      { formId, publishSettings: { publishState: { isPublished: true, isAcceptingResponses: true } } },
    ],
    same: ({ forms }) => [
      () =>
        forms.setPublishSettings({
          formId,
          requestBody: {
            publishSettings: { publishState: { isPublished: true, isAcceptingResponses: true } },
          },
        }),
    ],
    result: { form_id, published: true, accepting_responses: true },
  },
  {
    tool: "responses_list",
    input: { form_id, submitted_after: "2030-01-31T01:00:00+01:00", cursor: "p1" },
    replies: [{ responses: [response], nextPageToken: "p2" }, form],
    same: ({ forms }) => [
      () =>
        forms.responses.list({
          formId,
          filter: "timestamp > 2030-01-31T00:00:00.000Z",
          pageSize: 20,
          pageToken: "p1",
        }),
      () => forms.get({ formId }),
    ],
    result: { items: [answered], next_cursor: "p2" },
  },
  {
    tool: "responses_get",
    input: { form_id, response_id: "R1" },
    replies: [response, form],
    same: ({ forms }) => [
      () => forms.responses.get({ formId, responseId: "R1" }),
      () => forms.get({ formId }),
    ],
    result: answered,
  },
];
