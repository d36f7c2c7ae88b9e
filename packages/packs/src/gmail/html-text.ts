import { compile } from "html-to-text";

/** Anyone can send mail, and the time to parse it grows with the square of its nesting. */
const MAX_TAGS = 50_000;

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 300 },
  selectors: [
    { selector: "img", format: "skip" },
    { selector: "a", options: { hideLinkHrefIfSameAsText: true } },
    { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...["td", "th"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " " } })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

export function htmlToText(html: string): string {
  const pieces = html.split("<", MAX_TAGS + 2);
  if (pieces.length <= MAX_TAGS + 1) return convert(html);
  const note = `[Cut at the limit of ${MAX_TAGS.toLocaleString("en")} HTML tags. The rest can be read only in Gmail.]`;
  return `${convert(pieces.slice(0, -1).join("<"))}\n${note}`;
}
