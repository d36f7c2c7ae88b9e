import { escaped } from "../display/markup.js";
import { type Finding, type Segment, isProblem, segmentsOf } from "./examine.js";
import { summarise, visible } from "./summary.js";

/** In pixels. Each character of a name takes one cell, so a bar's length is its name's. */
const CELL = 7;
const MARGIN = 16;
const BAR_LEFT = 196;
const BAR_HEIGHT = 17;
const FEWEST_CELLS = 72;
const MOST_CELLS = 132;

/**
 * Light, then dark. The picture has a background of its own, so it can be read on any page, also
 * where the page's theme is not the system's, or its style sheet is stripped.
 */
const COLOURS = {
  card: ["#ffffff", "#161b22"],
  ink: ["#1f2328", "#f0f6fc"],
  faint: ["#59636e", "#9da7b3"],
  room: ["#f0f2f5", "#242b35"],
  alarm: ["#c21f2b", "#ff8a80"],
  host: ["#d1d7de", "#454e5a"],
  server: ["#ffd98a", "#75540c"],
  pack: ["#a5e3c0", "#1a6142"],
  tool: ["#b3d7ff", "#1f5394"],
} as const;
type Colour = keyof typeof COLOURS;

const SEGMENTS: readonly Segment[] = ["host", "server", "pack", "tool"];
const DARK_STYLE = Object.entries(COLOURS)
  .map(([colour, [, dark]]) => `.namepack-${colour}{fill:${dark}}`)
  .join("");

const paint = (colour: Colour): string => `class="namepack-${colour}" fill="${COLOURS[colour][0]}"`;

function box(x: number, y: number, width: number, height: number, colour: Colour, more = ""): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${paint(colour)}${more}/>`;
}

/** `y` is the top of the line, as for a bar. */
function label(x: number, y: number, text: string, colour: Colour, more = ""): string {
  return `<text x="${x}" y="${y + 12.5}" ${paint(colour)}${more}>${escaped(text)}</text>`;
}

/** Text that keeps to its cells, whatever the font. */
function inCells(x: number, y: number, text: string, colour: Colour): string {
  const printable = text.replace(/[\p{C}\p{Z}]/gu, (character) => (character === " " ? "\u00a0" : "\ufffd"));
  return label(
    x,
    y,
    printable,
    colour,
    ` textLength="${text.length * CELL}" lengthAdjust="spacingAndGlyphs"`,
  );
}

function struckOut(x: number, y: number, width: number): string {
  return (
    box(x, y, width, BAR_HEIGHT, "card", ' opacity="0.35"') +
    box(x, y, width, BAR_HEIGHT, "alarm", ' opacity="0.16"') +
    box(x, y + BAR_HEIGHT / 2, width, 1, "alarm") +
    box(x, y + BAR_HEIGHT - 2, width, 2, "alarm")
  );
}

function legend(y: number): string {
  const x = (place: number): number => MARGIN + place * 84;
  return [
    ...SEGMENTS.map((part, at) => box(x(at), y, 18, BAR_HEIGHT, part) + label(x(at) + 24, y, part, "faint")),
    struckOut(x(4), y, 18) + label(x(4) + 24, y, "cut off", "faint"),
    box(x(5) + 16, y, 2, BAR_HEIGHT, "ink") + label(x(5) + 24, y, "limit", "faint"),
  ].join("");
}

function bar({ row, parts, limit, lost }: Finding, y: number, cells: number): string {
  const x = (cell: number): number => BAR_LEFT + Math.min(cell, cells) * CELL;
  const tone = isProblem(row) ? "alarm" : "faint";
  const shapes = [
    `<title>${escaped(visible(row.detail, 600))}</title>`,
    label(MARGIN + 8, y, row.target, "ink"),
    label(MARGIN + 104, y, row.verdict, tone, isProblem(row) ? ' font-weight="bold"' : ""),
    box(BAR_LEFT, y, x(limit ?? cells) - BAR_LEFT, BAR_HEIGHT, "room"),
  ];
  let length = 0;
  for (const [segment, text] of segmentsOf(row.name, parts)) {
    const drawn = text.slice(0, Math.max(0, cells - length));
    if (drawn) {
      shapes.push(
        box(x(length), y, drawn.length * CELL, BAR_HEIGHT, segment),
        inCells(x(length), y, drawn, "ink"),
      );
    }
    length += text.length;
  }
  if (lost) shapes.push(struckOut(x(lost[0]), y, x(lost[1]) - x(lost[0])));
  if (limit !== undefined && limit <= cells) shapes.push(box(x(limit) - 1, y - 2, 2, BAR_HEIGHT + 4, "ink"));
  shapes.push(label(x(cells) + 8, y, `${length}/${limit ?? "?"}`, tone));
  return `<g>${shapes.join("")}</g>`;
}

/** An SVG document: one bar for each name and target, against the target's limit, the worst first. */
export function auditPicture(findings: readonly Finding[], server: string): string {
  const { heading, groups, footing } = summarise(findings, server);
  const lengths = [...groups.values()].flat().map(({ parts }) => parts.join("").length);
  const cells = Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, ...lengths));
  const width = Math.max(BAR_LEFT + cells * CELL + 80, 2 * MARGIN + heading.length * 8);

  const lines = [label(MARGIN, 14, heading, "ink", ' font-size="13" font-weight="bold"'), legend(40)];
  let y = 62;
  for (const [name, group] of groups) {
    lines.push(label(MARGIN, y + 8, visible(name, cells + 24), "ink", ' font-weight="bold"'));
    y += 30;
    for (const finding of group) {
      lines.push(bar(finding, y, cells));
      y += BAR_HEIGHT + 6;
      const { seen } = finding.row;
      if (seen === undefined || seen === finding.parts.join("")) continue;
      lines.push(label(MARGIN + 104, y - 4, "shown as", "faint") + inCells(BAR_LEFT, y - 4, seen, "alarm"));
      y += BAR_HEIGHT;
    }
  }
  if (footing) lines.push(label(MARGIN, y + 6, footing, "faint"));
  const height = y + (footing ? 36 : 10);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${escaped(heading)}" font-family="ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace" font-size="11.7">`,
    `<style>@media (prefers-color-scheme:dark){${DARK_STYLE}}</style>`,
    box(0.5, 0.5, width - 1, height - 1, "card", ' rx="8" stroke="#8b949e" stroke-opacity="0.5"'),
    ...lines,
    "</svg>",
  ].join("\n");
}
