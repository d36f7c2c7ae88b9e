import { join } from "node:path";

/** One line of the report. A figure with no target is only shown. */
export interface Row {
  readonly measure: string;
  readonly value: number;
  readonly unit?: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  /** The raw figures behind the value. */
  readonly detail?: string;
}

export function report({ measure, value, unit = "×", atMost, atLeast, detail }: Row): void {
  const shown = Number.isInteger(value) ? value.toLocaleString("en") : value.toFixed(value < 1 ? 3 : 2);
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const target =
    atMost === undefined && atLeast === undefined ? "" : `  [${bound}: ${met ? "met" : "MISSED"}]`;
  console.log(`  ${measure}: ${shown}${unit}${target}${detail ? `  (${detail})` : ""}`);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/**
 * The median time of one run of each contender, in milliseconds. They take turns, after one round
 * to warm up, so that a drift in the machine's load falls on all of them alike.
 */
export async function timeEach<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { rounds = 9, runs = 1 } = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, times } of round % 2 ? entries.toReversed() : entries) {
      globalThis.gc?.();
      const start = performance.now();
      for (let count = 0; count < runs; count++) await run();
      if (round > 0) times.push((performance.now() - start) / runs);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** The heap that `build`'s result keeps alive, in megabytes: the median of three. */
export function retainedMegabytes(build: () => unknown): number {
  const heap = (): number => {
    if (!globalThis.gc) throw new Error("Memory is measured under --expose-gc: use `npm run bench`.");
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const kept: unknown[] = [];
  const sizes = [1, 2, 3].map(() => {
    const before = heap();
    kept.push(build());
    return (heap() - before) / 1e6;
  });
  // Reading `kept` here stops its last entry from being collected before it is measured.
  return median(sizes.slice(0, kept.length));
}

/** The path of a file of public data, or `undefined`, with a line to say so, when there is no corpus. */
export function corpusFile(path: string): string | undefined {
  const folder = process.env.NAMEPACK_CORPUS;
  if (!folder) console.log(`  skipped: set NAMEPACK_CORPUS to measure with ${path}`);
  return folder ? join(folder, path) : undefined;
}

/** Reports how the time and memory of building something grow from 10,000 tools to 100,000. */
export async function reportGrowth(
  what: string,
  small: () => unknown,
  large: () => unknown,
  rounds = 9,
): Promise<void> {
  const time = await timeEach({ small, large }, { rounds });
  const memory = { small: retainedMegabytes(small), large: retainedMegabytes(large) };
  for (const [name, figures, unit] of [
    ["Time", time, "ms"],
    ["Memory", memory, "MB"],
  ] as const) {
    const detail = `${figures.large.toFixed(1)} ${unit} against ${figures.small.toFixed(1)} ${unit}`;
    report({
      measure: `${name} for ${what} of 100,000 tools, over 10,000`,
      value: figures.large / figures.small,
      atMost: 15,
      detail,
    });
  }
}
