import { getOwn, isRecord, quote } from "@namepack/core/internal";
import {
  type Node,
  type ParseError,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { CommandError } from "../command-error.js";
import { errorAt, readText } from "./read-text.js";

type Place = readonly PropertyKey[];

export interface DataFile {
  readonly value: unknown;
  /** An error that names the file, the line and the property at `place`. */
  error(place: Place, cause: string): CommandError;
}

/** What stands at `place`, or `undefined` if the way there is not all objects. */
export function valueAt({ value }: DataFile, place: readonly string[]): unknown {
  return place.reduce((within, key) => (isRecord(within) ? getOwn(within, key) : undefined), value);
}

function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of node.children ?? []) {
    const key = node.type === "object" ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    seen.add(key?.value);
    const within = repeatedKey(child);
    if (within) return within;
  }
  return undefined;
}

function parseChecked(path: string, text: string): Node {
  if (text.trim() === "") throw new CommandError(`${path}: is empty.`);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first || !root) {
    const cause = first ? printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&") : "value expected";
    throw errorAt(path, text, first?.offset ?? 0, `not valid JSON: ${cause.toLowerCase()}.`);
  }
  // JSON would keep the last in silence, and so lose a server, or one side of a merge.
  const repeated = repeatedKey(root);
  if (repeated) throw errorAt(path, text, repeated.offset, `${quote(repeated.value)} is given twice.`);
  return root;
}

/** Parses JSON that may have comments and trailing commas. */
export function parseJson(path: string, text: string): DataFile {
  let root: Node, value: unknown;
  try {
    root = parseChecked(path, text);
    value = getNodeValue(root);
  } catch (error) {
    throw error instanceof RangeError ? new CommandError(`${path}: nests too deeply to be read.`) : error;
  }
  const nearest = (place: Place): Node =>
    findNodeAtLocation(root, place as (string | number)[]) ?? nearest(place.slice(0, -1));
  const error: DataFile["error"] = (place, cause) =>
    errorAt(path, text, nearest(place).offset, `${place.join(".") || "the file"} ${cause}`);
  return { value, error };
}

export async function readJson(path: string): Promise<DataFile> {
  return parseJson(path, await readText(path));
}
