// Whether memory and the database stop growing.
import type { Sample } from "./records.js";

const MAX_GROWTH = { megabytes: 3, rows: 20 };
/** A worker's memory rises once by about 4 MB, at any time in so many calls, and then stays. */
const WARMING_CALLS = 50_000;

interface Growth {
  readonly basis: string;
  readonly problems: readonly string[];
}

/** The first quarter is for warming up. The least of a quarter leaves out what is about to be freed. */
function growth(sizes: readonly number[], unit: string, allowed: number): Growth {
  const quarter = Math.floor(sizes.length / 4);
  if (quarter < 2)
    return { basis: `${sizes.length} samples`, problems: ["there are too few samples to tell"] };
  const shown = (size: number) => Number(size.toFixed(1));
  const rise = Math.min(...sizes.slice(-quarter)) - Math.min(...sizes.slice(quarter, 2 * quarter));
  const grew = `${shown(rise)} ${unit} from the second quarter to the last`;
  return {
    basis: `${grew}; samples ${sizes.map(shown).join(" ")}`,
    problems: rise > allowed ? [`it grew by ${grew}, and may by ${shown(allowed)}`] : [],
  };
}

export function memoryGrowth(samples: readonly Sample[], calls: number): Growth {
  const sizes = samples.map(({ megabytes }) => megabytes);
  // A short run never gets past warming up, so it may also rise in one step. A leak rises in all of them.
  const warm = sizes.slice(Math.floor(sizes.length / 4));
  const steps = warm.slice(1).map((size, at) => size - (warm[at] as number));
  return growth(sizes, "MB", MAX_GROWTH.megabytes + (calls < WARMING_CALLS ? Math.max(0, ...steps) : 0));
}

export function storeGrowth(samples: readonly Sample[]): Growth {
  return growth(
    samples.map(({ rows }) => rows),
    "rows",
    MAX_GROWTH.rows,
  );
}
