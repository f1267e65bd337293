import { orAbort } from "@coreai/tools";
import { Lane, type Tenant } from "./lane.ts";
import type { Sequences } from "./sequences.ts";

/** Lends the lanes out, one for each prompt that is being worked on. */
export class Lanes {
  /** Least recently used first. */
  readonly #free: Set<Lane>;
  readonly #all: readonly Lane[];
  readonly #borrowers = new Map<Lane, AbortSignal>();
  #returned: PromiseWithResolvers<void> = Promise.withResolvers();
  /** The conversation that a player spoke or typed in last. */
  #attended: string | undefined;

  constructor(sequences: Sequences) {
    this.#all = Array.from({ length: sequences.count }, (_, index) => new Lane(sequences, index));
    this.#free = new Set(this.#all);
  }

  get lent(): number {
    return this.#all.length - this.#free.size;
  }

  /** The attended conversation's first, and then the latest. */
  get free(): Lane[] {
    const rank = (lane: Lane) => Number(lane.tenant?.conversation === this.#attended);
    return [...this.#free].sort((a, b) => rank(a) - rank(b)).reverse();
  }

  /** Whether more than one conversation is going on. */
  get shared(): boolean {
    return new Set(this.#all.flatMap((lane) => lane.tenant?.conversation ?? [])).size > 1;
  }

  /** The tenant's own lane if it has one, or the one that will be missed least. */
  async borrow(tenant: Omit<Tenant, "heads">, attended: boolean, signal: AbortSignal): Promise<Lane> {
    // Work that was stopped still has its batch to finish. Any other lane would have to read the whole prompt.
    const isComingBack = () =>
      this.#all.some((each) => each.tenant?.id === tenant.id && this.#borrowers.get(each)?.aborted);
    while (this.#free.size === 0 || isComingBack()) await orAbort(this.#returned.promise, signal);
    if (attended) this.#attended = tenant.conversation;
    const free = [...this.#free];
    const lane = (free.find((each) => each.tenant?.id === tenant.id) ??
      free.find((each) => !each.tenant) ??
      free.find((each) => each.tenant?.conversation !== this.#attended) ??
      free[0]) as Lane;
    this.#free.delete(lane);
    this.#borrowers.set(lane, signal);
    return lane;
  }

  giveBack(lane: Lane): void {
    this.#free.add(lane);
    this.#borrowers.delete(lane);
    this.#returned.resolve();
    this.#returned = Promise.withResolvers();
  }

  /** Empties the lanes of a conversation, each as soon as it is free. */
  async clear(conversation: string): Promise<void> {
    for (const lane of this.#all) {
      const isOwn = () => lane.tenant?.conversation === conversation;
      while (isOwn() && !this.#free.has(lane)) await this.#returned.promise;
      if (!isOwn()) continue;
      this.#free.delete(lane);
      lane.tenant = undefined;
      await lane.rewind([]).finally(() => this.giveBack(lane));
    }
  }

  async untilFree(): Promise<void> {
    while (this.lent > 0) await this.#returned.promise;
  }
}
