import type { Json } from "@coreai/core";
import { copyJson, head, messageOf } from "@coreai/tools";
import { Later } from "../sandbox/meter.ts";

/** `input` is the start of the arguments, and `dropped` marks a value that was too large to keep. */
export type JournalEntry = { name: string; input: string; value?: Json; dropped?: true; error?: string };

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
    return !this.replays && this.entries.length >= maxEntries;
  }

  call(name: string, values: readonly unknown[], changes: boolean, perform: () => unknown): unknown {
    const input = head(
      JSON.stringify(values, (_, item) => (typeof item === "bigint" ? String(item) : item)),
      100,
    );
    if (this.replays) {
      // The store may send the top another way than the first time, past some of its calls.
      const unread = this.#unread.get(name) ?? [];
      const [entry] = unread.splice(
        Math.max(
          0,
          unread.findIndex((each) => each.input === input),
        ),
        1,
      );
      if (entry?.error !== undefined) throw new Error(entry.error);
      return (entry && !entry.dropped) || changes ? entry?.value : perform();
    }
    const entry: JournalEntry = { name, input };
    const keep = (value: unknown) => {
      try {
        const text = JSON.stringify(value) ?? "";
        if (this.#chars + text.length > maxChars) entry.dropped = true;
        else if (text) entry.value = copyJson(value) as Json;
        if (!entry.dropped) this.#chars += text.length;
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
