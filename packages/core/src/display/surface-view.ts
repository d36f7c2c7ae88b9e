import { clip } from "../errors/quote.js";
import type { QualifiedTool, Surface } from "../surface/surface.js";
import { escaped } from "./markup.js";
import { counted, firstOf } from "./views.js";

const MAX_ROWS = 24;
/** No colour is set, so that the table follows a light or a dark page. */
const CELL = "text-align:left;vertical-align:top;padding:3px 16px 3px 0;border-bottom:1px solid #8884";

function byPack({ tools }: Surface): Map<string, QualifiedTool[]> {
  const packs = new Map<string, QualifiedTool[]>();
  for (const tool of tools) {
    if (packs.has(tool.pack)) packs.get(tool.pack)?.push(tool);
    else packs.set(tool.pack, [tool]);
  }
  return packs;
}

/** One line, which names the packs and nothing that a tool was configured with. */
export function surfaceLine(surface: Surface): string {
  const packs = Array.from(byPack(surface), ([key, tools]) => `${key} (${tools.length})`);
  const size = `${counted(surface.tools.length, "tool")} in ${counted(packs.length, "pack")}`;
  return packs.length > 0 ? `Surface of ${size}: ${firstOf(packs, 8)}` : "Surface of no tools";
}

function row(tag: "th" | "td", cells: readonly string[]): string {
  return `<tr>${cells.map((cell) => `<${tag} style="${CELL}">${cell}</${tag}>`).join("")}</tr>`;
}

/** A table of the tools. Of a large surface it shows the first few of each pack. */
export function surfaceTable(surface: Surface): string {
  const packs = [...byPack(surface).values()];
  const each = surface.tools.length <= MAX_ROWS ? MAX_ROWS : Math.max(1, Math.floor(MAX_ROWS / packs.length));
  const shown = packs.flatMap((tools) => tools.slice(0, each)).slice(0, MAX_ROWS);
  const rows = shown.map(({ qualifiedName, label, readOnly, description }) =>
    row("td", [
      `<code>${escaped(qualifiedName)}</code>`,
      escaped(clip(label, 80)),
      readOnly ? "read&#8209;only" : "may&nbsp;write",
      escaped(clip(description, 140)),
    ]),
  );
  const more = shown.length < surface.tools.length ? `. Showing ${shown.length}.` : "";
  const caption = `<caption style="text-align:left;caption-side:top;padding-bottom:6px">${escaped(surfaceLine(surface))}${more}</caption>`;
  const head = row("th", ["Name", "Label", "Access", "Description"]);
  return `<table style="border-collapse:collapse;table-layout:auto">${caption}<thead>${head}</thead><tbody>${rows.join("")}</tbody></table>`;
}
