// Writes the tables of tools in docs/reference/tools from the built packs.
// Run: npm run build && npm run tsx -- packages/packs/scripts/write-tables.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Pack, Tool } from "@namepack/core";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gdrive } from "@namepack/packs/gdrive";
import { gforms } from "@namepack/packs/gforms";
import { gmail } from "@namepack/packs/gmail";
import { gsheets } from "@namepack/packs/gsheets";
import { shopify } from "@namepack/packs/shopify";
import { stripe } from "@namepack/packs/stripe";

export const FOLDER: URL = new URL("../../../docs/reference/tools/", import.meta.url);
const NOTICE = "<!-- This page is written by packages/packs/scripts/write-tables.ts. -->";
const SCOPE_PREFIX = "https://www.googleapis.com/auth/";

export function allPacks(): Pack[] {
  return [stripe(), shopify(), gmail(), gcalendar(), gsheets(), gdocs(), gdrive(), gforms()];
}

function row(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

/** The first sentence of its description, as Markdown text. */
function purpose({ description }: Tool): string {
  const [sentence = ""] = description.split(/(?<=\.)\s+/, 1);
  return sentence.replace(/[|<*~[\\]/g, "\\$&");
}

function scopeNames({ scopes }: Tool): string {
  return scopes.map((scope) => `\`${scope.replace(SCOPE_PREFIX, "")}\``).join(", ");
}

function table({ key, title, provider, tools }: Pack): string {
  const columns = tools.some((tool) => tool.scopes.length > 0) ? 4 : 3;
  const rows = [
    ["Tool", "Access", "Purpose", "Scopes"],
    ["---", "---", "---", "---"],
    ...tools.map((tool) => [
      `\`${tool.name}\``,
      tool.readOnly ? "read" : "write",
      purpose(tool),
      scopeNames(tool),
    ]),
  ];
  const reads = tools.filter((tool) => tool.readOnly).length;
  const count = `${tools.length} tools, ${reads} of them read-only, each published as \`${key}__<tool>\`.`;
  const prefix = provider === "google" ? ` Scopes are given without their prefix, \`${SCOPE_PREFIX}\`.` : "";
  return page(`${title} tools`, count + prefix, rows.map((cells) => row(cells.slice(0, columns))).join("\n"));
}

function page(title: string, ...paragraphs: string[]): string {
  return `${[`# ${title}`, NOTICE, ...paragraphs].join("\n\n")}\n`;
}

function contents(packs: readonly Pack[]): string {
  return page(
    "Shipped tools",
    'Each of the [ready packs](../packs.md) has a table of its tools. "read" is `readOnly: true`. The model is shown a longer description, and each tool\'s arguments are in its `inputSchema`.',
    packs.map(({ key, title, tools }) => `- [${title}](${key}.md): ${tools.length} tools`).join("\n"),
  );
}

/** The text of each page, by its file's name. */
export function pages(packs: readonly Pack[]): Record<string, string> {
  return {
    "README.md": contents(packs),
    ...Object.fromEntries(packs.map((pack) => [`${pack.key}.md`, table(pack)])),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(pages(allPacks()))) writeFileSync(new URL(name, FOLDER), text);
}
