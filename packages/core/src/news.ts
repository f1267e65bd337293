import { once } from "@coreai/tools";
import type { Message } from "./message.ts";
import type { Key, Store } from "./store.ts";

type Item = { text: string; source: string };

const kept = 32;

/** Notes that wait for a conversation's next step. Only the latest are kept for one that stays away. */
export class News {
  /** How many there have ever been. */
  count = 0;
  #items: Item[] = [];
  readonly #store: Store;
  readonly #key: Key;

  constructor(store: Store, key: Key) {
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

  async post(item: Item): Promise<void> {
    await this.load();
    this.#items = [...this.#items, item].slice(-kept);
    await this.#store.write([[this.#key, { count: ++this.count, items: this.#items }]]);
  }

  async clear(): Promise<void> {
    await this.load();
    this.count = 0;
    this.#items = [];
    await this.#store.write([[this.#key, undefined]]);
  }

  since(count: number): Message[] {
    const unread = count < this.count ? this.#items.slice(count - this.count) : [];
    return unread.map((item) => ({ role: "note", ...item }));
  }
}
