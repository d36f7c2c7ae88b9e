import { quote } from "@namepack/core/internal";
import { upgradeFromTwoToThree } from "@scalar/openapi-upgrader/2.0-to-3.0";
import {
  type Node,
  asBoolean,
  asList,
  asRecord,
  asText,
  asTexts,
  described,
} from "../import/loose-values.js";
import { Refusal } from "../import/operation.js";

// The upgrader is given small copies, never the document: it changes its input, cannot walk a cycle,
// stops at the first bad operation, and loses the items, enums and styles of a form's fields.

const FORM = "application/x-www-form-urlencoded";
const MULTIPART = "multipart/form-data";

/** The document's `servers`. HTTPS is used unless the document rules it out, since a credential goes there. */
export function swaggerServers({ host, basePath, schemes }: Node): unknown {
  const offered = asTexts(schemes);
  return upgradeFromTwoToThree({
    swagger: "2.0",
    host: asText(host),
    basePath: asText(basePath)?.replace(/^\/?/, "/"),
    schemes: offered.length === 0 || offered.includes("https") ? ["https"] : offered,
  }).servers;
}

/** A field of a form is upgraded as a query parameter, which has the same styles. */
function upgradeParameter(given: Node): Node {
  const { items, schema, enum: members, default: fallback } = given;
  const scalars = Object.entries(given).filter(([, value]) => typeof value !== "object");
  const place = given.in === "formData" ? "query" : (asText(given.in) ?? "nowhere");
  const parameters = [{ ...Object.fromEntries(scalars), in: place }];
  const { paths } = upgradeFromTwoToThree({ swagger: "2.0", paths: { "/": { parameters } } });
  const upgraded = asRecord(asList(asRecord(asRecord(paths)["/"]).parameters)[0]);
  if (given.type === "array" && (upgraded.style === undefined || asRecord(items).type === "array")) {
    const format = quote(given.collectionFormat ?? "csv");
    throw new Refusal(`${quote(given.name)} is a ${format} list that OpenAPI 3 has no style for`);
  }
  return {
    ...upgraded,
    schema: schema ?? { ...asRecord(upgraded.schema), items, enum: members, default: fallback },
  };
}

function formBody(given: readonly Node[], consumes: readonly string[]): Node {
  const fields = given.map(upgradeParameter);
  const named = (pick: (field: Node) => unknown) =>
    Object.fromEntries(fields.map((field) => [asText(field.name) ?? "", pick(field)]));
  const required = fields.filter((field) => asBoolean(field.required)).map(({ name }) => name);
  const takes = (type: string) => consumes.some((each) => each.toLowerCase().startsWith(type));
  const isMultipart = given.some(({ type }) => type === "file") || (takes(MULTIPART) && !takes(FORM));
  const properties = named(({ schema, description }) => described(schema, description));
  const media = {
    schema: { type: "object", properties, required },
    encoding: named(({ style, explode }) => ({ style, explode })),
  };
  return { required: required.length > 0, content: { [isMultipart ? MULTIPART : FORM]: media } };
}

/** An operation's parameters, body and reply types as OpenAPI 3 has them. */
export function upgradeOperation(
  document: Node,
  operation: Node,
  declared: readonly Node[],
): { parameters: Node[]; requestBody: Node | undefined; produces: string[] } {
  const consumes = asTexts(operation.consumes ?? document.consumes);
  const fields = declared.filter((parameter) => parameter.in === "formData");
  const body = declared.findLast((parameter) => parameter.in === "body");
  if (body && fields.length > 0) throw new Refusal("it has both a body and form fields");
  const types = consumes.length > 0 ? consumes : ["application/json"];
  const content = Object.fromEntries(types.map((type) => [type, { schema: body?.schema }]));
  return {
    parameters: declared.filter((each) => each.in !== "body" && each.in !== "formData").map(upgradeParameter),
    requestBody: fields.length > 0 ? formBody(fields, consumes) : body && { ...body, content },
    produces: asTexts(operation.produces ?? document.produces),
  };
}
