import { clip } from "../errors/quote.js";
import { splitWords } from "../names/words.js";
import { type Schema, isRecord, target } from "../schema/json-schema.js";
import type { QualifiedTool } from "../surface/surface.js";

/** A long description turns to details of use after this much. */
const DESCRIPTION_LENGTH = 2_000;
const NOTE_LENGTH = 200;
const MAX_VALUES = 50;
/** A tool's arguments, and their own fields, such as those of a request's body. */
const ARGUMENT_DEPTH = 2;
const MAX_SUBSCHEMAS = 200;
/** A longer title is a document's heading, and not what people call the service. */
const PACK_TITLE_LENGTH = 24;
const EMBEDDED_LENGTH = 300;

/** What a search by words reads of a tool. */
export interface ToolTexts {
  readonly name: string;
  /** Its pack's key and title. */
  readonly pack: string;
  readonly packDescription: string;
  /** The title and the first sentence, which say what the tool does. */
  readonly lead: string;
  readonly rest: string;
  readonly examples: string;
  readonly keywords: string;
  /** The arguments' names, their enum values, and their descriptions. */
  readonly parameters: string;
  readonly values: string;
  readonly notes: string;
}

function prose(text: string, length: number): string {
  return text.slice(0, length).replace(/\(?\bhttps?:\/\/\S+/g, " ");
}

const listed = (texts: readonly string[] = []) => prose([texts].flat().join("\n"), DESCRIPTION_LENGTH);

function argumentTexts(root: Schema): Pick<ToolTexts, "parameters" | "values" | "notes"> {
  const names: string[] = [];
  const values: string[] = [];
  const notes: string[] = [];
  const queue: [schema: unknown, depth: number][] = [[root, 0]];
  const visit = (schema: unknown, depth: number) => {
    if (schema && queue.length < MAX_SUBSCHEMAS) queue.push([schema, depth]);
  };
  for (const [schema, depth] of queue) {
    if (!isRecord(schema)) continue;
    const { $ref, properties, items, anyOf, oneOf, allOf, description, enum: choices } = schema as Schema;
    if (typeof description === "string") notes.push(prose(description, NOTE_LENGTH));
    if (Array.isArray(choices))
      values.push(...choices.slice(0, MAX_VALUES).filter((value) => typeof value === "string"));
    visit(typeof $ref === "string" && target(root, $ref), depth);
    visit(items, depth);
    for (const branches of [anyOf, oneOf, allOf]) for (const branch of branches ?? []) visit(branch, depth);
    if (!properties || depth >= ARGUMENT_DEPTH) continue;
    for (const [name, property] of Object.entries(properties)) {
      names.push(name);
      visit(property, depth + 1);
    }
  }
  return { parameters: names.join(" "), values: values.join(" "), notes: notes.join(" ") };
}

function packTitle({ label, pack }: QualifiedTool): string {
  const end = label.indexOf(" · ");
  return end < 0 ? pack : label.slice(0, end);
}

function leadAndRest({ title, description }: QualifiedTool): Pick<ToolTexts, "lead" | "rest"> {
  const text = prose(description, DESCRIPTION_LENGTH).trim();
  const end = text.search(/(?<=\p{Ll}[.!?])\s|\n\n|$/u);
  const heading = title && !text.startsWith(title) ? `${title}. ` : "";
  return { lead: heading + text.slice(0, end), rest: text.slice(end) };
}

export function textsOf(tool: QualifiedTool): ToolTexts {
  return {
    name: tool.name,
    pack: `${tool.pack} ${packTitle(tool)}`,
    packDescription: prose(tool.packDescription ?? "", DESCRIPTION_LENGTH),
    ...leadAndRest(tool),
    examples: listed(tool.examples),
    // A path's placeholders are arguments, and say nothing of what the tool does.
    keywords: listed(tool.keywords).replace(/\{[^{}]*\}/g, " "),
    ...argumentTexts((tool.rawSchema ?? tool.inputSchema) as Schema),
  };
}

/**
 * What a model embeds for a tool: "refunds create: Refund a payment. (Stripe)". It depends on no other tool,
 * and holds no pack description, so that every user and every account of one service share its vector.
 */
export function embeddedText(tool: QualifiedTool): string {
  const title = packTitle(tool);
  const said = clip(leadAndRest(tool).lead.replace(/\s+/g, " "), EMBEDDED_LENGTH);
  return `${splitWords(tool.name).join(" ")}: ${said} (${title.length > PACK_TITLE_LENGTH ? tool.pack : title})`;
}
