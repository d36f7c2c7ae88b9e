import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../../workspace.js";
import { type Passage, readPage } from "./read-page.js";

/** What is wrong with a link, if anything. A link to another site is not followed. */
export function linkProblems({ page, line, text }: Passage): string[] {
  if (URL.canParse(text)) return [];
  const [path, anchor] = text.split("#").map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  if (target.startsWith("..") || !existsSync(join(root, target))) {
    return [`${page}:${line}: the link ${text} leads to no file of the project`];
  }
  if (anchor && target.endsWith(".md") && !readPage(target).anchors.has(anchor)) {
    return [`${page}:${line}: ${target} has no heading #${anchor}`];
  }
  return [];
}
