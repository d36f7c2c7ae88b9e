import { createPicker } from "../results/pick-fields.js";
import { shownParts } from "../tools/result-text.js";
import { type ContentPart, isToolResult, toolResult } from "../tools/tool-result.js";

export interface NarrowedOutput {
  readonly result: unknown;
  /** The paths that fit nothing in it. */
  readonly unfit: readonly string[];
}

/** An instance of a class may be a file, or an instruction to a framework. */
const isData = (value: unknown): value is object =>
  Array.isArray(value) ||
  (value instanceof Object
    ? Object.getPrototypeOf(value) === Object.prototype
    : typeof value === "object" && value !== null);

/** An SDK's page or a database's row is data too, and shows it by having the fields that are asked for. */
function narrowInstance(instance: object, paths: readonly string[]): NarrowedOutput {
  if (Object.prototype.toString.call(instance) !== "[object Object]") return { result: instance, unfit: [] };
  const picker = createPicker(paths);
  const picked = picker.data(instance);
  const unfit = picker.unfit();
  const fits = (path: string) =>
    !unfit.includes(path) && Reflect.get(instance, path.split(".", 1)[0] ?? "") !== undefined;
  return paths.some(fits) ? { result: picked, unfit } : { result: instance, unfit: paths };
}

/** A result with only the fields at `paths`, in its data and in any JSON that it has as text. Prose and files stay. */
export function narrowOutput(
  result: unknown,
  paths: readonly string[],
  keepsArtifact: boolean,
): NarrowedOutput {
  const picker = createPicker(paths);
  let hasJson = false;
  let hasProse = false;
  const cutText = (text: string): string => {
    const picked = picker.text(text);
    hasJson ||= picked !== undefined;
    hasProse ||= picked === undefined && text !== "";
    return picked ?? text;
  };
  const cutPart = (part: ContentPart): ContentPart => {
    if (part.type === "text") return { ...part, text: cutText(part.text) };
    if (part.type !== "resource" || !("text" in part.resource)) return part;
    return { ...part, resource: { ...part.resource, text: cutText(part.resource.text) } };
  };
  const narrowed = (cut: unknown) => ({ result: cut, unfit: hasProse && !hasJson ? paths : picker.unfit() });

  if (typeof result === "string") return narrowed(cutText(result));
  if (!isToolResult(result)) {
    if (isData(result)) return narrowed(picker.data(result));
    return result instanceof Object ? narrowInstance(result, paths) : narrowed(result);
  }

  const { structured } = result;
  const content = result.content.map(cutPart);
  const isShown = shownParts(result) !== result.content;
  if (!isData(structured) || (keepsArtifact && !isShown))
    return narrowed(toolResult({ content, structured }));

  const ofData = createPicker(paths);
  const data = ofData.data(structured);
  const unfit = ofData.unfit().filter((path) => !hasJson || picker.unfit().includes(path));
  // Some servers wrap the text's data as `{ result }`. Emptied, that would stand in for the text in a script.
  const isWrapped = hasJson && paths.every((path) => ofData.unfit().includes(path));
  return { result: toolResult({ content, structured: isWrapped ? undefined : data }), unfit };
}
