import { getOwn, isRecord, quote } from "@namepack/core/internal";
import { type Node, asRecord } from "../import/loose-values.js";
import { Refusal } from "../import/operation.js";
import { type SchemaSource, brokenReference } from "../import/schema-source.js";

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

/** Finds what a `$ref` names: by pointer, or by the `$id` or `$anchor` of a named schema. */
export function schemaSource(document: Node): SchemaSource {
  const named = asRecord(asRecord(document.components).schemas ?? document.definitions);
  const withKeyword = (keyword: string, value: string) =>
    Object.values(named).find((schema) => asRecord(schema)[keyword] === value);
  const find = (ref: string): unknown => {
    const [, address = "", fragment = ""] = /^([^#]*)#?(.*)$/s.exec(ref) ?? [];
    if (fragment !== "" && !fragment.startsWith("/")) {
      return address === "" ? withKeyword("$anchor", fragment) : undefined;
    }
    if (address !== "") return follow(withKeyword("$id", address), fragment);
    return fragment === "" ? undefined : follow(document, fragment);
  };
  const found = new Map<string, unknown>();
  return {
    named,
    refSiblings: /^3\.[1-9]/.test(String(document.openapi)),
    resolve(ref) {
      if (!found.has(ref)) found.set(ref, find(ref));
      return found.get(ref);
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
