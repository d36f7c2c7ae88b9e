/** Marks an object with a registry symbol, which duplicate installs of this package agree on. */
export function brand(target: object, mark: symbol): void {
  Object.defineProperty(target, mark, { value: true });
}

export function isBranded(value: unknown, mark: symbol): boolean {
  return typeof value === "object" && value !== null && mark in value;
}
