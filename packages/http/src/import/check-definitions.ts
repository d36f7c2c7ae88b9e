// Core compiles a tool's schema only when it is needed, so what it would refuse must be found at import.
// Each piece of a schema is checked once, however many tools lead to it.
import { MAX_DEPTH, MAX_SCHEMA_BYTES, inPlace, schemaFault } from "@namepack/core/internal";
import { components } from "./components.js";
import type { Node } from "./loose-values.js";
import { Refusal } from "./operation.js";

/** A converted schema: an argument's, or a definition, which has a name. It holds no part of the document. */
export interface Piece {
  readonly name: string;
  schema: Node;
  uses: readonly Piece[];
  /** Why it cannot be converted or published. */
  fault?: Refusal;
  /** Whether it was found through an embedded `$id`. */
  embedded?: boolean;
  /** How many schemas in a row apply to the very value that it applies to. */
  height?: number;
  cluster?: Cluster;
}

/** Pieces that lead to each other, and so always go together, with what holds for all that they lead to. */
export interface Cluster {
  readonly bytes: number;
  readonly next: readonly Cluster[];
  /** Bounds on the size of all that it leads to, itself included. */
  readonly leastBytes: number;
  readonly mostBytes: number;
  readonly fault: Refusal | undefined;
  readonly embedded: boolean;
}

export const DEFS = "#/$defs/";
/** Room for the keys and punctuation around a piece, and around a tool's arguments. */
const FRAME_BYTES = 16;

/** Most arguments have only these keywords, whose values conversion has already made sure of. */
const ALWAYS_SOUND = new Set(["$ref", "type", "description", "format", "default", "examples"]);

function ownFault({ name, schema, uses }: Piece): Refusal | undefined {
  if (Object.keys(schema).every((keyword) => ALWAYS_SOUND.has(keyword))) return undefined;
  // With no prototype, V8 makes no hidden class for each new set of names.
  const $defs: Node = Object.create(null);
  for (const used of uses) $defs[used.name] = {};
  if (name) $defs[name] = schema;
  const whole = { type: "object", properties: { value: name ? { $ref: DEFS + name } : schema }, $defs };
  const fault = schemaFault(whole);
  return fault && new Refusal(fault.problem, fault.code);
}

/** The height of a piece apart from its references, and those that step into no property or item. */
function inPlaceOf({ schema, uses }: Piece): { height: number; references: [Piece, number][] } {
  const depths = new Map<string, number>();
  const parts: [Parameters<typeof inPlace>[0], number][] = [[schema, 1]];
  let height = 1;
  for (const [part, depth] of parts) {
    height = depth;
    if (part.$ref) depths.set(part.$ref.slice(DEFS.length), depth);
    for (const inner of inPlace(part)) parts.push([inner, depth + 1]);
  }
  const references = uses.flatMap((used): [Piece, number][] => {
    const depth = depths.get(used.name);
    return depth === undefined ? [] : [[used, depth]];
  });
  return { height, references };
}

function findEndless(definitions: readonly Piece[]): void {
  const shapes = new Map(definitions.map((piece) => [piece, inPlaceOf(piece)]));
  const next = (piece: Piece) =>
    shapes.get(piece)?.references.flatMap(([used]) => (shapes.has(used) ? [used] : [])) ?? [];
  for (const piece of components(definitions, next).flat()) {
    const { height = 1, references = [] } = shapes.get(piece) ?? {};
    // What it refers to has a height by now, unless that leads back to it.
    piece.height = references.reduce(
      (most, [to, depth]) => Math.max(most, depth + (to.height ?? Infinity)),
      height,
    );
    if (piece.height === Infinity) {
      const problem =
        "its schema has references that lead back to themselves. Recurse through a property or an item";
      piece.fault ??= new Refusal(problem, "invalid_schema");
    } else if (piece.height > MAX_DEPTH) piece.fault ??= tooDeep();
  }
}

export function tooDeep(): Refusal {
  return new Refusal(`its schema is more than ${MAX_DEPTH} levels deep. Flatten it`, "limit_exceeded");
}

function clusterOf(members: readonly Piece[]): Cluster {
  const next = new Set<Cluster>();
  let bytes = 0;
  let fault: Refusal | undefined;
  let embedded = false;
  for (const piece of members) {
    fault ??= piece.fault ?? ownFault(piece);
    if (!fault) bytes += Buffer.byteLength(JSON.stringify(piece.schema)) + piece.name.length + FRAME_BYTES;
    embedded ||= piece.embedded === true;
    for (const { cluster } of piece.uses) if (cluster) next.add(cluster);
  }
  let [leastBytes, mostBytes] = [bytes, bytes];
  for (const other of next) {
    leastBytes = Math.max(leastBytes, bytes + other.leastBytes);
    mostBytes += other.mostBytes;
    fault ??= other.fault;
    embedded ||= other.embedded;
  }
  return { bytes, next: [...next], leastBytes, mostBytes, fault, embedded };
}

/** Checks an argument and the definitions that it is the first to lead to. Gives the bytes that they add. */
export function checkPieces(argument: Piece, definitions: readonly Piece[]): number {
  const unchecked = ({ uses }: Piece) => uses.filter(({ cluster }) => !cluster);
  if (definitions.length > 0) findEndless(definitions);
  let bytes = 0;
  for (const members of definitions.length > 0 ? components([argument], unchecked) : [[argument]]) {
    const cluster = clusterOf(members);
    for (const piece of members) piece.cluster = cluster;
    bytes += cluster.bytes;
  }
  return bytes;
}

/** Throws if a tool's arguments lead to too much. `allBytes` is the size of every piece that there is. */
export function checkSize(clusters: readonly Cluster[], allBytes: number): void {
  const most = clusters.reduce((sum, { mostBytes }) => sum + mostBytes, 0);
  if (Math.min(most, allBytes) <= MAX_SCHEMA_BYTES) return;
  let bytes = 0;
  const reached = new Set(clusters);
  // A Set's iterator also meets the entries that are added on the way.
  for (const cluster of reached) {
    bytes += cluster.bytes;
    if (Math.max(bytes, cluster.leastBytes) > MAX_SCHEMA_BYTES) {
      const problem = `its schema is larger than ${MAX_SCHEMA_BYTES / 1e6} MB, with all that it refers to`;
      throw new Refusal(problem, "limit_exceeded");
    }
    for (const other of cluster.next) reached.add(other);
  }
}
