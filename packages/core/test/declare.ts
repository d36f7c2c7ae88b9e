import { DeclarationError, adoptPack, definePack, defineTool } from "@namepack/core";

/** A pack whose tools answer with the pack and name that they were declared under. */
export const packOf = (key, ...names) =>
  definePack({
    key,
    tools: names.map((name) =>
      defineTool({ name, description: name, input: {}, execute: () => [key, name] }),
    ),
  });

export const foreign = (name, inputSchema = {}) => ({
  name,
  inputSchema,
  call: async (input) => ({ name, input }),
});

/** An adopted tool with this schema, which answers with the arguments that upstream received. */
export const toolWith = (inputSchema) =>
  adoptPack({ key: "shelf", tools: [{ name: "find", inputSchema, call: async (input) => input }] }).tools[0];

export function issuesOf(declare) {
  try {
    declare();
  } catch (error) {
    if (DeclarationError.isInstance(error)) return error.issues;
    throw error;
  }
  throw new Error("The declaration was accepted.");
}

export const codesOf = (declare) => issuesOf(declare).map((issue) => issue.code);
