import type { Shelf } from "../shelf.ts";
import { noTalk } from "../slot.ts";
import { rarityOf } from "./word-index.ts";
import { isLight, relativesOf, rootsOf } from "./words.ts";

/** A shelf with few memories would make every word look common. */
const assumedOthers = 30;
const maxConcepts = 16;
/** Beside a match of the word itself. */
const worth = { root: 0.7, character: 0.35, relative: 0.55, meaning: 1.4 };
const faintNearness = 0.03;
/** The share of a line's score that a line near it gets. */
const lending = { answer: 0.75, next: 0.5, secondNext: 0.4, previous: 0.3, secondPrevious: 0.15 };

/** One word of a question: the terms that stand for it, and how much a match of each is worth. */
export type Concept = [term: string, worth: number][];

/** The weightiest that any shelf knows. The worths of all the question's own terms add up to 1. */
export function conceptsOf(terms: readonly string[], shelves: readonly Shelf[]): Concept[] {
  const total = shelves.reduce((sum, { words }) => sum + words.size, assumedOthers);
  const countOf = (term: string) => shelves.reduce((sum, { words }) => sum + words.count(term), 0);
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

/** For each place on a shelf: about the share of the question that its memory matches, and that with the lines around it. */
export interface Matches {
  own: Float32Array;
  inContext: Float32Array;
}

export function matchShelf(shelf: Shelf, concepts: readonly Concept[], meaning?: Float32Array): Matches {
  const { length } = shelf.slots;
  const { talks } = shelf;
  const [own, inContext, scores, lent] = Array.from(
    { length: 4 },
    () => new Float32Array(length),
  ) as Four<Float32Array>;
  /** The places that have a score or a loan for the word at hand. */
  const touched: number[] = [];

  function raise(values: Float32Array, place: number, value: number): void {
    if (value <= (values[place] as number)) return;
    if (scores[place] === 0 && lent[place] === 0) touched.push(place);
    values[place] = value;
  }
  /** An answer seldom repeats the words of its question, so a line lends its score to those around it. */
  function match(place: number, score: number): undefined {
    raise(scores, place, score);
    const talk = talks[place] as number;
    if (talk === noTalk) return;
    if (talks[place + 1] === talk)
      raise(lent, place + 1, score * (shelf.slots[place]?.asks ? lending.answer : lending.next));
    if (talks[place + 2] === talk) raise(lent, place + 2, score * lending.secondNext);
    if (talks[place - 1] === talk) raise(lent, place - 1, score * lending.previous);
    if (talks[place - 2] === talk) raise(lent, place - 2, score * lending.secondPrevious);
  }
  function settle(): void {
    for (const place of touched.splice(0)) {
      const score = scores[place] as number;
      const loan = lent[place] as number;
      own[place] = (own[place] as number) + score;
      // A line gains most from a word that it lacks itself.
      inContext[place] = (inContext[place] as number) + Math.max(score, loan) + 0.3 * Math.min(score, loan);
      scores[place] = lent[place] = 0;
    }
  }

  for (const forms of concepts) {
    for (const [term, share] of forms)
      shelf.words.find(term, (place, weight) => match(place, weight * share));
    settle();
  }
  meaning?.forEach((nearness, place) => void match(place, worth.meaning * (nearness - faintNearness)));
  settle();
  return { own, inContext };
}

type Four<T> = [T, T, T, T];
