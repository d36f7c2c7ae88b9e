import { splitName } from "../names/grammar.js";
import { isRecord } from "../schema/json-schema.js";
import { jsonReadings } from "./escapes.js";
import type { TextSource } from "./rule.js";
import { holdsWhole } from "./whole-text.js";

export type ConversationEntry =
  /** What the person typed. */
  | { readonly type: "user"; readonly text: string }
  /** A call as the model made it. `args` is an object, or text that is not JSON. */
  | { readonly type: "call"; readonly id: string; readonly name: string; readonly args: unknown }
  /** What the model read in answer to the call with this id. */
  | { readonly type: "result"; readonly id: string; readonly text: string }
  /** Words that are neither the person's nor a tool's own, such as a summary or another agent's task. */
  | { readonly type: "other" };

/** Gives a conversation in order. It is called only if a rule needs it, and a list that it gave must not change. */
export type Conversation = () => readonly ConversationEntry[];

/** Such as 13, -4.5 or 1,000. A telephone number with its country code is an address. */
const BARE_NUMBER = /^(?!\+\d{7})[-+]?[\p{Nd},]*\.?\p{Nd}+\.?$/u;
/** The ohm, kelvin and angstrom signs, which become other characters in lower case. */
const LOOK_ALIKE = /[\u2126\u212a\u212b]/;
/** JSON's escape of a letter, a digit or one of `-.:@_`. */
const ESCAPED_PLAIN = /\\u00(?:2[de]|3[\da]|[4-7])/i;

/** All that the person typed, in lower case. One call asks about several texts. */
const typedTexts = new WeakMap<readonly ConversationEntry[], string>();

function isTyped(entries: readonly ConversationEntry[], text: string): boolean {
  if (BARE_NUMBER.test(text) || LOOK_ALIKE.test(text)) return false;
  const typed =
    typedTexts.get(entries) ??
    entries
      .filter((entry) => entry.type === "user")
      .map((entry) => entry.text)
      .join("\n")
      .toLowerCase();
  typedTexts.set(entries, typed);
  return holdsWhole(typed, text.toLowerCase());
}

/** A link as it was before a client escaped its letters of other alphabets. Other escapes could spell something out. */
function unescapedLink(text: string): string {
  try {
    return text.replace(/(?:%[89A-F][\dA-F])+/g, decodeURI);
  } catch {
    return text;
  }
}

/** Whether some text holds `text`: as it is, or as JSON, HTML or a person would write it. */
function finderOf(text: string, flags: "" | "i"): (within: string) => boolean {
  const ampersands = ["&amp;", "&#38;", "&#x26;"].map((escape) => text.replaceAll("&", escape));
  const fold = (each: string) => (flags === "i" ? each.toLowerCase() : each);
  const spellings = [...new Set([text, ...ampersands, unescapedLink(text)].map(fold))];
  // A pattern finds a candidate several times faster than folding every result would.
  const start = new RegExp(/^[\w@.:-]{0,64}/.exec(text)?.[0].replaceAll(".", "\\.") ?? "", flags);
  const holds = (reading: string) => {
    const folded = fold(reading);
    return spellings.some((spelling) => folded.includes(spelling));
  };
  return (within) => (start.test(within) || ESCAPED_PLAIN.test(within)) && jsonReadings(within).some(holds);
}

/** A tool may undo percent-encoding before it repeats an argument. */
function argumentText(args: unknown): string {
  const text = typeof args === "string" ? args : (JSON.stringify(args) ?? "");
  const decoded = text.replace(/%([2-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return decoded === text ? text : `${text} ${decoded}`;
}

type Call = Pick<Extract<ConversationEntry, { type: "call" }>, "name" | "args">;
type Result = { readonly tool: string | undefined; readonly text: string };

/** The tool whose own words answer a call. A script's output is the model's work, so it has none. */
function authorOf({ name, args }: Call, earlier: readonly Result[]): string | undefined {
  const given = isRecord(args) ? args : {};
  if (name === "tools__call") {
    const inner = String(given.name);
    const isKnown = splitName(inner) !== undefined || inner.startsWith("tools__");
    return isKnown ? authorOf({ name: inner, args: given.args }, earlier) : undefined;
  }
  if (name === "tools__read") {
    const { ref } = given;
    return typeof ref === "string" ? earlier.find(({ text }) => text.includes(ref))?.tool : undefined;
  }
  // A tool from outside the toolbox can have any name, and must not pass for the person.
  return name === "tools__run" || name === "user" ? undefined : name;
}

function firstResultWith(entries: readonly ConversationEntry[], text: string): string | undefined {
  // The case of a link's letters reaches its host, so a model could spell something out with it.
  const isInResult = finderOf(text, text.includes("/") ? "" : "i");
  // A tool may add the scheme to an address that it repeats.
  const isInCall = finderOf(text.replace(/^https?:\/\/(?=[^/?#]*[/?#].)/i, ""), "i");
  const calls = new Map<string, Call>();
  const results: Result[] = [];
  for (const entry of entries) {
    if (entry.type === "call") {
      // From here on, a result may only be repeating the model. An error repeats even a made-up name.
      if (isInCall(entry.name) || isInCall(argumentText(entry.args))) return undefined;
      calls.set(entry.id, entry);
    } else if (entry.type === "result") {
      const call = calls.get(entry.id);
      const tool = call && authorOf(call, results);
      if (tool !== undefined && isInResult(entry.text)) return tool;
      results.push({ tool, text: entry.text });
    }
  }
  return undefined;
}

/** `"user"` if the person typed `text`, else the first tool whose result held it, else nothing. */
export function sourceOf(conversation: Conversation | undefined, text: string): TextSource | undefined {
  // A preview in plain JavaScript can give an id as a number.
  const wanted = String(text ?? "").trim();
  if (!conversation || wanted === "") return undefined;
  const entries = conversation();
  return isTyped(entries, wanted) ? "user" : firstResultWith(entries, wanted);
}

/** Whether the model has read anything that the person did not write. */
export function holdsOthersWords(conversation: Conversation): boolean {
  return conversation().some(({ type }) => type === "result" || type === "other");
}
