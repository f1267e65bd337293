import { copyJson, Recent, type Scope } from "@coreai/tools";
import { Conversation } from "./conversation.ts";
import type { Ledger } from "./ledger.ts";
import { News } from "./news.ts";
import type { Change, Store } from "./store.ts";

/** Any other conversation is read from the store again when it is next used. */
const conversationsInMemory = 1024;

/** All that a runtime holds of its store, from one `load` to the next. An era that has ended cannot write. */
export class Era {
  readonly life: AbortController = new AbortController();
  readonly conversations: Recent<Conversation> = new Recent(conversationsInMemory);
  readonly store: Pick<Ledger, "get" | "list" | "keys" | "write">;
  /** Has the backends drop what they keep under a cache key. */
  readonly dropCache: (cacheKey: string, stale: boolean) => Promise<unknown>;
  readonly #news = new Map<string, News>();
  readonly #parts = new Map<string, Store>();

  constructor(ledger: Ledger, dropCache: Era["dropCache"]) {
    const { signal } = this.life;
    this.dropCache = dropCache;
    this.store = {
      get: (key) => ledger.get(key),
      list: (prefix) => ledger.list(prefix),
      keys: (prefix) => ledger.keys(prefix),
      write: (changes) => (signal.aborted ? Promise.reject(signal.reason) : ledger.write(changes)),
    };
  }

  conversationOf({ agent, conversation }: Omit<Scope, "player">): Conversation {
    return this.conversations.get(
      JSON.stringify([agent, conversation]),
      () => new Conversation(this, agent, conversation),
    );
  }

  /** World events, which all of an agent's conversations hear. */
  newsOf(agent: string): News {
    const news = this.#news.get(agent) ?? new News(this.store, ["news", agent]);
    this.#news.set(agent, news);
    return news;
  }

  /** An extension's part of the store. */
  partOf(name: string): Store {
    const root = ["extension", name];
    const copy = ([key, value]: Change): Change => [
      [...root, ...key],
      value === undefined ? value : copyJson(value),
    ];
    const part: Store = this.#parts.get(name) ?? {
      get: (key) => this.store.get([...root, ...key]),
      list: async (prefix) =>
        (await this.store.list([...root, ...prefix])).map(([key, value]) => [key.slice(root.length), value]),
      write: async (changes) => this.store.write(changes.map(copy)),
    };
    this.#parts.set(name, part);
    return part;
  }
}
