import { CoreAIError, type Embedder } from "@coreai/core";
import { inSlices, once, orAbort } from "@coreai/tools";
import type { Shelf } from "../shelf.ts";
import type { Slot } from "../slot.ts";
import { similarity, toVector, type Vector } from "./vector.ts";

const batchSize = 32;
const embedMs = 120_000;
/** Embedders read no further than this. */
const maxChars = 2000;
/** How near a question is to these shows how near it is to anything, which differs from model to model. */
const unrelated = [
  "The meeting was moved to noon.",
  "Copper conducts heat.",
  "Yes, that sounds fine.",
  "She folded the map.",
];

/** Search by meaning, with one embedder. Memories get their vectors in the background. */
export class Meaning {
  readonly #embedder: Embedder;
  readonly #signal: () => AbortSignal;
  /** For each shelf: the first place that may lack a vector, and the work on it. */
  readonly #progress = new WeakMap<Shelf, { next: number; running?: Promise<void> }>();
  readonly #baseline = once(() => this.#embed(unrelated));

  constructor(embedder: Embedder, signal: () => AbortSignal) {
    if (typeof embedder.embed !== "function" || !embedder.id)
      throw new CoreAIError("bad-request", '"embedder" needs an id and embed(), as localEmbedder() has.');
    this.#embedder = embedder;
    this.#signal = signal;
  }

  /** Resolves once every memory of the shelves has a vector of this embedder. */
  async index(shelves: readonly Shelf[]): Promise<void> {
    await this.#baseline();
    for (const shelf of shelves) {
      const progress = this.#progress.get(shelf) ?? { next: 0 };
      this.#progress.set(shelf, progress);
      while (progress.next < shelf.slots.length && !shelf.dropped) {
        progress.running ??= this.#indexSome(shelf, progress).finally(() => {
          progress.running = undefined;
        });
        await progress.running;
      }
    }
  }

  /** For each shelf and place, from 0 for unrelated to 1. A memory that has no vector yet gets 0. */
  async compare(question: string, shelves: readonly Shelf[]): Promise<Map<Shelf, Float32Array>> {
    const [others, [asked]] = await Promise.all([this.#baseline(), this.#embed([question])]);
    const near = (vector: Vector | undefined) => (asked && vector ? similarity(asked, vector) : 0);
    const usual = Math.min(0.99, others.reduce((sum, each) => sum + near(each), 0) / others.length);
    const meanings = new Map<Shelf, Float32Array>();
    for (const shelf of shelves) {
      const scores = new Float32Array(shelf.slots.length);
      await inSlices(scores.keys(), (place) => {
        scores[place] = Math.max(0, (near(this.#vectorOf(shelf.slots[place])) - usual) / (1 - usual));
      });
      meanings.set(shelf, scores);
    }
    return meanings;
  }

  #vectorOf(slot: Slot | undefined): Vector | undefined {
    return slot?.vectors?.find(({ model }) => model === this.#embedder.id);
  }

  async #indexSome(shelf: Shelf, progress: { next: number }): Promise<void> {
    const batch: Slot[] = [];
    let { next } = progress;
    for (; next < shelf.slots.length && batch.length < batchSize; next++) {
      const slot = shelf.slots[next];
      if (slot && !this.#vectorOf(slot)) batch.push(slot);
    }
    const vectors = batch.length > 0 ? await this.#embed(batch.map((slot) => slot.content)) : [];
    progress.next = next;
    await shelf.setVectors(batch, vectors);
  }

  async #embed(texts: readonly string[]): Promise<Vector[]> {
    const { id } = this.#embedder;
    const signal = AbortSignal.any([this.#signal(), AbortSignal.timeout(embedMs)]);
    const starts = texts.map((text) => text.slice(0, maxChars).toWellFormed());
    const vectors = await orAbort(this.#embedder.embed(starts, { signal }), signal);
    if (vectors?.length !== texts.length)
      throw new CoreAIError("model", `${id} did not give one vector for each text.`);
    return vectors.map((values) => toVector(id, values));
  }
}
