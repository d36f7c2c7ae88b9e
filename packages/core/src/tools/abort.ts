const waiting = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `listener` when `signal` aborts, and returns the way to stop listening. All calls share one
 * event listener, since Node warns of a leak when a run's parallel calls add more than ten.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  let listeners = waiting.get(signal);
  if (!listeners) {
    waiting.set(signal, (listeners = new Set()));
    signal.addEventListener("abort", notify, { once: true });
  }
  listeners.add(listener);
  return () => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    waiting.delete(signal);
    signal.removeEventListener("abort", notify);
  };
}

function notify(this: AbortSignal): void {
  for (const listener of waiting.get(this) ?? []) listener();
}

/** Settles as `work` does, or with the signal's reason as soon as it aborts, even if `work` takes no notice. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = onAbort(signal, () => {
      stop();
      reject(signal.reason);
    });
    work.then(resolve, reject).then(stop, stop);
    if (signal.aborted) {
      stop();
      reject(signal.reason);
    }
  });
}
