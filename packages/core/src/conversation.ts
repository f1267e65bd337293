import { type Choice, createLock, type Json, type Lock, type Scope } from "@coreai/tools";
import type { Message } from "./message.ts";
import { News } from "./news.ts";
import type { Change, Store } from "./store.ts";

export type ChoicesByTool = Record<string, Readonly<Record<string, readonly Choice[]>>>;

/** What the prompt has told the character so far, so that only changes are told again. */
export interface Memo {
  /** The first message that the prompt holds. */
  start: number;
  /** The choices shown with the tools, taken when the prompt began. */
  opening?: ChoicesByTool;
  /** The latest note on each subject. */
  told: Record<string, string>;
  /** How many of the agent's news, and of this conversation's, are in the history. */
  news: [shared: number, own: number];
}

/** One agent's history with one audience, kept in step with the store. */
export class Conversation {
  messages: readonly Message[] = [];
  memo: Memo = { start: 0, told: {}, news: [0, 0] };
  /** Counts resets, so that work begun before one leaves nothing after it. */
  epoch = 0;
  /** Held by whoever adds to the history. */
  readonly lock: Lock = createLock();
  readonly news: News;
  /** Its name for backends. */
  readonly cacheKey: string;
  readonly #store: Store;
  readonly #key: string[];
  readonly #unsaved = new Set<number>();
  #loading: Promise<void> | undefined;

  constructor(store: Store, { agent, conversation }: Scope) {
    this.#store = store;
    this.#key = ["conversation", agent, conversation];
    this.cacheKey = JSON.stringify([agent, conversation]);
    this.news = new News(store, ["news", agent, conversation]);
  }

  load(): Promise<void> {
    this.#loading ??= this.#read().catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  async #read(): Promise<void> {
    const messages: Message[] = [];
    const [entries] = await Promise.all([this.#store.list(this.#key), this.news.load()]);
    for (const [key, value] of entries) {
      if (key.length === this.#key.length) this.memo = value as unknown as Memo;
      else messages[Number(key.at(-1))] = value as Message;
    }
    this.messages = messages;
  }

  /**
   * Replaces the history from `from` on, and writes only what changed. If the store fails, the
   * change still stands here and goes out with the next one.
   */
  async replace(from: number, tail: readonly Message[], memo: Memo = this.memo): Promise<void> {
    const before = this.messages;
    this.messages = before.slice(0, from).concat(tail);
    this.memo = memo;
    for (let index = from; index < Math.max(before.length, this.messages.length); index++) {
      if (before[index] !== this.messages[index]) this.#unsaved.add(index);
    }
    const indexes = [...this.#unsaved];
    this.#unsaved.clear();
    const changes = indexes.map(
      (index): Change => [[...this.#key, String(index)], this.messages[index] as Json],
    );
    try {
      await this.#store.write([...changes, [this.#key, memo as unknown as Json]]);
    } catch (error) {
      for (const index of indexes) this.#unsaved.add(index);
      throw error;
    }
  }
}
