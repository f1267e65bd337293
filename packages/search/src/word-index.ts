import MiniSearch from "minisearch";
import { rootsOf, termsOf } from "./words.ts";

type Document = { id: number; terms: string };

/** A short line is no better an answer than a long one, so length counts for little. */
const bm25 = { k: 0.9, b: 0.25, d: 0 };

/** A commoner term tells little, and all its matches weigh the same. */
const maxWeighed = 200;

export function rarityOf(count: number, total: number): number {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

/** Finds texts by one term at a time. */
export class WordIndex {
  readonly #counts = new Map<string, number>();
  readonly #search = new MiniSearch<Document>({
    fields: ["terms"],
    tokenize: (terms) => terms.split(" "),
    processTerm: (term) => term,
    searchOptions: { bm25 },
  });

  get size(): number {
    return this.#search.documentCount;
  }

  add(id: number, text: string): void {
    this.#search.add({ id, terms: this.#count(text, 1) });
  }

  remove(id: number, text: string): void {
    this.#search.remove({ id, terms: this.#count(text, -1) });
  }

  /** How many texts hold a term. */
  count(term: string): number {
    return this.#counts.get(term) ?? 0;
  }

  /** Gives each text's BM25 weight for a term, which is near 1. Its rarity is left to the caller, who sees all indexes. */
  find(term: string, visit: (id: number, weight: number) => undefined): void {
    const count = this.count(term);
    if (count > maxWeighed) {
      // With a boost of 0 MiniSearch builds no result, which is nine tenths of its time.
      this.#search.search(term, { boostDocument: (id) => visit(id, 1) ?? 0 });
    } else if (count > 0) {
      for (const { id, score } of this.#search.search(term)) visit(id, score / rarityOf(count, this.size));
    }
  }

  #count(text: string, change: number): string {
    const terms = termsOf(text).flatMap((term) => [term, ...rootsOf(term)]);
    for (const term of new Set(terms)) {
      const count = this.count(term) + change;
      if (count > 0) this.#counts.set(term, count);
      else this.#counts.delete(term);
    }
    return terms.join(" ");
  }
}
