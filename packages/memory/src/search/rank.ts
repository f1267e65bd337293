import { conceptsOf, stemOf, termsOf, wordsOf } from "@coreai/search";
import type { Shelf } from "../shelf.ts";
import { noTalk, type Slot } from "../slot.ts";
import { asksTime, dayMs, nearness, type Period, periodsOf } from "./dates.ts";
import { matchShelf } from "./relevance.ts";

export interface Hit {
  slot: Slot;
  shelf: Shelf;
  /** About the share of the question that the memory answers by itself. */
  relevance: number;
  score: number;
}

export interface Question {
  text: string;
  /** The text without the speakers' names, which each says when greeting the other. */
  topic: string;
  terms: string[];
  speakers: Set<string>;
}

export interface Ranking {
  now: number;
  limit: number;
  /** For each shelf, the nearness in meaning of each place, from 0 to 1. */
  meanings?: ReadonlyMap<Shelf, Float32Array>;
  hidden?(slot: Slot): boolean;
}

/** How many lines on each side show what a talk was about. */
const reach = 8;

export function readQuestion(text: string, shelves: readonly Shelf[]): Question {
  const speakers = new Set(wordsOf(text).filter((word) => shelves.some((shelf) => shelf.speakers.has(word))));
  const names = new Set([...speakers].map(stemOf));
  const terms = [...new Set(termsOf(text))];
  const rest = terms.filter((term) => !names.has(term));
  const topic = text.replace(/\p{L}+(?:['’]s)?/gu, (word) =>
    speakers.has(wordsOf(word)[0] ?? "") ? "" : word,
  );
  return { text, topic: topic.replace(/\s+/g, " "), terms: rest.length > 0 ? rest : terms, speakers };
}

/** The best memories first, by relevance, importance and recency. */
export function rank(
  shelves: readonly Shelf[],
  question: Question,
  { now, limit, meanings, hidden }: Ranking,
): Hit[] {
  const concepts = conceptsOf(
    question.terms,
    shelves.map(({ words }) => words),
  );
  const wantsTime = asksTime.test(question.text);
  /** The most that `standing` and `fitness` can give. */
  const mostBoost = 1.46 * 1.66 * (wantsTime ? 1.4 : 1) * (question.speakers.size > 0 ? 1.9 : 1);
  const hits: Hit[] = [];
  let least = 0;

  for (const shelf of shelves) {
    const { own, inContext } = matchShelf(shelf, concepts, meanings?.get(shelf));
    const periods = periodsOf(question.text, now, shelf.latest);
    let best = 0;
    for (let place = 0; place < own.length; place++) best = Math.max(best, own[place] as number);

    // From the newest, which wins a tie.
    for (let place = own.length - 1; place >= 0; place--) {
      const match = inContext[place] as number;
      const mayWin = periods.length > 0 || (match + 0.4 * Math.min(best, 4 * match)) * mostBoost > least;
      const slot = mayWin ? shelf.slots[place] : undefined;
      if (!slot) continue;
      const near = periods.length > 0 ? timeliness(slot, periods) : 0;
      if (match === 0 && near === 0) continue;
      const boost = (1 + 2 * near) * standing(slot, now) * fitness(slot, question, wantsTime);
      const alone = match + 0.25 * near * (best || 1);
      if ((alone + 0.4 * Math.min(best, 4 * match)) * boost <= least) continue;
      const score = (alone + 0.4 * Math.min(bestAround(shelf, own, place), 4 * match)) * boost;
      if (score <= least || hidden?.(slot)) continue;
      hits.push({ slot, shelf, score, relevance: (own[place] as number) + 0.2 * near });
      if (hits.length >= 2 * limit) least = trim(hits, limit);
    }
  }
  trim(hits, limit);
  return hits;
}

/** Keeps the best, and returns the score that another has to beat. */
function trim(hits: Hit[], limit: number): number {
  hits.sort((a, b) => b.score - a.score).splice(limit);
  return hits.at(-1)?.score ?? 0;
}

function bestAround({ talks }: Shelf, own: Float32Array, place: number): number {
  let best = 0;
  if (talks[place] === noTalk) return best;
  for (let other = Math.max(0, place - reach); other <= place + reach && other < own.length; other++) {
    if (talks[other] === talks[place]) best = Math.max(best, own[other] as number);
  }
  return best;
}

function timeliness({ record }: Slot, periods: readonly Period[]): number {
  if (record.source === "lore") return 0;
  return Math.max(
    nearness(record.at, periods),
    record.repeats ? nearness(record.repeats.firstAt, periods) : 0,
  );
}

/** Importance and recency reorder what is relevant. They never bring up what is not. */
function standing({ record: { importance, at } }: Slot, now: number): number {
  return (0.7 + 0.6 * importance) * (1 + 0.12 / (1 + Math.max(0, now - at) / dayMs));
}

/** How likely a line of this kind is to hold an answer. */
function fitness({ timed, substance, speaker }: Slot, { speakers }: Question, wantsTime: boolean): number {
  return (
    substance * (wantsTime && timed ? 1.4 : 1) * (speaker !== undefined && speakers.has(speaker) ? 1.9 : 1)
  );
}
