import { ToolError } from "@namepack/core";
import { isRecord, splitWords } from "@namepack/core/internal";

/** A reply, or a part of one, of which no code reads single fields. */
export type Resource = Readonly<Record<string, unknown>>;

/** A page as Google gives it. An empty list is left out. */
export type Listed<Key extends string, Item = Resource> = { readonly [K in Key]?: Item[] } & {
  readonly nextPageToken?: string;
};

function snakeCased(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snakeCased);
  return isRecord(value) ? pick(value, Object.keys(value)) : value;
}

/** Those of the named fields that are set, with keys in snake case at every depth, as arguments are. */
export function pick(resource: object, names: readonly string[]): Resource {
  const entries = names.map((name) => [name, (resource as Resource)[name]] as const);
  return Object.fromEntries(
    entries
      .filter(([, value]) => value != null)
      .map(([name, value]) => [splitWords(name).join("_"), snakeCased(value)]),
  );
}

export const deleted = (): { deleted: true } => ({ deleted: true });

/** If filling a new file fails, the model must learn that it exists, or it would make another. */
export async function afterCreating<Reply>(what: string, filling: Promise<Reply>): Promise<Reply> {
  try {
    return await filling;
  } catch (error) {
    if (!ToolError.isInstance(error)) throw error;
    const { message, code, status } = error;
    throw new ToolError(`${what} was created, but filling it failed: ${message}`, {
      code,
      status,
      effect: "unknown",
    });
  }
}
