export type KeyedQueue = <T>(key: string, work: () => T | PromiseLike<T>) => Promise<T>;

/** Runs the work for each key one at a time, in order. A key with none waiting takes no memory. */
export function keyedQueue(): KeyedQueue {
  const tails = new Map<string, Promise<void>>();
  return (key, work) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(() => work());
    const leave = (): void => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = result.then(leave, leave);
    tails.set(key, tail);
    return result;
  };
}
