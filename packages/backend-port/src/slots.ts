import type { BackendInfo, BackendRequest } from "@coreai/core";
import { onAbort, orAbort } from "@coreai/tools";

export interface Claim {
  /** From `urgencyOf`. */
  urgency: number;
  /** Its abort frees the slot, or gives up the place in the queue. */
  signal: AbortSignal;
  /** Must abort the signal. */
  preempt(): void;
}

/** Reading what a player is typing ranks with a bark, as it does in a runtime. */
export function urgencyOf({ priority = "player", typing }: BackendRequest): number {
  return priority === "player" ? 2 : priority === "ambient" || typing !== undefined ? 1 : 0;
}

/**
 * Orders the requests of all clients, whose runtimes each see only their own. The most urgent goes first and
 * takes the slot of a less urgent one. On a `local` backend, nothing less urgent runs beside it.
 */
export function createSlots({ concurrency, local }: BackendInfo): (claim: Claim) => Promise<void> {
  const holders = new Set<Claim>();
  const waiting = new Map<Claim, () => void>();

  function grantAll(): void {
    for (const [claim, grant] of [...waiting].sort(([a], [b]) => b.urgency - a.urgency)) {
      // The newest of the least urgent has the least work to lose.
      const held = [...holders].sort((a, b) => b.urgency - a.urgency);
      if (local && held.some(({ urgency }) => urgency > claim.urgency)) return;
      const victims = held
        .slice(local ? 0 : concurrency - 1)
        .filter(({ urgency }) => urgency < claim.urgency);
      if (held.length - victims.length >= concurrency) return;
      for (const victim of victims) {
        holders.delete(victim);
        victim.preempt();
      }
      waiting.delete(claim);
      holders.add(claim);
      grant();
    }
  }

  return (claim) => {
    const { promise, resolve } = Promise.withResolvers<void>();
    waiting.set(claim, resolve);
    onAbort(claim.signal, () => {
      waiting.delete(claim);
      if (holders.delete(claim)) grantAll();
    });
    grantAll();
    return orAbort(promise, claim.signal);
  };
}
