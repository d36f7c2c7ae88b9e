import { invalidArgument } from "./styles.js";

/** Any number of this many digits survives being parsed. */
const EXACT_DIGITS = 15;

/** A 64-bit integer that was parsed from more digits than a number holds. A round one, such as 1e18, was not. */
function isRounded(value: number): boolean {
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size <= 2 ** 64 && Number(size.toPrecision(EXACT_DIGITS)) !== size;
}

function holdsRounded(value: unknown): boolean {
  if (typeof value === "number") return isRounded(value);
  return typeof value === "object" && value !== null && Object.values(value).some(holdsRounded);
}

/** A long id has lost its last digits before a tool sees it, and would name another record. */
export function refuseRoundedIntegers(input: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(input)) {
    if (holdsRounded(value))
      throw invalidArgument(name, "has an integer with too many digits to be sent exactly");
  }
}
