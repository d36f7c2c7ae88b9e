/// <reference lib="es2024.string" />

/**
 * JSON data with U+FFFD for each half of a surrogate pair, such as a cut leaves of an emoji. Providers refuse a body
 * that holds one. Data that has none is given back itself.
 */
export function wellFormed<T>(value: T): T {
  if (typeof value === "string") return value.toWellFormed() as T;
  if (isSound(value)) return value;
  if (Array.isArray(value)) return value.map(wellFormed) as T;
  return Object.fromEntries(Object.entries(value as object).map(wellFormed)) as T;
}

function isSound(value: unknown): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return true;
  if (Array.isArray(value)) return value.every(isSound);
  return Object.keys(value).every((key) => key.isWellFormed() && isSound(value[key as keyof object]));
}
