/// <reference lib="es2024.string" />
import { MAX_DEPTH } from "../limits.js";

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

function isSound(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return value.isWellFormed();
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return true;
  if (Array.isArray(value)) return value.every((item) => isSound(item, depth + 1));
  // Bytes, and other instances of classes, are not JSON data.
  if (Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)) return true;
  return Object.entries(value).every(([key, item]) => key.isWellFormed() && isSound(item, depth + 1));
}
