import { type Change, CoreAIError, type Json, type Key, ownerKey, type Store } from "@coreai/core";
import { WordIndex } from "@coreai/search";
import { inSlices, newId, once } from "@coreai/tools";
import { type Draft, isHearsay, type MemoryRecord } from "./record.ts";
import { readVector, type StoredVector, storeVector, type Vector } from "./search/vector.ts";
import { noTalk, type Slot, slotOf } from "./slot.ts";
import { signatureOf } from "./talk/sameness.ts";

const pauseBetweenTalks = 3_600_000;
const maxReplaced = 3;

/** The memories of one owner, in the order told. Each change is made here at once, and then stored. */
export class Shelf {
  /** A memory that was removed leaves a gap. */
  readonly slots: (Slot | undefined)[] = [];
  /** For each place, where its sitting of a dialogue began. */
  readonly talks: number[] = [];
  readonly words: WordIndex = new WordIndex();
  readonly speakers: Set<string> = new Set();
  readonly key: Key;
  /** The time of the memory that was added last. */
  latest = 0;
  /** How many of its memories came from talk. */
  hearsay = 0;
  /** Set when its entries are erased. It then writes nothing. */
  dropped = false;
  readonly #store: Store;
  readonly #byName = new Map<string, Slot>();
  #nextNumber = 0;

  constructor(store: Store, key: Key) {
    this.#store = store;
    this.key = key;
  }

  readonly load: () => Promise<void> = once(async () => {
    const records: [number, MemoryRecord][] = [];
    const vectors = new Map<number, Vector>();
    await inSlices(await this.#store.list(this.key), ([key, value]) => {
      const number = Number(key.at(-1));
      if (key.at(-2) === "vector") return void vectors.set(number, readVector(value as StoredVector));
      const record = value as unknown as MemoryRecord;
      if (typeof record?.text !== "string")
        throw new CoreAIError("storage", "A stored memory is damaged. Load a save.");
      records.push([number, record]);
    });
    await inSlices(
      records.sort(([a], [b]) => a - b),
      ([number, record]) => {
        const vector = vectors.get(number);
        this.place(number, record).vectors = vector && [vector];
      },
    );
  });

  get all(): Slot[] {
    return this.slots.filter((slot) => slot !== undefined);
  }

  /** Adds a memory in the place of those that it supersedes, or merges it with one that says the same. */
  async add(draft: Draft, superseded: readonly Slot[] = []): Promise<MemoryRecord> {
    const [sameness = "", key] = namesOf(draft);
    const twin = this.#byName.get(sameness);
    const old = [...new Set([...superseded, this.#byName.get(key ?? "")])].filter(
      (slot) => slot && slot !== twin,
    ) as Slot[];
    const replaced = [
      ...(twin?.record.replaced ?? []),
      ...old.flatMap(({ record }) => [...(record.replaced ?? []), record.text]),
    ];
    const changes = old.flatMap((slot) => this.#take(slot));
    const record = {
      ...(twin ? merge(twin.record, draft) : { id: newId("memory"), ...draft }),
      ...(replaced.length > 0 && { replaced: replaced.slice(-maxReplaced) }),
    };
    const slot = twin ?? this.place(this.#nextNumber, record);
    slot.record = record;
    await this.#write([...changes, [this.#keyOf(slot, "memory"), record as unknown as Json]]);
    return record;
  }

  remove(slots: readonly Slot[]): Promise<void> {
    return this.#write(slots.flatMap((slot) => this.#take(slot)));
  }

  setVectors(slots: readonly Slot[], vectors: readonly Vector[]): Promise<void> {
    const changes = slots.flatMap((slot, index): Change[] => {
      const vector = vectors[index] as Vector;
      slot.vectors = [...(slot.vectors ?? []), vector];
      return this.slots[slot.place] ? [[this.#keyOf(slot, "vector"), storeVector(vector)]] : [];
    });
    return this.#write(changes);
  }

  /** Makes a memory searchable, and stores nothing. */
  place(number: number, record: MemoryRecord): Slot {
    const place = this.slots.length;
    const before = this.talks.at(-1) ?? noTalk;
    const talk = before !== noTalk && Math.abs(record.at - this.latest) < pauseBetweenTalks ? before : place;
    const slot = slotOf(record, place, number, place - talk);
    const { speaker } = slot;
    this.talks.push(speaker === undefined ? noTalk : talk);
    this.slots.push(slot);
    this.words.add(place, slot.content);
    if (speaker !== undefined) this.speakers.add(speaker);
    for (const name of namesOf(record)) this.#byName.set(name, slot);
    this.#nextNumber = number + 1;
    this.latest = record.at;
    this.hearsay += Number(isHearsay(record));
    return slot;
  }

  #take(slot: Slot): Change[] {
    if (!this.slots[slot.place]) return [];
    this.slots[slot.place] = undefined;
    this.words.remove(slot.place, slot.content);
    this.hearsay -= Number(isHearsay(slot.record));
    for (const name of namesOf(slot.record)) this.#byName.delete(name);
    return (["memory", "vector"] as const).map((kind) => [this.#keyOf(slot, kind), undefined]);
  }

  #keyOf({ number, record: { player } }: Slot, kind: "memory" | "vector"): Key {
    return [...this.key, ...ownerKey({ player }), kind, String(number)];
  }

  async #write(changes: readonly Change[]): Promise<void> {
    if (!this.dropped && changes.length > 0) await this.#store.write(changes);
  }
}

/** What finds a memory that says the same, and one with the same key. Hearsay never meets what the game wrote. */
function namesOf({ text, context = "", speaker, player, key, source }: Draft): string[] {
  const owner = [isHearsay({ source }), speaker, player];
  const sameness = JSON.stringify([...owner, key, signatureOf(`${context} ${text}`)]);
  return key === undefined ? [sameness] : [sameness, JSON.stringify([...owner, key])];
}

function merge(record: MemoryRecord, { at, importance }: Draft): MemoryRecord {
  const { count = 1, firstAt = record.at } = record.repeats ?? {};
  return {
    ...record,
    at,
    importance: Math.max(importance, record.importance),
    repeats: { count: count + 1, firstAt },
  };
}
