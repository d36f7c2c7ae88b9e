import { getOwn, quote, setOwn } from "@namepack/core/internal";
import { isReservedHeader } from "../request/headers.js";
import type { Piece } from "./check-definitions.js";
import type { SchemaConverter } from "./definitions.js";
import { type Node, asRecord } from "./loose-values.js";
import { type Operation, type Parameter, type Place, Refusal, presetFields } from "./operation.js";
import type { ImportOptions } from "./options.js";

/** A parameter with the argument that fills it, if a model is the one to give it. */
export interface Slot extends Omit<Parameter, "schema" | "hidden"> {
  readonly argument: string | undefined;
}

/** Of parameters that share a name, the first in this order keeps it. Released arguments depend on this. */
const PLACES: readonly Place[] = ["path", "query", "header", "cookie"];

function argumentNames({ parameters, body, upload }: Operation): Map<Parameter, string> {
  const taken = new Set<string>();
  if (body) taken.add("body");
  if (upload) taken.add("media");
  const names = new Map<Parameter, string>();
  const ordered = parameters
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => PLACES.indexOf(a.in) - PLACES.indexOf(b.in));
  for (const parameter of ordered) {
    if (!taken.has(parameter.name)) names.set(parameter, parameter.name);
    taken.add(parameter.name);
  }
  for (const parameter of ordered.filter((each) => !names.has(each))) {
    let name = `${parameter.name}_${parameter.in}`;
    while (taken.has(name)) name += "_";
    taken.add(name);
    names.set(parameter, name);
  }
  return names;
}

/** Whether the application or the transport sets a header, so that a model's value would be dropped. */
function isOwnHeader({ name, required }: Parameter, options: ImportOptions): boolean {
  const { headers, credential, idempotencyHeader } = options;
  const own = [...Object.keys(asRecord(headers)), credential?.header, idempotencyHeader];
  if (own.some((header) => header?.toLowerCase() === name.toLowerCase())) return true;
  if (!isReservedHeader(name)) return false;
  if (required && /^(?:x-|forwarded)/i.test(name)) {
    throw new Refusal(`it needs the header ${quote(name)}, which no model may set. Give it in \`preset\``);
  }
  return true;
}

function isForModel(parameter: Parameter, options: ImportOptions): boolean {
  const { name, preset, hidden } = parameter;
  if (preset === undefined) return !hidden && !(parameter.in === "header" && isOwnHeader(parameter, options));
  if (parameter.in === "path" && getOwn(options.preset, preset) === undefined) {
    throw new Refusal(`its path needs ${quote(name)}, which \`preset\` hides. Give it a value`);
  }
  return false;
}

/** A tool's arguments, and where each goes. */
export interface ToolInput {
  /** Their schema, without its definitions. */
  readonly root: Node;
  /** `root` with the definitions of all the tools, which costs nothing to share. */
  readonly outline: Node;
  /** The definitions that `root` refers to. */
  readonly uses: readonly Piece[];
  readonly slots: readonly Slot[];
  /** The argument that takes an upload as a file. */
  readonly fileArgument: string | undefined;
  /** Whether a schema was found through an embedded `$id`. */
  readonly embedded: boolean;
}

/** A tool's arguments: its parameters, then `body`. Any other is refused, since it could not be sent. */
export function toolInput(operation: Operation, schemas: SchemaConverter, options: ImportOptions): ToolInput {
  const { parameters, body, upload } = operation;
  const properties: Node = {};
  const required: string[] = [];
  const pieces: Piece[] = [];
  function add(argument: string, piece: Piece, isRequired: boolean): void {
    setOwn<unknown>(properties, argument, piece.schema);
    pieces.push(piece);
    if (isRequired) required.push(argument);
  }

  const names = argumentNames(operation);
  const slots = parameters.map((parameter): Slot => {
    const { name, in: place, style, explode, allowReserved, multiSegment, preset, schema } = parameter;
    const argument = isForModel(parameter, options) ? names.get(parameter) : undefined;
    if (argument !== undefined) add(argument, schemas.convert(schema), parameter.required);
    return {
      name,
      in: place,
      style,
      explode,
      allowReserved,
      multiSegment,
      isCredential: parameter.isCredential,
      preset,
      argument,
      required: parameter.required,
    };
  });
  if (body) add("body", schemas.convert(body.schema, presetFields(body)), body.required);
  schemas.checkSize(pieces);

  let fileArgument: string | undefined;
  if (upload) {
    // A parameter keeps its name, in the spelling that it is published under too.
    const taken = Object.keys(properties).map((name) => name.replace(/\W/g, ""));
    for (fileArgument = "file"; taken.includes(fileArgument); ) fileArgument += "_media";
    Object.assign(properties, { media: upload.schema, [fileArgument]: upload.fileSchema });
  }
  const root: Node = { type: "object", properties, additionalProperties: false };
  if (required.length > 0) root.required = required;
  const embedded = pieces.some(({ cluster }) => cluster?.embedded);
  const uses = pieces.flatMap((piece) => piece.uses);
  const outline = uses.length > 0 ? { ...root, $defs: schemas.all } : root;
  return { root, outline, uses, slots, fileArgument, embedded };
}
