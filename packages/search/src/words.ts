import { stemmer } from "stemmer";
import { implied, irregular, kinds, lightWords, stopWords, synonyms } from "./english.ts";

const unspaced = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}]/u;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** In lower case, and without accents. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[\u05b0-\u05bc]|[\u064b-\u0652]/g, "")
    .normalize()
    .toLowerCase()
    .replace(/\b(?:[a-z]{2,6}n['’]t|cannot)\b/g, "not")
    .replace(/['’](?:s|ll|ve|d|m|re)\b/g, "");
  // The segmenter is twenty times slower, so it gets only the scripts that are written without spaces.
  const runs = plain.match(/[\p{L}\p{M}\p{N}]{1,200}/gu) ?? [];
  if (!unspaced.test(plain)) return runs;
  return runs.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment));
}

const stems = new Map<string, string>();

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem !== undefined) return stem;
  stem = stemmer(irregular.get(word) ?? word);
  if (stems.size >= 20_000) stems.clear();
  stems.set(word, stem);
  return stem;
}

/** A lone kana is a particle or an ending. */
const isTelling = (word: string) => !stopWords.has(word) && !/^\p{sc=Hira}$/u.test(word);

/** The stems of the words that carry a text's meaning. */
export function termsOf(text: string): string[] {
  const unsaid = implied.flatMap(([sign, word]) => (sign.test(text) ? word : []));
  return [...wordsOf(text).filter(isTelling), ...unsaid].map(stemOf);
}

/** What a term shares with its other forms: its start, or in Chinese each character. */
export function rootsOf(term: string): string[] {
  if (/^[a-z]+$/.test(term))
    return term.length >= 4 ? [`${term.replace(/(?<=....)(?:i|er|or)$/, "").slice(0, 5)}~`] : [];
  if (/\d/.test(term)) return [];
  const characters = term.match(/\p{sc=Han}/gu);
  if (characters) return characters.map((character) => `${character}~`);
  // Arabic and Hebrew join the article to the word.
  const bare = term.replace(/^(?:[وبف]?ال|ה)(?=...)/, "");
  const lengths = /\p{sc=Hangul}/u.test(bare) ? [1, 2] : [3, 5];
  return lengths.flatMap((length) => (bare.length >= length ? `${bare.slice(0, length)}~` : []));
}

const lightTerms = new Set(lightWords.map(stemOf));

export function isLight(term: string): boolean {
  return lightTerms.has(term);
}

const related = new Map<string, Set<string>>();
const relate = (word: string, others: string[]) =>
  related.set(stemOf(word), new Set([...(related.get(stemOf(word)) ?? []), ...others.map(stemOf)]));
for (const group of synonyms) for (const word of group) relate(word, group);
for (const [kind = "", ...things] of kinds) relate(kind, things);

export function relativesOf(term: string): string[] {
  return [...(related.get(term) ?? [])].filter((other) => other !== term);
}

/** The share of some terms that are among others. */
export function shareOf(terms: readonly string[], among: readonly string[]): number {
  const [wanted, found] = [new Set(terms), new Set(among)];
  return [...wanted].filter((term) => found.has(term)).length / (wanted.size || 1);
}
