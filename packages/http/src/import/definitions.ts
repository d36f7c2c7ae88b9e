import { isRecord } from "@namepack/core/internal";
import { type Walk, convertInPlace, convertSchema } from "./convert-schema.js";
import type { Node } from "./loose-values.js";
import type { SchemaSource } from "./schema-source.js";

interface Converted {
  readonly schema: Node;
  readonly uses: ReadonlySet<Definition>;
}

/** A schema that tools share. It is converted once, when the first of them needs it. */
interface Definition {
  readonly name: string;
  readonly node: Node;
  converted?: Converted;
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

  function convertDefinition({ node }: Definition): Converted {
    const uses = new Set<Definition>();
    return { schema: convertInPlace(startWalk(uses), node), uses };
  }

  /** Many operations share a parameter, and so its schema. */
  const byArgument = new Map<unknown, Converted>();
  function convertArgument(node: unknown, hidden: readonly string[]): Converted {
    let converted = hidden.length === 0 ? byArgument.get(node) : undefined;
    if (!converted) {
      const uses = new Set<Definition>();
      converted = { schema: convertSchema(startWalk(uses), node, hidden), uses };
      if (hidden.length === 0) byArgument.set(node, converted);
    }
    return converted;
  }

  return () => {
    const used = new Set<Definition>();
    return {
      convert(node, hidden = []) {
        const { schema, uses } = convertArgument(node, hidden);
        for (const definition of uses) used.add(definition);
        return schema;
      },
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
