import { getOwn, isRecord, quote } from "@namepack/core/internal";
import { type Node, asRecord, asText } from "../import/loose-values.js";
import { Refusal } from "../import/operation.js";
import { type SchemaSource, brokenReference } from "../import/schema-source.js";
import { type EmbeddedIds, indexIds } from "./embedded-ids.js";

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function follow(start: unknown, pointer: string): unknown {
  let node = start;
  for (const step of pointer.split("/").slice(1)) {
    if (typeof node !== "object" || node === null) return undefined;
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    node = getOwn(node as Node, decode(key)) ?? getOwn(node as Node, key);
  }
  return node;
}

/** Finds what a `$ref` names: by pointer, or by an `$id` or `$anchor`. */
export function schemaSource(document: Node): SchemaSource {
  const named = asRecord(asRecord(document.components).schemas ?? document.definitions);
  const byKeyword = (keyword: string) =>
    new Map(
      Object.values(named)
        .toReversed()
        .map((schema) => [asRecord(schema)[keyword], schema]),
    );
  let ids: Map<unknown, unknown> | undefined;
  let anchors: Map<unknown, unknown> | undefined;
  const find = (ref: string): unknown => {
    const [, address = "", fragment = ""] = /^([^#]*)#?(.*)$/s.exec(ref) ?? [];
    if (fragment !== "" && !fragment.startsWith("/")) {
      return address === "" ? (anchors ??= byKeyword("$anchor")).get(fragment) : undefined;
    }
    if (address !== "") return follow((ids ??= byKeyword("$id")).get(address), fragment);
    return fragment === "" ? undefined : follow(document, fragment);
  };

  // Few documents need this, and it walks all of one.
  let index: EmbeddedIds | undefined;
  const indexed = () => (index ??= indexIds(document, named));
  const embedded = new Set<unknown>();
  const findEmbedded = (ref: string, from: Node | undefined): unknown => {
    const start = indexed().find(ref, from);
    const node = start && follow(start.node, start.pointer);
    embedded.add(node);
    return node;
  };

  const found = new Map<string, unknown>();
  const resolve: SchemaSource["resolve"] = (ref, from) => {
    if (!found.has(ref)) found.set(ref, find(ref));
    return found.get(ref) ?? findEmbedded(ref, from);
  };
  const isModern = /^3\.[1-9]/.test(asText(document.openapi) ?? "");
  return {
    named,
    // Up to draft 7, JSON Schema ignores what stands beside a reference.
    refSiblings: isModern && !/\/draft-0\d\//.test(asText(document.jsonSchemaDialect) ?? ""),
    untypedIsBinary: isModern,
    isEmbedded: (node) => embedded.has(node),
    resolve,
    resolveDynamic(ref, from) {
      const name = ref.slice(ref.indexOf("#") + 1);
      const first = ref === "#" ? indexed().recursionRoot(from) : resolve(ref, from);
      const isDynamic = first === undefined || asRecord(first).$dynamicAnchor === name;
      return isDynamic ? indexed().dynamicAnchors(name) : [first];
    },
  };
}

/** A parameter, request body or path item, behind any references. What stands beside a reference wins. */
export function dereference({ resolve }: SchemaSource, given: unknown, what: string): Node {
  let node = given;
  const followed: string[] = [];
  while (isRecord(node) && typeof node.$ref === "string") {
    const ref = node.$ref;
    if (followed.includes(ref)) throw new Refusal(`${quote(ref)} refers to itself`, "invalid_schema");
    followed.push(ref);
    const target = resolve(ref);
    if (target === undefined) throw brokenReference(ref);
    node =
      isRecord(target) && Object.keys(node).length > 1 ? { ...target, ...node, $ref: target.$ref } : target;
  }
  if (!isRecord(node)) throw new Refusal(`${what} is ${quote(node)}, and must be an object`);
  return node;
}
