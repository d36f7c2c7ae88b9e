import type { JsonSchema } from "@namepack/core";
import { getOwn, quote, setOwn } from "@namepack/core/internal";
import { isReservedHeader } from "../request/headers.js";
import type { ToolSchemas } from "./definitions.js";
import { type Node, asRecord } from "./loose-values.js";
import { type Operation, type Parameter, type Place, Refusal } from "./operation.js";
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

/** A tool's arguments: its parameters, then `body`. Any other is refused, since it could not be sent. */
export function toolInput(
  operation: Operation,
  schemas: ToolSchemas,
  options: ImportOptions,
): { schema: JsonSchema; slots: Slot[] } {
  const { parameters, body, upload } = operation;
  const properties: Node = {};
  const required: string[] = [];
  const names = argumentNames(operation);
  const slots = parameters.map((parameter): Slot => {
    const { name, in: place, style, explode, allowReserved, multiSegment, preset, schema } = parameter;
    const argument = isForModel(parameter, options) ? names.get(parameter) : undefined;
    if (argument !== undefined) {
      setOwn<unknown>(properties, argument, schemas.convert(schema));
      if (parameter.required) required.push(argument);
    }
    return {
      name,
      in: place,
      style,
      explode,
      allowReserved,
      multiSegment,
      preset,
      argument,
      required: parameter.required,
    };
  });
  if (body) properties.body = schemas.convert(body.schema, body.presets);
  if (body?.required) required.push("body");
  if (upload) properties.media = upload.schema;

  const schema: Node = { type: "object", properties, additionalProperties: false };
  if (required.length > 0) schema.required = required;
  const definitions = schemas.definitions();
  if (definitions) schema.$defs = definitions;
  return { schema, slots };
}
