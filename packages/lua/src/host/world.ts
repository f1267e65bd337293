import type { Run } from "./task.ts";

/** How the game takes back the edits of a script that fails. Only one transaction is open at a time. */
export interface World {
  begin(): void;
  commit(): void;
  rollback(): void;
}

/** Opens a transaction at a run's first edit. Another run's edits wait for its end. */
export class Transactions {
  readonly #world: World | undefined;
  readonly #waiting = new Map<Run, PromiseWithResolvers<void>>();
  #holder: Run | undefined;

  constructor(world: World | undefined) {
    this.#world = world;
  }

  /** Returns whether the run may edit now. */
  tryBegin(run: Run): boolean {
    if (!this.#holder) {
      this.#world?.begin();
      this.#holder = run;
    }
    return this.#holder === run;
  }

  isHeldBy(run: Run): boolean {
    return this.#holder === run;
  }

  /** Resolves when the run has the transaction, or has ended. */
  untilBegun(run: Run): Promise<void> {
    const waiter = Promise.withResolvers<void>();
    this.#waiting.set(run, waiter);
    return waiter.promise;
  }

  leaveQueue(run: Run): void {
    this.#waiting.get(run)?.reject(new Error("The script was stopped."));
    this.#waiting.delete(run);
  }

  end(run: Run, how: "commit" | "rollback"): void {
    const undo = run.undo?.splice(0) ?? [];
    if (how === "rollback") for (const step of undo.reverse()) step();
    if (this.#holder !== run) return;
    try {
      this.#world?.[how]();
    } catch (error) {
      if (how === "commit") this.#world?.rollback();
      throw error;
    } finally {
      this.#holder = undefined;
      this.#passOn();
    }
  }

  #passOn(): void {
    for (const [run, waiter] of this.#waiting) {
      this.#waiting.delete(run);
      try {
        this.tryBegin(run);
        waiter.resolve();
        return;
      } catch (error) {
        waiter.reject(error);
      }
    }
  }
}
