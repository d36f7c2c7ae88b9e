import { isRecord } from "@namepack/core/internal";

/** The numbers that are Unix times. */
const TIME_FIELD = /^(?:created|available_on|next_payment_attempt)$|(?:^|_)(?:at|by|date|start|end)$/;

type Tree = Map<string, Tree>;

function treeOf(fields: string): Tree {
  const root: Tree = new Map();
  for (const path of fields.split(/\s+/)) {
    let node = root;
    for (const name of path.split(".")) {
      const child: Tree = node.get(name) ?? new Map();
      node.set(name, child);
      node = child;
    }
  }
  return root;
}

function isBlank(value: unknown): boolean {
  return value == null || (typeof value === "object" && Object.keys(value).length === 0);
}

function keep(value: unknown, tree: Tree, name: string): unknown {
  if (typeof value === "number" && TIME_FIELD.test(name)) {
    return new Date(value * 1000).toISOString().replace(".000Z", "Z");
  }
  if (Array.isArray(value)) return value.map((item) => keep(item, tree, name));
  if (!isRecord(value)) return value;
  const entries =
    tree.size === 0
      ? Object.entries(value)
      : Array.from(tree, ([field, below]) => [field, keep(value[field], below, field)] as const);
  return Object.fromEntries(entries.filter(([, kept]) => !isBlank(kept)));
}

/** Keeps the named fields of an object that are not null or empty, with times in ISO 8601. */
export function trimmer(fields: string): (object: unknown) => unknown {
  const tree = treeOf(fields);
  return (object) => keep(object, tree, "");
}
