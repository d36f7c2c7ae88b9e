/** Adds a name to `taken`, and says whether it was free. */
export function claim(taken: Set<string>, name: string): boolean {
  return taken.size < taken.add(name).size;
}

/**
 * Gives a function that claims the first free name of `<stem>_2`, `<stem>_3` and so on. It asks for
 * a stem that leaves room for a suffix of some length, and gives up when there is none. Each stem
 * resumes where it left off, so that many names with one stem cost no more than as many others.
 */
export function numbering(
  taken: Set<string>,
): (stemFor: (suffixLength: number) => string | undefined) => string | undefined {
  const counters = new Map<string, number>();
  return (stemFor) => {
    for (let digits = 1; ; digits++) {
      const stem = stemFor(digits + 1);
      if (!stem) return undefined;
      const id = `${digits} ${stem}`;
      const end = 10 ** digits;
      let count = counters.get(id) ?? Math.max(2, end / 10);
      while (count < end && !claim(taken, `${stem}_${count}`)) count++;
      counters.set(id, count + 1);
      if (count < end) return `${stem}_${count}`;
    }
  };
}
