import { rarityOf, type WordIndex } from "./word-index.ts";
import { isLight, relativesOf, rootsOf } from "./words.ts";

/** An index with few texts would make every word look common. */
const assumedOthers = 30;
const maxConcepts = 16;
/** Beside a match of the word itself. */
const worth = { root: 0.7, character: 0.35, relative: 0.55 };

/** One word of a question: the terms that stand for it, and how much a match of each is worth. */
export type Concept = [term: string, worth: number][];

/** The weightiest that any index knows. The worths of all the question's own terms add up to 1. */
export function conceptsOf(terms: readonly string[], indexes: readonly WordIndex[]): Concept[] {
  const total = indexes.reduce((sum, words) => sum + words.size, assumedOthers);
  const countOf = (term: string) => indexes.reduce((sum, words) => sum + words.count(term), 0);
  const weigh = (term: string) => rarityOf(Math.max(1, countOf(term)), total) * (isLight(term) ? 0.5 : 1);
  const weights = terms.map((term) => [term, weigh(term)] as const).sort(([, a], [, b]) => b - a);
  const sum = weights.reduce((all, [, weight]) => all + weight, 0);

  const concepts = weights.map(([term, weight]): Concept => {
    // A root that no other word has adds nothing.
    const roots = rootsOf(term).filter((root) => countOf(root) > countOf(term));
    const forms: Concept = [
      [term, 1],
      ...roots.map((root): Concept[0] => [root, root.length > 2 ? worth.root : worth.character]),
      ...relativesOf(term).map((relative): Concept[0] => [relative, worth.relative]),
    ];
    return forms.flatMap(([form, share]) =>
      countOf(form) > 0 ? [[form, (share * Math.min(weight, weigh(form))) / sum]] : [],
    );
  });
  return concepts.filter((forms) => forms.length > 0).slice(0, maxConcepts);
}

/** For each text that matches, about the share of the terms that it has. */
export function scoreTexts(terms: readonly string[], index: WordIndex): Map<number, number> {
  const scores = new Map<number, number>();
  for (const forms of conceptsOf(terms, [index])) {
    const best = new Map<number, number>();
    for (const [term, share] of forms)
      index.find(term, (id, weight) => void best.set(id, Math.max(best.get(id) ?? 0, weight * share)));
    for (const [id, score] of best) scores.set(id, (scores.get(id) ?? 0) + score);
  }
  return scores;
}
