import type { Message } from "@langchain/langgraph-sdk";
import { type Preview, labelFor } from "@namepack/core";

const TITLES: Record<string, string> = {
  gmail: "Gmail",
  stripe: "Stripe",
  shipping: "Shipping",
  tools: "Tools",
};

export const toolLabel = (name: string): string => labelFor(name, TITLES);
export const packTitle = (key: string): string => TITLES[key] ?? key;

export function textOf({ content }: Message): string {
  if (typeof content === "string") return content;
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

/** An amount is in the currency's smallest unit: cents for dollars, but yen for yen. */
export function money({ value, currency }: NonNullable<Preview["amount"]>): string {
  const format = new Intl.NumberFormat(undefined, { style: "currency", currency });
  return format.format(value / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}

export function errorText(error: unknown): string {
  const text = error instanceof Error ? `${error.name} ${error.message}` : "";
  if (text.includes("UnknownInterruptError"))
    return "That was already answered, so your answer was not used.";
  if (/^\w* HTTP 404/.test(text)) return "This conversation does not exist, or is someone else's.";
  if (/^\w* HTTP 50[2-4]|ConnectionError|Failed to fetch/.test(text)) return "The server did not answer.";
  return error instanceof Error ? error.message : "Something went wrong.";
}
