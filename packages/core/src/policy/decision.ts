import { isRecord } from "../schema/json-schema.js";
import type { Decision } from "../tools/host.js";

const textOf = (value: unknown): { message?: string } =>
  typeof value === "string" ? { message: value } : {};

/** The decision that an answer holds, in any of LangChain's shapes, with nothing else that came with it. */
export function readDecision(given: unknown): Decision | undefined {
  const isBatchOfOne = isRecord(given) && Array.isArray(given.decisions) && given.decisions.length === 1;
  const answer: unknown = isBatchOfOne ? (given.decisions as unknown[])[0] : given;
  if (!isRecord(answer)) return undefined;
  const { type, message, remember, edited_action: action = answer.editedAction } = answer;
  if (type === "approve") return remember === true ? { type, remember } : { type };
  if (type === "reject") return { type, ...textOf(message) };
  if (type === "respond" && typeof message === "string") return { type, message };
  if (type !== "edit" || !isRecord(action) || !isRecord(action.args) || typeof action.name !== "string")
    return undefined;
  return { type, edited_action: { name: action.name, args: action.args } };
}

export const isRefusal = ({ type }: Decision): boolean => type === "reject" || type === "respond";
