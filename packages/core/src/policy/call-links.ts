import { jsonIn } from "../results/json-text.js";
import { isRecord } from "../schema/json-schema.js";
import type { RuleCall, TextSource } from "./rule.js";

const NAMES_AN_ADDRESS = /(?:url|uri|link|href|website|webpage|endpoint)s?$/i;
/** A meeting has a host too, whose mail address is no link. */
const NAMES_A_HOST = /host(?:name)?s?$/i;
/** No decoding makes a link of these characters. */
const PLAIN = /^[\w -]*$/;
/** A link that a result held ends before these. Past them, it would carry out whatever followed it there. */
const RUNS_ON = /[\s"<>\\]/;

let load: () => void;
// Chained here so that the import runs outside any run's async context, which Deno would keep as its global one.
const finder = new Promise<void>((resolve) => (load = resolve)).then(() => import("./links.js"));

/** The list of domain suffixes would add a third to the time that core takes to load, so it waits until needed. */
export function linkFinder(): typeof finder {
  load();
  return finder;
}

/** Every text in a value, with the name of the field that holds it. Keys count, and so does what JSON as text holds. */
function* textsIn(value: unknown, field: string): Generator<readonly [text: string, field: string]> {
  if (typeof value === "string") {
    yield [value, field];
    yield* textsIn(jsonIn(value), field);
  } else if (value instanceof URL) yield [value.href, field];
  else if (Array.isArray(value) || value instanceof Set || value instanceof Map)
    for (const item of value) yield* textsIn(item, field);
  else if (isRecord(value) && !ArrayBuffer.isView(value))
    for (const [key, member] of Object.entries(value)) {
      yield [key, ""];
      yield* textsIn(member, key);
    }
}

/** The links that the model put in a call. In a read, only an argument that is itself a web address counts. */
export async function linksOf({ tool, input, presets = [] }: RuleCall<unknown>): Promise<Set<string>> {
  const chosen =
    presets.length > 0 && isRecord(input)
      ? Object.fromEntries(Object.entries(input).filter(([name]) => !presets.includes(name)))
      : input;
  const links = new Set<string>();
  const texts = [...textsIn(chosen, "")].filter(([text]) => !PLAIN.test(text));
  if (texts.length === 0) return links;
  const { isWebAddress, linksIn } = await linkFinder();
  for (const [text, field] of texts) {
    const expected = NAMES_AN_ADDRESS.test(field) || (NAMES_A_HOST.test(field) && !text.includes("@"));
    // A tool that fetches an address sends all of it, spaces included. A message may just begin with a link.
    if ((tool.readOnly || expected || !/\s/.test(text)) && isWebAddress(text, expected))
      links.add(text.trim());
    if (!tool.readOnly) for (const link of linksIn(text)) links.add(link);
  }
  return links;
}

/** Where a link came from. A model may add a scheme or a last slash to what it read, since neither carries data. */
export function sourceOfLink({ sourceOf }: RuleCall<unknown>, link: string): TextSource | undefined {
  const bare = link.replace(/^https?:\/\//i, "");
  let first: TextSource | undefined;
  for (const spelling of new Set([link, bare, link.replace(/\/$/, ""), bare.replace(/\/$/, "")])) {
    const source = sourceOf(spelling);
    if (source === "user") return source;
    first ??= source;
  }
  return RUNS_ON.test(link) ? undefined : first;
}
