import { quote } from "@namepack/core/internal";
import { z } from "zod";
import { id, invalidInput, maskOf } from "../google/fields.js";
import type { Resource } from "../google/results.js";
import type { Item } from "./api.js";
import { itemBody, newItem, optionText, options } from "./items.js";

const index = z.int().min(0).max(10_000);

export const edit = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("add_item"),
    item: newItem,
    index: index.optional().describe("Its place, from 0; last by default"),
  }),
  z.strictObject({
    type: z.literal("update_item"),
    item_id: id,
    title: z.string().optional(),
    description: z.string().optional(),
    required: z.boolean().optional(),
    options: options.optional().describe("The whole new list"),
  }),
  z.strictObject({
    type: z.literal("move_item"),
    item_id: id,
    index: index.describe("Its new place, from 0"),
  }),
  z.strictObject({ type: z.literal("delete_item"), item_id: id }),
  z.strictObject({
    type: z.literal("update_info"),
    title: z.string().min(1).optional(),
    description: z.string().optional(),
  }),
  z.strictObject({
    type: z.literal("update_settings"),
    quiz: z.boolean().optional().describe("Set it before grading. false deletes all grading"),
    collect_emails: z.enum(["DO_NOT_COLLECT", "VERIFIED", "RESPONDER_INPUT"]).optional(),
  }),
]);

export type Edit = z.output<typeof edit>;

function find(items: readonly Item[], itemId: string): [item: Item, index: number] {
  const index = items.findIndex((item) => item.itemId === itemId);
  const item = items[index];
  if (!item) throw invalidInput(`the form has no item ${quote(itemId)}. forms_get lists them.`);
  return [item, index];
}

/** The old item is sent back with its ids, which tie it to the answers so far. */
function updateItem(
  old: Item,
  change: Extract<Edit, { type: "update_item" }>,
): { item: Item; updateMask: string } {
  const { title, description, required } = change;
  const question = old.questionItem?.question;
  const choice = question?.choiceQuestion;
  if (change.options && !choice)
    throw invalidInput("only a radio, checkbox or dropdown question has options to change.");
  if (required !== undefined && !question) throw invalidInput("only a single question can be made required.");
  // An option that stays keeps its picture, and the section that it leads to.
  const options = change.options?.map(
    (value) => choice?.options?.find((option) => optionText(option) === value) ?? { value },
  );
  const updateMask = maskOf({
    title,
    description,
    "questionItem.question.required": required,
    "questionItem.question.choiceQuestion.options": options,
  });
  const changed = {
    ...question,
    required: required ?? question?.required,
    choiceQuestion: options ? { ...choice, options } : choice,
  };
  const questionItem = question && { ...old.questionItem, question: changed };
  return {
    item: { ...old, title: title ?? old.title, description: description ?? old.description, questionItem },
    updateMask,
  };
}

/** Forms finds an item by its place, which each edit may shift. So `items` is kept as the form will then be. */
function editRequest(change: Edit, items: Item[]): Resource {
  switch (change.type) {
    case "add_item": {
      const item = itemBody(change.item);
      const index = Math.min(change.index ?? Infinity, items.length);
      items.splice(index, 0, item);
      return { createItem: { item, location: { index } } };
    }
    case "update_item": {
      const [old, index] = find(items, change.item_id);
      const update = updateItem(old, change);
      items[index] = update.item;
      return { updateItem: { ...update, location: { index } } };
    }
    case "move_item": {
      const [item, from] = find(items, change.item_id);
      const index = Math.min(change.index, items.length - 1);
      items.splice(from, 1);
      items.splice(index, 0, item);
      return { moveItem: { originalLocation: { index: from }, newLocation: { index } } };
    }
    case "delete_item": {
      const [, index] = find(items, change.item_id);
      items.splice(index, 1);
      return { deleteItem: { location: { index } } };
    }
    case "update_info": {
      const info = { title: change.title, description: change.description };
      return { updateFormInfo: { info, updateMask: maskOf(info) } };
    }
    case "update_settings": {
      const { quiz: isQuiz, collect_emails: emailCollectionType } = change;
      const settings = { quizSettings: isQuiz === undefined ? undefined : { isQuiz }, emailCollectionType };
      return {
        updateSettings: {
          settings,
          updateMask: maskOf({ "quizSettings.isQuiz": isQuiz, emailCollectionType }),
        },
      };
    }
  }
}

export function editRequests(edits: readonly Edit[], items: readonly Item[] = []): Resource[] {
  const current = [...items];
  return edits.map((change) => editRequest(change, current));
}
