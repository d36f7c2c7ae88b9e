import { isRecord, setOwn } from "../schema/json-schema.js";
import { jsonIn } from "./json-text.js";

/** The fields by which a list goes on, without case or punctuation. A bare `token` is more likely a secret. */
const PAGING = new RegExp(
  [
    "cursor|continuation",
    "^(odata)?(next|prev|previous)(page|records|max|min)?(token|url|uri|link|offset|marker|key|start|info|id|number|batch)?$",
    "^(has|is)(more|next|previous|last|truncated)(page|pages|results|items|data|records)?$",
    "^(page|paging|pagination)(token|info)?$",
    "^(current|last|per|total|num)?pages?(count|size|number)?$",
    "^(more|moreitemsincollection|offset|startat|startindex|marker|after|scrollid|skiptoken|nextsynctoken|lastevaluatedkey)$",
  ].join("|"),
);
/** Where a list goes on by position, only its size says whether there is more. */
const POSITION = /^(offset|startat|startindex|(current)?page(number)?)$/;
const SIZE = /^(total(count|results|items|records|size)?|count|limit|maxresults)$/;
/** Where APIs put those fields, beside others. */
const ENVELOPE = /^(response)?(meta|metadata|links)$|^additionaldata$/;
/** JSON that has the rest of a line, or an indented block, to itself. A label such as "Result: " may come first. */
const JSON_BLOCK = /^([^\n[{]*: )?([[{](?:[^\n]*|\r?\n(?:[ \t][^\n]*\n)+)[\]}])$/gm;

/** What is left of a dotted path at some depth of a value. */
interface Step {
  readonly path: string;
  readonly rest: string;
}

/** What is left of a dotted path inside `key`: `""` if it ends there, and nothing if it goes elsewhere. A key may hold dots. */
export function pathInside(path: string, key: string): string | undefined {
  if (path === key) return "";
  return path[key.length] === "." && path.startsWith(key) ? path.slice(key.length + 1) : undefined;
}

const plainName = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, "");

function pagingPart(holder: object, key: string, value: unknown): unknown {
  const name = plainName(key);
  // A list of pages is a document's content.
  if (PAGING.test(name) && !(name === "pages" && Array.isArray(value))) return value;
  if (SIZE.test(name) && Object.keys(holder).some((other) => POSITION.test(plainName(other)))) return value;
  if (!ENVELOPE.test(name) || !isRecord(value)) return undefined;
  const kept = Object.entries(value)
    .map(([inner, item]) => [inner, pagingPart(value, inner, item)])
    .filter(([, item]) => item !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function merged(asked: unknown, paging: unknown): unknown {
  if (paging === undefined || Array.isArray(asked)) return asked;
  return isRecord(asked) && isRecord(paging) ? { ...asked, ...paging } : paging;
}

/** An imported tool gives each page but the last as `{ nextPage, data }`, and one path must fit both forms. */
function firstSteps(paths: readonly string[], value: unknown): Step[] {
  const hasData = isRecord(value) && "data" in value;
  const isPage = hasData && "nextPage" in value && Object.keys(value).length === 2;
  return paths.flatMap((path) => {
    const other = isPage ? `data.${path}` : hasData ? undefined : pathInside(path, "data");
    return [path, ...(other === undefined ? [] : [other])].map((rest) => ({ path, rest }));
  });
}

export interface Picker {
  /** A copy of an object or a list with only the fields at the paths, and those for paging. */
  data(value: object): unknown;
  /** The same for the JSON in a text, whose other lines stay. Nothing if it has no JSON. */
  text(text: string): string | undefined;
  /** The paths that led nowhere in all that was picked from. One that met only `null` or an empty list may be right. */
  unfit(): string[];
}

/** Cuts results down to dotted paths, which pass through lists. */
export function createPicker(paths: readonly string[]): Picker {
  const found = new Set<string>();
  const missed = new Set<string>();

  const pickObject = (object: object, steps: readonly Step[], isTop: boolean): unknown => {
    const fields = Object.entries(object).map(([key, value]) => ({
      key,
      value,
      inner: steps.flatMap(({ path, rest }) => {
        const left = pathInside(rest, key);
        return left === undefined ? [] : [{ path, rest: left }];
      }),
    }));
    for (const { path } of steps)
      if (!fields.some(({ inner }) => inner.some((step) => step.path === path))) missed.add(path);
    const isPaged = isTop || fields.some(({ value, inner }) => inner.length > 0 && Array.isArray(value));
    const picked: Record<string, unknown> = {};
    for (const { key, value, inner } of fields) {
      const asked = inner.length > 0 ? pick(value, inner) : undefined;
      const kept = asked !== value && isPaged ? merged(asked, pagingPart(object, key, value)) : asked;
      if (kept !== undefined) setOwn(picked, key, kept);
    }
    return picked;
  };

  const pick = (given: unknown, steps: readonly Step[], isTop = false): unknown => {
    if (steps.some(({ rest }) => rest === "")) {
      for (const { path } of steps) found.add(path);
      return given;
    }
    const value: unknown = isRecord(given) && typeof given.toJSON === "function" ? given.toJSON() : given;
    if (Array.isArray(value))
      return value.map((item) => pick(item, steps)).filter((item) => item !== undefined);
    if (isRecord(value)) return pickObject(value, steps, isTop);
    if (value === null || value === undefined) return value;
    const held = typeof value === "string" ? jsonIn(value) : undefined;
    if (held) return JSON.stringify(pick(held, steps, true));
    for (const { path } of steps) missed.add(path);
    return undefined;
  };

  const unfit = () => [...missed].filter((path) => !found.has(path));
  const data = (value: object): unknown => {
    const picked = pick(value, firstSteps(paths, value), true);
    if (!isRecord(value) || !isRecord(picked) || !paths.every((path) => unfit().includes(path)))
      return picked;
    // Some APIs refuse with a status of success. Emptied, a refusal would read as if the call had worked.
    const refusal = Object.entries(value).filter(([key]) => /^errors?$/i.test(key));
    return { ...picked, ...Object.fromEntries(refusal) };
  };
  return {
    data,
    text(text) {
      const whole = jsonIn(text);
      if (whole) return JSON.stringify(data(whole));
      let hasJson = false;
      const picked = text.replace(JSON_BLOCK, (line, label: string | undefined, block: string) => {
        // A line such as "[1]" is more likely prose.
        const value = block.includes("{") ? jsonIn(block) : undefined;
        hasJson ||= value !== undefined;
        return value ? (label ?? "") + JSON.stringify(data(value)) : line;
      });
      return hasJson ? picked : undefined;
    },
    unfit,
  };
}
