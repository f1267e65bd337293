import type { Embedder } from "@coreai/core";
import { after, messageOf } from "@coreai/tools";
import type { Shelf } from "../shelf.ts";
import { Meaning } from "./meaning.ts";
import { type Hit, type Ranking, rank, readQuestion } from "./rank.ts";

/** How long a player waits for the embedder, before words alone decide. */
const patienceMs = 500;
/** An embedder that has failed is left alone for this long. */
const restMs = 10_000;
const asksForAll = /\b(?:remember|know|recall|told)\b.*\b(?:me|i)\b|\bi\b.*\b(?:tell|told)\b/i;

/** Searches shelves by words, and by meaning while there is an embedder that works. */
export class Searcher {
  readonly #meaning: Meaning | undefined;
  readonly #signal: () => AbortSignal;
  #failedAt: number | undefined;

  constructor(embedder: Embedder | undefined, signal: () => AbortSignal) {
    this.#meaning = embedder && new Meaning(embedder, signal);
    this.#signal = signal;
  }

  /** Never rejects. */
  async index(shelves: readonly Shelf[]): Promise<void> {
    await this.#withMeaning((meaning) => meaning.index(shelves));
  }

  /** Waits for every memory to have its vector. */
  async search(shelves: readonly Shelf[], text: string, ranking: Ranking): Promise<Hit[]> {
    await this.index(shelves);
    return this.#find(shelves, text, ranking, Number.POSITIVE_INFINITY);
  }

  inTurn(shelves: readonly Shelf[], text: string, ranking: Ranking): Promise<Hit[]> {
    return this.#find(shelves, text, ranking, patienceMs).finally(() => void this.index(shelves));
  }

  async #find(shelves: readonly Shelf[], text: string, ranking: Ranking, waitMs: number): Promise<Hit[]> {
    const filled = shelves.filter(({ words }) => words.size > 0);
    const question = readQuestion(text, filled);
    if (question.terms.length === 0) return asksForAll.test(text) ? weightiest(filled, ranking) : [];
    if (!this.#meaning || filled.length === 0) return rank(filled, question, ranking);

    const late = Promise.withResolvers<undefined>();
    const compared = this.#withMeaning((meaning) => meaning.compare(question.topic, filled));
    const meanings = await Promise.race([compared, late.promise]).finally(
      after(waitMs, () => late.resolve(undefined)),
    );
    return rank(
      filled.filter((shelf) => !shelf.dropped),
      question,
      { ...ranking, meanings },
    );
  }

  async #withMeaning<T>(work: (meaning: Meaning) => Promise<T>): Promise<T | undefined> {
    const signal = this.#signal();
    if (!this.#meaning || performance.now() - (this.#failedAt ?? -restMs) < restMs) return undefined;
    try {
      const result = await work(this.#meaning);
      this.#failedAt = undefined;
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (this.#failedAt === undefined)
        console.error(`The embedder failed, so memory is searched by words alone: ${messageOf(error)}`);
      this.#failedAt = performance.now();
      return undefined;
    }
  }
}

/** For "What do you remember of me?", which names no topic. */
function weightiest(shelves: readonly Shelf[], { limit }: Ranking): Hit[] {
  const hits = shelves.flatMap((shelf) =>
    shelf.key[1]?.startsWith("player:")
      ? shelf.all.reverse().map((slot) => ({ slot, shelf, relevance: 1, score: slot.record.importance }))
      : [],
  );
  return hits.sort((a, b) => b.score - a.score).slice(0, limit);
}
