import { type Json, type Key, type Owners, ownerKey, type Store } from "@coreai/core";
import { copyJson } from "@coreai/tools";

/** Whose a record is. One with a `player` never reaches another player's prompt. */
export interface Owner {
  agent: string;
  player?: string | undefined;
  /** Another character, whose `forget` reaches it too. */
  character?: string | undefined;
}

const keyOf = ({ agent, player, character }: Owner, kind: string): Key => [
  ...ownerKey({ agent, player }),
  ...ownerKey({ agent: character }),
  kind,
];

type Entries = Map<string, { key: Key; value: unknown }>;
/** Each agent may have a personality of its own, and they are one society. */
const shared = new WeakMap<Store, Entries>();

/** All of the extension's entries, in memory, so that a game can read them at once. Each change is written through. */
export class Records {
  /** Pending while a store is being read. */
  opening: Promise<void> | undefined;
  #entries: Entries = new Map();
  #store: Store | undefined;
  /** The changes from before there was a store. */
  #early: (() => unknown)[] = [];

  /** The value must not be changed in place. */
  get<Value>(owner: Owner, kind: string): Value | undefined {
    return this.#entries.get(JSON.stringify(keyOf(owner, kind)))?.value as Value | undefined;
  }

  put(owner: Owner, kind: string, value: object): void {
    const key = keyOf(owner, kind);
    this.#entries.set(JSON.stringify(key), { key, value: copyJson(value) });
    // The runtime holds what the store refuses, and its next turn reports it.
    this.#store?.write([[key, value as Json]]).catch(() => {});
  }

  /** Makes a change at once, unless a store is being read. */
  async change<Result>(work: () => Result): Promise<Result> {
    while (this.opening) await this.opening;
    const result = work();
    if (!this.#store) this.#early.push(work);
    return result;
  }

  /** What the game has done before there was a store is done again, on what is stored and by the game's clock. */
  attach(store: Store, signal: AbortSignal): Promise<void> {
    const opening = store.list([]).then((stored) => {
      if (signal.aborted) return;
      const read = () =>
        new Map(stored.map(([key, value]) => [JSON.stringify(key), { key, value: value as unknown }]));
      const entries = shared.get(store) ?? read();
      shared.set(store, entries);
      [this.#entries, this.#store, this.opening] = [entries, store, undefined];
      for (const work of this.#early.splice(0)) work();
    });
    this.opening = opening;
    return opening;
  }

  forget(owners: Owners): void {
    const marks = ownerKey(owners);
    for (const [id, { key }] of this.#entries)
      if (marks.every((mark) => key.includes(mark))) this.#entries.delete(id);
  }
}
