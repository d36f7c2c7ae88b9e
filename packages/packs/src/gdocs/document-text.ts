interface Inline {
  readonly textRun?: {
    readonly content?: string;
    readonly textStyle?: { readonly link?: { readonly url?: string } };
  };
  readonly person?: { readonly personProperties?: { readonly name?: string; readonly email?: string } };
  readonly richLink?: { readonly richLinkProperties?: { readonly title?: string; readonly uri?: string } };
  readonly dateElement?: { readonly dateElementProperties?: { readonly displayText?: string } };
  readonly footnoteReference?: { readonly footnoteId?: string; readonly footnoteNumber?: string };
  readonly inlineObjectElement?: object;
}

interface Paragraph {
  readonly elements?: readonly Inline[];
  readonly paragraphStyle?: { readonly namedStyleType?: string };
  readonly bullet?: { readonly listId?: string; readonly nestingLevel?: number };
}

interface Container {
  readonly content?: readonly Block[];
}

interface Block {
  readonly startIndex?: number;
  readonly endIndex?: number;
  readonly paragraph?: Paragraph;
  readonly table?: { readonly tableRows?: readonly { readonly tableCells?: readonly Container[] }[] };
  readonly tableOfContents?: Container;
}

interface List {
  readonly listProperties?: { readonly nestingLevels?: readonly { readonly glyphType?: string }[] };
}

export interface DocumentTab {
  readonly body?: Container;
  readonly footnotes?: Readonly<Record<string, Container>>;
  readonly lists?: Readonly<Record<string, List>>;
}

/** One pass over a tab. */
interface Reading {
  readonly tab: DocumentTab;
  readonly indexes: boolean;
  /** The footnotes met so far. */
  readonly notes: string[];
  /** For each list, how many items each of its levels has had. */
  readonly counts: Map<string, number[]>;
}

function inlineText(element: Inline, reading: Reading): string {
  const { textRun, person, richLink, dateElement, footnoteReference: note } = element;
  const text = textRun?.content ?? "";
  // Each of the others takes up one index, and a reader who counts characters must see it so.
  if (reading.indexes) return textRun ? text : "\ufffc";
  const url = textRun?.textStyle?.link?.url;
  if (textRun)
    return url && url !== text.trim() ? text.replace(/[^\n]+/, (words) => `[${words}](${url})`) : text;
  if (person) return person.personProperties?.name ?? person.personProperties?.email ?? "";
  if (richLink) return `[${richLink.richLinkProperties?.title}](${richLink.richLinkProperties?.uri})`;
  if (dateElement) return dateElement.dateElementProperties?.displayText ?? "";
  if (!note) return element.inlineObjectElement ? "[image]" : "";
  const mark = `[^${note.footnoteNumber}]`;
  reading.notes.push(
    `${mark}: ${linesOf(reading.tab.footnotes?.[note.footnoteId ?? ""], reading)
      .join(" ")
      .trim()}`,
  );
  return mark;
}

function marker({ paragraphStyle, bullet }: Paragraph, { tab, counts }: Reading): string {
  if (!bullet) {
    const heading = /^(?:TITLE|HEADING_(\d))$/.exec(paragraphStyle?.namedStyleType ?? "");
    return heading ? `${"#".repeat(Number(heading[1] ?? 1))} ` : "";
  }
  const { listId = "", nestingLevel: level = 0 } = bullet;
  const seen = counts.get(listId)?.slice(0, level + 1) ?? [];
  seen[level] = (seen[level] ?? 0) + 1;
  counts.set(listId, seen);
  const glyph = tab.lists?.[listId]?.listProperties?.nestingLevels?.[level]?.glyphType ?? "";
  return "  ".repeat(level) + (/DECIMAL|ALPHA|ROMAN/.test(glyph) ? `${seen[level]}. ` : "- ");
}

function blockLines(
  { paragraph, table, tableOfContents, startIndex = 0, endIndex }: Block,
  reading: Reading,
): string[] {
  if (paragraph) {
    const text = (paragraph.elements ?? []).map((element) => inlineText(element, reading)).join("");
    const prefix = reading.indexes ? `[${startIndex}-${endIndex}] ` : marker(paragraph, reading);
    return [prefix + text.replace(/\n$/, "").replaceAll("\v", "\n")];
  }
  if (!table) return linesOf(tableOfContents, reading);
  return (table.tableRows ?? []).map(
    ({ tableCells = [] }) => `| ${tableCells.map((cell) => linesOf(cell, reading).join(" ")).join(" | ")} |`,
  );
}

function linesOf(container: Container | undefined, reading: Reading): string[] {
  return (container?.content ?? []).flatMap((block) => blockLines(block, reading));
}

/** A tab as text with Markdown's marks; or, with `indexes`, as bare paragraphs that each follow their range. */
export function documentText(tab: DocumentTab, indexes: boolean): string {
  const reading: Reading = { tab, indexes, notes: [], counts: new Map() };
  return [...linesOf(tab.body, reading), ...reading.notes].join("\n");
}
