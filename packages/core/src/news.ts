import type { Message } from "./message.ts";
import type { Key, Store } from "./store.ts";

type Item = { text: string; source: string };

const kept = 32;

/** Notes that wait for a conversation's next step. Only the latest are kept for one that stays away. */
export class News {
  /** How many there have ever been. */
  count = 0;
  #items: Item[] = [];
  #loading: Promise<void> | undefined;
  readonly #store: Store;
  readonly #key: Key;

  constructor(store: Store, key: Key) {
    this.#store = store;
    this.#key = key;
  }

  load(): Promise<void> {
    this.#loading ??= this.#store.get(this.#key).then(
      (stored) => {
        const { count = 0, items = [] } = (stored ?? {}) as { count?: number; items?: Item[] };
        this.count = count;
        this.#items = items;
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  async post(item: Item): Promise<void> {
    await this.load();
    this.#items = [...this.#items, item].slice(-kept);
    await this.#store.write([[this.#key, { count: ++this.count, items: this.#items }]]);
  }

  since(count: number): Message[] {
    const unread = count < this.count ? this.#items.slice(count - this.count) : [];
    return unread.map((item) => ({ role: "note", ...item }));
  }
}
