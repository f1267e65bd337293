import { CoreAIError, createMemoryStore, type Scope } from "@coreai/core";
import { type Awaitable, inSlices, once } from "@coreai/tools";
import { Shelf } from "./shelf.ts";
import type { Slot } from "./slot.ts";
import { passagesOf } from "./talk/sentences.ts";

export interface LoreEntry {
  /** Of any length. It is searched passage by passage, each under its Markdown heading. */
  text: string;
  /** Until this is true, nothing of the entry is found. */
  when?(scope: Scope): Awaitable<boolean>;
  /** Further words that should find it. */
  keywords?: readonly string[];
}

/** What the game's code says of the world. It is never stored, so a patch reaches old saves. */
export class Lore {
  readonly #entries: readonly LoreEntry[];
  /** The entry that each passage is from. */
  readonly #origins = new Map<Slot, LoreEntry>();
  readonly #shelf = new Shelf(createMemoryStore(), []);

  constructor(lore: string | readonly (string | LoreEntry)[]) {
    this.#entries = [lore].flat().map((entry) => (typeof entry === "string" ? { text: entry } : entry));
    const isEntry = (entry: LoreEntry) =>
      typeof entry?.text === "string" && /function|undefined/.test(typeof entry.when);
    if (!this.#entries.every(isEntry))
      throw new CoreAIError(
        "bad-request",
        '"lore" takes texts, or entries with a "text" and a "when" function.',
      );
  }

  readonly open: () => Promise<Shelf> = once(async () => {
    await inSlices(passages(this.#entries), ([entry, text]) => {
      const context = entry.keywords?.length ? { context: entry.keywords.join(", ") } : {};
      const number = this.#origins.size;
      const record = { id: `lore_${number}`, text, source: "lore", at: 0, importance: 0.5, ...context };
      this.#origins.set(this.#shelf.place(number, record), entry);
    });
    return this.#shelf;
  });

  /** Tells the passages that are locked now for any of these players. */
  async locked({ agent, conversation }: Scope, players: Iterable<string>): Promise<(slot: Slot) => boolean> {
    const shut = new Set<LoreEntry | undefined>();
    for (const player of players) {
      for (const entry of this.#entries)
        if (entry.when && !(await entry.when({ agent, player, conversation }))) shut.add(entry);
    }
    return (slot) => shut.has(this.#origins.get(slot));
  }

  hasLock(slot: Slot): boolean {
    return this.#origins.get(slot)?.when !== undefined;
  }
}

function* passages(entries: readonly LoreEntry[]): Generator<[LoreEntry, string]> {
  for (const entry of entries) {
    let heading = "";
    for (const block of entry.text.split(/\n\s*\n|\n(?=\s*#{1,6} )/)) {
      const [, title, body = ""] = /^(?:#{1,6} +(.*))?([\s\S]*)$/.exec(block.trim()) ?? [];
      heading = title?.trim() ?? heading;
      for (const passage of passagesOf(body)) yield [entry, heading ? `${heading}: ${passage}` : passage];
    }
  }
}
