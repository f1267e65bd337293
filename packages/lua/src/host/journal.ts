import type { Json } from "@coreai/core";
import { copyJson, messageOf } from "@coreai/tools";
import { Later } from "../sandbox/meter.ts";

export type JournalEntry = { name: string; value?: Json; error?: string };

const maxEntries = 1000;
const maxChars = 100_000;

/**
 * What the game answered a mod's top the first time. When the mod comes back from a save, its top
 * gets those answers again, and the game is not called.
 */
export class Journal {
  readonly entries: JournalEntry[] = [];
  readonly replays: boolean;
  readonly #unread: Map<string, JournalEntry[]>;
  #chars = 0;

  constructor(recorded?: readonly JournalEntry[]) {
    this.replays = recorded !== undefined;
    this.#unread = Map.groupBy(recorded ?? [], ({ name }) => name);
  }

  get isFull(): boolean {
    return !this.replays && (this.entries.length >= maxEntries || this.#chars > maxChars);
  }

  call(name: string, changes: boolean, perform: () => unknown): unknown {
    if (this.replays) {
      const entry = this.#unread.get(name)?.shift();
      if (entry?.error !== undefined) throw new Error(entry.error);
      return entry || changes ? entry?.value : perform();
    }
    const entry: JournalEntry = { name };
    const keep = (value: unknown) => {
      try {
        const text = JSON.stringify(value) ?? "";
        this.#chars += text.length;
        if (text && this.#chars <= maxChars) entry.value = copyJson(value) as Json;
      } catch {}
      return value;
    };
    const fail = (error: unknown) => {
      entry.error = messageOf(error);
      throw error;
    };
    this.entries.push(entry);
    try {
      const result = perform();
      return result instanceof Later && result.wait instanceof Promise
        ? new Later(result.wait.then(keep, fail))
        : keep(result);
    } catch (error) {
      return fail(error);
    }
  }
}
