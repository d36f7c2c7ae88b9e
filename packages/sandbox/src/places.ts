import { untilAborted } from "@namepack/core/internal";

/** Gives a place back. */
export type Release = () => void;

/** Waits for a place. Rejects with the signal's reason if that aborts first. */
export type TakePlace = (owner: string | undefined, signal: AbortSignal | undefined) => Promise<Release>;

interface Waiter {
  readonly owner: string | undefined;
  admit: (release: Release) => void;
}

/**
 * A semaphore of `total` places, of which one owner may hold `share`. A place that comes free goes to the
 * waiting owner who holds fewest, and then to the earliest. Those without an owner have no share.
 */
export function createPlaces(total: number, share: number): TakePlace {
  const held = new Map<string | undefined, number>();
  const queue = new Set<Waiter>();
  let taken = 0;
  const heldBy = (owner: string | undefined): number => held.get(owner) ?? 0;

  function count(owner: string | undefined, change: number): void {
    taken += change;
    if (heldBy(owner) + change === 0) held.delete(owner);
    else held.set(owner, heldBy(owner) + change);
  }

  function admitNext(): void {
    let next: Waiter | undefined;
    for (const waiter of taken < total ? queue : []) {
      const { owner } = waiter;
      if (owner !== undefined && heldBy(owner) >= share) continue;
      if (!next || heldBy(owner) < heldBy(next.owner)) next = waiter;
    }
    if (!next) return;
    const { owner, admit } = next;
    queue.delete(next);
    count(owner, 1);
    admit(() => {
      count(owner, -1);
      admitNext();
    });
  }

  return async (owner, signal) => {
    signal?.throwIfAborted();
    const waiter: Waiter = { owner, admit() {} };
    const admitted = new Promise<Release>((resolve) => (waiter.admit = resolve));
    queue.add(waiter);
    admitNext();
    try {
      return await (signal ? untilAborted(admitted, signal) : admitted);
    } catch (reason) {
      if (!queue.delete(waiter)) (await admitted)();
      throw reason;
    }
  };
}
