import { once } from "@coreai/tools";
import type { Era } from "./era.ts";
import type { Message } from "./message.ts";
import type { Change, Key } from "./store.ts";

type Item = { text: string; source: string; about?: string };

const kept = 32;

/** Notes that wait for a conversation's next step. Only the latest are kept for one that stays away. */
export class News {
  /** How many there have ever been. */
  count = 0;
  #items: Item[] = [];
  readonly #store: Era["store"];
  readonly #key: Key;

  constructor(store: Era["store"], key: Key) {
    this.#store = store;
    this.#key = key;
  }

  readonly load: () => Promise<void> = once(async () => {
    const { count = 0, items = [] } = ((await this.#store.get(this.#key)) ?? {}) as {
      count?: number;
      items?: Item[];
    };
    this.count = count;
    this.#items = items;
  });

  post(item: Item): Promise<void> {
    return this.#change(() => {
      this.#items = [...this.#items, item].slice(-kept);
      this.count++;
    });
  }

  /** The emptied items stay, because readers go by their count. */
  dropAbout(player: string): Promise<void> {
    return this.#change(() => {
      this.#items = this.#items.map((item) => (item.about === player ? { text: "", source: "" } : item));
    });
  }

  #change(change: () => void): Promise<void> {
    const changes = this.load().then((): Change[] => {
      change();
      return [[this.#key, { count: this.count, items: this.#items }]];
    });
    changes.catch(() => {});
    return this.#store.write(changes);
  }

  async clear(): Promise<void> {
    await this.load();
    this.count = 0;
    this.#items = [];
    await this.#store.write([[this.#key, undefined]]);
  }

  since(count: number): Message[] {
    const unread = count < this.count ? this.#items.slice(count - this.count) : [];
    return unread.flatMap((item) => (item.text ? { role: "note", ...item } : []));
  }
}
