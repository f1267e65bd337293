import { onAbort } from "@coreai/tools";

const priorities = { background: 0, ambient: 1, player: 2 } as const;
export type Priority = keyof typeof priorities;

export interface Claim {
  priority: Priority;
  player: string;
  signal: AbortSignal;
  /** Asks the holder to stop and release the slot for more urgent work. */
  preempt(): void;
}

/** Resolves with the function that frees the slot, or rejects with the reason of the claim's signal. */
export type AcquireSlot = (claim: Claim) => Promise<() => void>;

/** Hands out a backend's slots by priority, and in turn among the players of one priority. */
export function createSlots(capacity: number): AcquireSlot {
  const holders = new Set<Claim>();
  const leaving = new Set<Claim>();
  // For each priority, each player's waiting grants. A player who is served moves to the back.
  const queues = Object.values(priorities).map(() => new Map<string, Set<() => void>>());

  function grantNext() {
    const queue = queues.findLast((each) => each.size > 0);
    const [player, grants] = queue?.entries().next().value ?? [];
    if (!queue || player === undefined || !grants) return;
    queue.delete(player);
    queue.set(player, grants);
    grants.values().next().value?.();
  }

  function makeRoom(priority: Priority) {
    const rank = (claim: Claim) => priorities[claim.priority];
    const lower = [...holders].filter((claim) => rank(claim) < priorities[priority] && !leaving.has(claim));
    // The newest of the least urgent has the least work to lose.
    const victim = lower.sort((a, b) => rank(b) - rank(a)).at(-1);
    if (victim) leaving.add(victim);
    victim?.preempt();
  }

  function hold(claim: Claim) {
    holders.add(claim);
    return () => {
      leaving.delete(claim);
      if (holders.delete(claim)) grantNext();
    };
  }

  return async (claim) => {
    claim.signal.throwIfAborted();
    if (holders.size < capacity) return hold(claim);

    return new Promise((resolve, reject) => {
      const queue = queues[priorities[claim.priority]] as Map<string, Set<() => void>>;
      const grants = queue.get(claim.player) ?? new Set();
      const leave = () => {
        grants.delete(grant);
        if (grants.size === 0) queue.delete(claim.player);
      };
      const grant = () => {
        leave();
        stopListening();
        resolve(hold(claim));
      };
      const stopListening = onAbort(claim.signal, () => {
        leave();
        reject(claim.signal.reason);
      });
      queue.set(claim.player, grants.add(grant));
      makeRoom(claim.priority);
    });
  };
}
