import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import {
  NoDeprecatedCustomRule,
  TypeInfo,
  buildClientSchema,
  getNamedType,
  getVariableValues,
  isEnumType,
  isInputObjectType,
  parse,
  specifiedRules,
  typeFromAST,
  validate,
  visit,
  visitWithTypeInfo,
} from "graphql";

/** What a value uses that is deprecated. The library's own rule sees only the document. */
function deprecatedIn(value, wrapped) {
  const type = getNamedType(wrapped);
  if (value == null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => deprecatedIn(item, type));
  if (isEnumType(type)) return type.getValue(value).deprecationReason ? [`${value} is deprecated`] : [];
  if (!isInputObjectType(type)) return [];
  return Object.entries(value).flatMap(([name, inner]) => {
    const field = type.getFields()[name];
    return field.deprecationReason ? [`${name} is deprecated`] : deprecatedIn(inner, field.type);
  });
}

/** Shopify's own schema, as checks on a request. */
export function adminSchema(corpus) {
  const file = JSON.parse(gunzipSync(readFileSync(join(corpus, "graphql/shopify-admin-2026-10.json.gz"))));
  const introspection = file.data ?? file;
  const schema = buildClientSchema(introspection, { assumeValid: true });
  const types = new Map(introspection.__schema.types.map((type) => [type.name, type]));

  function faults({ query, variables }) {
    const document = parse(query);
    const invalid = validate(schema, document, [...specifiedRules, NoDeprecatedCustomRule]);
    const definitions = document.definitions[0].variableDefinitions;
    const { errors = [] } = getVariableValues(schema, definitions, variables);
    if (invalid.length + errors.length > 0) return [...invalid, ...errors].map((error) => error.message);
    return Object.entries(variables).flatMap(([name, value]) => {
      const definition = definitions.find(({ variable }) => variable.name.value === name);
      return definition
        ? deprecatedIn(value, typeFromAST(schema, definition.type))
        : [`${name} is not declared`];
    });
  }

  /** Each field that a document selects, with its node, and the lists of scopes of which it needs one each. */
  function fields(query) {
    const info = new TypeInfo(schema);
    const found = [];
    function Field(node) {
      const definition = info.getFieldDef();
      const own = types.get(info.getParentType().name).fields.find(({ name }) => name === definition.name);
      const needs = [own, types.get(getNamedType(definition.type).name)]
        .map(({ requiredAccess }) => requiredAccess?.split("Also:")[0].match(/(?<=`)(?:read|write)_\w+/g))
        .filter(Boolean);
      found.push({ node, definition, needs });
    }
    visit(parse(query), visitWithTypeInfo(info, { Field }));
    return found;
  }
  return { faults, fields };
}
