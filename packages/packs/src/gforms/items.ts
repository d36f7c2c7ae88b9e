import { z } from "zod";
import { invalidInput } from "../google/fields.js";
import { type Resource, pick } from "../google/results.js";
import type { Item, Option, Question } from "./api.js";

const CHOICES: Readonly<Record<string, string>> = {
  radio: "RADIO",
  checkbox: "CHECKBOX",
  dropdown: "DROP_DOWN",
};

export const options = z.array(z.string().min(1)).min(1);

export const newItem = z.strictObject({
  kind: z
    .enum([
      "short_text",
      "paragraph",
      "radio",
      "checkbox",
      "dropdown",
      "scale",
      "date",
      "time",
      "section",
      "note",
    ])
    .describe("section starts a page, and note only shows text"),
  title: z.string().min(1),
  description: z.string().optional(),
  required: z.boolean().optional(),
  options: options.optional().describe("For radio, checkbox and dropdown"),
  scale: z
    .strictObject({
      low: z.int().min(0).max(1),
      high: z.int().min(2).max(10),
      low_label: z.string().optional(),
      high_label: z.string().optional(),
    })
    .optional()
    .describe("For scale; 1 to 5 by default"),
  grading: z
    .strictObject({ points: z.int().min(0).max(1000), correct_answers: options.optional() })
    .optional()
    .describe("In a quiz"),
});

type NewItem = z.output<typeof newItem>;

function questionKind({ kind, options, scale = { low: 1, high: 5 } }: NewItem): Resource {
  const type = CHOICES[kind];
  if (type) return { choiceQuestion: { type, options: options?.map((value) => ({ value })) } };
  if (kind === "date") return { dateQuestion: { includeYear: true } };
  if (kind === "time") return { timeQuestion: {} };
  if (kind !== "scale") return { textQuestion: { paragraph: kind === "paragraph" } };
  return {
    scaleQuestion: {
      low: scale.low,
      high: scale.high,
      lowLabel: scale.low_label,
      highLabel: scale.high_label,
    },
  };
}

/** An item as Forms takes it. A field that its kind has no use for is refused, and not dropped. */
export function itemBody(item: NewItem): Item & Resource {
  const { kind, title, description, required, grading } = item;
  if (kind in CHOICES !== (item.options !== undefined)) {
    throw invalidInput("give options for a radio, checkbox or dropdown question, and for no other kind.");
  }
  if (item.scale && kind !== "scale") throw invalidInput("scale is only for the kind scale.");
  if (kind === "section" || kind === "note") {
    if (required || grading)
      throw invalidInput(`a ${kind} is no question, so it cannot be required or graded.`);
    return { title, description, [kind === "section" ? "pageBreakItem" : "textItem"]: {} };
  }
  const answers = grading?.correct_answers?.map((value) => ({ value }));
  const marks = grading && { pointValue: grading.points, correctAnswers: answers && { answers } };
  return {
    title,
    description,
    questionItem: { question: { required, grading: marks, ...questionKind(item) } },
  };
}

/** The kinds that are told by the presence of one field. */
const KINDS = {
  scaleQuestion: "scale",
  dateQuestion: "date",
  timeQuestion: "time",
  ratingQuestion: "rating",
  fileUploadQuestion: "file_upload",
  questionGroupItem: "grid",
  pageBreakItem: "section",
  textItem: "note",
  imageItem: "image",
  videoItem: "video",
};

function kindOf(item: Item, question: Question): string | undefined {
  const { textQuestion, choiceQuestion } = question;
  if (textQuestion) return textQuestion.paragraph ? "paragraph" : "short_text";
  if (choiceQuestion) return Object.keys(CHOICES).find((kind) => CHOICES[kind] === choiceQuestion.type);
  return Object.entries(KINDS).find(([field]) => field in item || field in question)?.[1];
}

/** The option that a person fills in has no value of its own. */
export function optionText({ value, isOther }: Option): string | undefined {
  return isOther ? "(other)" : value;
}

/** An item in the words of `newItem`. */
export function itemView(item: Item): Resource {
  const question = item.questionItem?.question ?? {};
  const { scaleQuestion: scale, grading } = question;
  const group = item.questionGroupItem;
  return {
    ...pick(item, ["itemId", "title", "description"]),
    kind: kindOf(item, question),
    ...pick(question, ["required"]),
    options: (question.choiceQuestion ?? group?.grid?.columns)?.options?.map(optionText),
    rows: group?.questions?.map(({ rowQuestion }) => rowQuestion?.title),
    scale: scale && { low: 0, ...pick(scale, ["low", "high", "lowLabel", "highLabel"]) },
    grading: grading && {
      points: grading.pointValue ?? 0,
      correct_answers: grading.correctAnswers?.answers?.map(({ value }) => value),
    },
  };
}
