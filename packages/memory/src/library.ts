import { type Key, type Owners, ownerKey, type Store } from "@coreai/core";
import { Recent } from "@coreai/tools";
import { Shelf } from "./shelf.ts";

/** Any other shelf is read from the store again when it is next used. */
const shelvesInMemory = 1024;

export const shelfKeys = {
  player: (agent: string, player: string): Key => ownerKey({ agent, player }) as Key,
  character: (agent: string): Key => [...ownerKey({ agent }), "shared"] as Key,
  group: (group: string): Key => [`group:${group}`] as Key,
};

/** The shelves of one store. Every `createMemory()` of a runtime shares it, so a group has one set of memories. */
export class Library {
  static readonly #ofStore = new WeakMap<Store, Library>();
  readonly #store: Store;
  readonly #shelves = new Recent<Shelf>(shelvesInMemory);

  private constructor(store: Store) {
    this.#store = store;
  }

  static of(store: Store): Library {
    const library = Library.#ofStore.get(store) ?? new Library(store);
    Library.#ofStore.set(store, library);
    return library;
  }

  async open(key: Key): Promise<Shelf> {
    const shelf = this.#shelves.get(JSON.stringify(key), () => new Shelf(this.#store, key));
    await shelf.load();
    return shelf.dropped ? this.open(key) : shelf;
  }

  /** Has a shelf read afresh once its gaps would slow a search down. */
  tidy(shelf: Shelf): void {
    if (!shelf.dropped && shelf.slots.length > 1.5 * shelf.words.size + 1000) this.#drop(shelf);
  }

  /** The keys of all shelves that hold anything. */
  async keys(): Promise<Key[]> {
    const keys = (await this.#store.list([])).map(([key]) =>
      key.slice(0, key[0]?.startsWith("group:") ? 1 : 2),
    );
    return [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()];
  }

  /** Lets go of every shelf that may hold entries of these owners. */
  drop({ agent, player }: Owners): void {
    const [ofAgent, ofPlayer] = [ownerKey({ agent })[0], ownerKey({ player })[0]];
    for (const shelf of this.#shelves.values()) {
      const [owner, audience = "shared"] = shelf.key;
      if ((ofAgent ?? owner) !== owner || (audience !== "shared" && (ofPlayer ?? audience) !== audience))
        continue;
      this.#drop(shelf);
    }
  }

  #drop(shelf: Shelf): void {
    shelf.dropped = true;
    this.#shelves.delete(JSON.stringify(shelf.key));
  }
}
