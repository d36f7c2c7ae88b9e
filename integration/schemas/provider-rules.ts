// What providers ask of a tool's schema, written from their rules and not from namepack's code.

const KEY = /^[A-Za-z_][A-Za-z0-9_]{0,63}$/;
const GEMINI_KEYWORDS = new Set(
  `type format description nullable enum items properties required anyOf default minItems maxItems
   minLength maxLength pattern minimum maximum minProperties maxProperties`.split(/\s+/),
);

/** Every schema object inside `schema`, with its depth. */
export function* partsOf(schema, depth = 1) {
  if (typeof schema !== "object" || schema === null) return;
  yield [schema, depth];
  const maps = ["properties", "patternProperties", "$defs"].flatMap((keyword) =>
    Object.values(schema[keyword] ?? {}),
  );
  const lists = ["anyOf", "allOf", "oneOf", "prefixItems"].flatMap((keyword) => schema[keyword] ?? []);
  const single = ["items", "additionalProperties", "not", "if", "then", "else", "contains"].map(
    (keyword) => schema[keyword],
  );
  for (const part of [...maps, ...lists, ...single]) yield* partsOf(part, depth + 1);
}

/** The rules of OpenAI, Anthropic and Bedrock that `schema` breaks. */
export function portableFaults(schema) {
  const faults = ["anyOf", "oneOf", "allOf", "enum", "not", "$ref"].filter((keyword) => keyword in schema);
  if (schema.type !== "object") faults.push("root type");
  for (const [part] of partsOf(schema)) {
    if ([part.type].flat().includes("array") && typeof part.items !== "object")
      faults.push("array without items");
    if (part.description === "") faults.push("empty description");
    if (part.$ref && part.$ref !== "#" && !schema.$defs?.[part.$ref.replace("#/$defs/", "")])
      faults.push(part.$ref);
    faults.push(...Object.keys(part.properties ?? {}).filter((key) => !KEY.test(key)));
  }
  return faults;
}

/** The rules of Gemini's `parameters` that `schema` breaks. */
export function geminiFaults(schema) {
  const faults = portableFaults(schema);
  for (const [part, depth] of partsOf(schema)) {
    faults.push(...Object.keys(part).filter((keyword) => !GEMINI_KEYWORDS.has(keyword)));
    if (depth > 32) faults.push("too deep");
    if (Array.isArray(part.type) || part.type === "null") faults.push("type");
    if (part.enum?.some((value) => typeof value !== "string" || value === "")) faults.push("enum");
    if (part.required?.some((key) => !part.properties?.[key])) faults.push("required but not listed");
  }
  return faults;
}
