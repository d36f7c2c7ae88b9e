// A value that fits no branch of a choice was usually meant for one, and only that one's faults help.
import { type Schema, allowsType, isRecord, target } from "./json-schema.js";
import { type Work, spend } from "./work.js";

/** What a branch fixes a field to. Without `allowed`, it takes every value but those that are `barred`. */
interface Tag {
  allowed?: unknown[];
  barred?: unknown[];
}

interface Branch {
  readonly schema: Schema;
  readonly parts: readonly Schema[];
  readonly tags: ReadonlyMap<string, Tag>;
}

/** The branches that a value may be meant for or, if its tag names none, the field and the tags that there are. */
export type Intended =
  { readonly branches: Schema[] } | { readonly key: string; readonly allowed: unknown[] };

/** A schema and those that it takes in through `$ref` and `allOf`. */
function partsOf(root: Schema, schema: Schema, work: Work): Schema[] {
  const parts = new Set([schema]);
  for (const { $ref, allOf = [] } of parts) {
    spend(work, 10);
    for (const part of $ref ? [target(root, $ref), ...allOf] : allOf) parts.add(part);
  }
  return [...parts];
}

function tagsOf(root: Schema, parts: readonly Schema[], work: Work): Map<string, Tag> {
  const tags = new Map<string, Tag>();
  for (const [key, field] of parts.flatMap(({ properties = {} }) => Object.entries(properties))) {
    for (const part of partsOf(root, field, work)) {
      const [allowed, barred] = [part.const === undefined ? part.enum : [part.const], part.not?.enum];
      if (!allowed && !barred) continue;
      const tag = tags.get(key) ?? {};
      spend(work, (allowed?.length ?? 0) + (barred?.length ?? 0));
      // A parent may list every kind, and its child only its own.
      if (allowed && allowed.length < (tag.allowed?.length ?? Infinity)) tag.allowed = allowed;
      if (barred) tag.barred = barred;
      tags.set(key, tag);
    }
  }
  return tags;
}

function isBare(part: Schema): boolean {
  return Object.keys(part).every((keyword) => ["$ref", "anyOf", "title", "description"].includes(keyword));
}

/** A branch that is only a further choice stands for that one's branches. */
function readBranches(root: Schema, choice: readonly Schema[], work: Work): Branch[] {
  const branches: Branch[] = [];
  const schemas = new Set(choice);
  for (const schema of schemas) {
    const parts = partsOf(root, schema, work);
    const [inner, ...more] = parts.flatMap(({ anyOf }) => (anyOf ? [anyOf] : []));
    if (inner && more.length === 0 && parts.every(isBare)) for (const each of inner) schemas.add(each);
    else branches.push({ schema, parts, tags: tagsOf(root, parts, work) });
  }
  return branches;
}

/** The field that most branches fix, each in its own way. A tie goes to a required one, then to fewer values. */
function discriminatorOf(branches: readonly Branch[]): string | undefined {
  const byKey = new Map<string, Tag[]>();
  for (const [key, tag] of branches.flatMap(({ tags }) => [...tags])) {
    if (!byKey.get(key)?.push(tag)) byKey.set(key, [tag]);
  }
  const values = (tags: Tag[]) => tags.reduce((sum, { allowed }) => sum + (allowed?.length ?? 0), 0);
  const required = new Set(branches.flatMap(({ parts }) => parts.flatMap((part) => part.required ?? [])));
  const rank = (key: string, tags: Tag[]) => tags.length + (required.has(key) ? 0.5 : 0);
  return [...byKey]
    .filter(([, tags]) => new Set(tags.map((tag) => JSON.stringify(tag))).size > 1)
    .sort((a, b) => rank(...b) - rank(...a) || values(a[1]) - values(b[1]))[0]?.[0];
}

function takes(tag: Tag | undefined, value: unknown): boolean {
  return (tag?.allowed?.includes(value) ?? true) && !tag?.barred?.includes(value);
}

function byTag(
  branches: readonly Branch[],
  key: string,
  value: Record<string, unknown>,
): Intended | undefined {
  const meant = branches.filter(({ parts, tags }) =>
    Object.hasOwn(value, key)
      ? takes(tags.get(key), value[key])
      : !parts.some(({ required }) => required?.includes(key)),
  );
  if (meant.length > 0) return { branches: meant.map(({ schema }) => schema) };
  const lists = branches.map(({ tags }) => tags.get(key)?.allowed);
  return lists.includes(undefined) ? undefined : { key, allowed: [...new Set(lists.flat())] };
}

/** Gives a function that narrows a choice by a value's type and tag. It gives nothing if they tell nothing. */
export function intendedBranches(
  root: Schema,
  choice: readonly Schema[],
  work: Work,
): (value: unknown) => Intended | undefined {
  const all = readBranches(root, choice, work);
  const ofType = (type: string) => all.filter(({ parts }) => parts.every((part) => allowsType(part, type)));
  const [objects, lists] = [ofType("object"), ofType("array")];
  const key = discriminatorOf(objects);
  return (value) => {
    if (isRecord(value) && key !== undefined) return byTag(objects, key, value);
    const typed = isRecord(value) ? objects : Array.isArray(value) ? lists : [];
    return typed.length > 0 ? { branches: typed.map(({ schema }) => schema) } : undefined;
  };
}
