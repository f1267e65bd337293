import type { Concept } from "@coreai/search";
import type { Shelf } from "../shelf.ts";
import { noTalk } from "../slot.ts";

/** Beside a match of all the question's words. */
const worthOfMeaning = 1.4;
const faintNearness = 0.03;
/** The share of a line's score that a line near it gets. */
const lending = { answer: 0.75, next: 0.5, secondNext: 0.4, previous: 0.3, secondPrevious: 0.15 };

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
  meaning?.forEach((nearness, place) => void match(place, worthOfMeaning * (nearness - faintNearness)));
  settle();
  return { own, inContext };
}

type Four<T> = [T, T, T, T];
