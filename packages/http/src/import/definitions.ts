import { isRecord } from "@namepack/core/internal";
import { type Walk, convertInPlace, convertSchema } from "./convert-schema.js";
import type { Node } from "./loose-values.js";
import type { SchemaSource } from "./schema-source.js";

/** A schema that tools share. It is converted once, when the first of them needs it. */
interface Definition {
  readonly name: string;
  readonly node: Node;
  converted?: { readonly schema: Node; readonly uses: ReadonlySet<Definition> };
}

/** Converts the schemas of one tool's arguments. */
export interface ToolSchemas {
  readonly convert: (schema: unknown, hidden?: readonly string[]) => Node;
  /** The definitions that those converted so far lead to, and no others. */
  readonly definitions: () => Node | undefined;
}

/** Gives a function to call for each tool of a document. */
export function schemaConverter(source: SchemaSource): () => ToolSchemas {
  const names = new Map<object, string>();
  for (const [name, node] of Object.entries(source.named)) if (isRecord(node)) names.set(node, name);
  const byNode = new Map<Node, Definition>();
  const taken = new Set<string>();

  function definitionOf(node: Node, ref = "shared"): Definition {
    let definition = byNode.get(node);
    if (!definition) {
      const stem = (names.get(node) ?? ref.replace(/.*[/#]/s, "")).replace(/[^\w.-]+|^__proto__$|^$/g, "_");
      let name = stem;
      for (let count = taken.size; taken.has(name); count++) name = `${stem}_${count}`;
      taken.add(name);
      byNode.set(node, (definition = { name, node }));
    }
    return definition;
  }

  const startWalk = (uses: Set<Definition>): Walk => ({
    source,
    seen: new Set(),
    isNamed: (node) => names.has(node),
    define(node, ref) {
      const definition = definitionOf(node, ref);
      uses.add(definition);
      return `#/$defs/${definition.name}`;
    },
  });

  function convertDefinition({ node }: Definition): NonNullable<Definition["converted"]> {
    const uses = new Set<Definition>();
    return { schema: convertInPlace(startWalk(uses), node), uses };
  }

  return () => {
    const used = new Set<Definition>();
    return {
      convert: (schema, hidden) => convertSchema(startWalk(used), schema, hidden),
      definitions() {
        const definitions: Node = {};
        // A Set's iterator also meets the entries that are added on the way.
        for (const definition of used) {
          definition.converted ??= convertDefinition(definition);
          definitions[definition.name] = definition.converted.schema;
          for (const next of definition.converted.uses) used.add(next);
        }
        return used.size > 0 ? definitions : undefined;
      },
    };
  };
}
