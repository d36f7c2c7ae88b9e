import { isRecord } from "./json-schema.js";

type Node = Record<string, unknown>;

/** Draft 3 says `required: true` on the property itself, and many hand-written schemas still do. */
function liftRequired(node: Node): Node {
  const listed = typeof node.required === "boolean" ? undefined : node.required;
  const properties = isRecord(node.properties) ? node.properties : {};
  const marked = Object.keys(properties).filter(
    (key) => isRecord(properties[key]) && properties[key].required === true,
  );
  if (marked.length > 0) return { ...node, required: [listed ?? [], marked].flat() };
  return listed === node.required ? node : { ...node, required: undefined };
}

/** Respells one schema object from older drafts and OpenAPI 3.0 as 2020-12. The original is not changed. */
export function modernise(original: Node): Node {
  let node = liftRequired(original);
  // Go sends an unset string as an empty one.
  if (node.type === "") node = { ...node, type: undefined };
  if (node.nullable === true && typeof node.type === "string" && node.type !== "null") {
    node = { ...node, type: [node.type, "null"] };
    if (Array.isArray(node.enum) && !node.enum.includes(null)) node.enum = [...node.enum, null];
  }
  // Kubernetes calls a port a string, though 8080 is its number and "8080" its name.
  if (node.format === "int-or-string" && node.type !== undefined) {
    node = { ...node, type: ["integer", "string", node.type].flat() };
  }
  if (typeof node.exclusiveMinimum === "boolean") {
    node = { ...node, exclusiveMinimum: node.exclusiveMinimum ? node.minimum : undefined };
  }
  if (typeof node.exclusiveMaximum === "boolean") {
    node = { ...node, exclusiveMaximum: node.exclusiveMaximum ? node.maximum : undefined };
  }
  if (Array.isArray(node.items)) {
    node = {
      ...node,
      prefixItems: node.items.length > 0 ? node.items : undefined,
      items: node.additionalItems,
    };
  }
  if (isRecord(node.dependencies)) {
    const entries = Object.entries(node.dependencies);
    node = {
      dependentRequired: Object.fromEntries(entries.filter(([, value]) => Array.isArray(value))),
      dependentSchemas: Object.fromEntries(entries.filter(([, value]) => !Array.isArray(value))),
      ...node,
    };
  }
  return node;
}

/** A `$ref` of draft 7 or before, with only those of its neighbours that restrict nothing. */
export function bareReference({
  $ref,
  title,
  description,
  default: fallback,
  examples,
  deprecated,
}: Node): Node {
  return { $ref, title, description, default: fallback, examples, deprecated };
}
