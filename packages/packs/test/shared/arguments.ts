export function call(pack, name, args = {}, options = {}) {
  return pack.tools.find((tool) => tool.name === name).call(args, options);
}

/** The fields of a schema, at any depth, that none of the values uses. */
export function unusedFields(schema, values, path = "") {
  if (schema.anyOf) return schema.anyOf.flatMap((branch) => unusedFields(branch, values, path));
  if (schema.items) return unusedFields(schema.items, values.flat(), path);
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const used = values.map((value) => value?.[name]).filter((value) => value !== undefined);
    return used.length === 0 ? [path + name] : unusedFields(field, used, `${path}${name}.`);
  });
}

/** A call's preview, made from its validated arguments as a toolbox makes it. */
export async function preview(pack, name, args = {}) {
  const tool = pack.tools.find((each) => each.name === name);
  return tool.preview((await tool.parser.parse(args)).input, {});
}
