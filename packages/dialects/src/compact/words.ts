import type { Choice, ToolSpec } from "@coreai/core";
import { childOf, matchValue, valuesOf } from "@coreai/tools";
import type { Preference } from "../segments.ts";
import { numberOf } from "./english.ts";

// A small model that is shown a list leans toward it: asked for whisky, it writes "brown ale". So it
// is drawn toward the player's own words, and those are then matched to the list by rule.

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const copyBonus = 5.5;
/** Where the words name no listed value, one that the model writes is most likely a stand-in. */
const strangerBonus = 8;

export function wordsOf(text: string): string[] {
  const segments = segmenter.segment(text.toLowerCase().replaceAll("_", " "));
  return Array.from(segments).flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
}

/** The same word, but for a plural or a silent last letter. */
function sameWord(a: string, b: string): boolean {
  if (a[0] !== b[0]) return false;
  return a === b || `${a}e` === b || `${b}e` === a || matchValue(a, [b]) !== undefined;
}

/** A field's live choices, or the values that its schema lists. */
export function listedValues({ input, choices }: ToolSpec, field: string): readonly Choice[] | undefined {
  const schema = childOf(input, field);
  return choices?.[field] ?? (valuesOf(schema.items ?? schema) as Choice[] | undefined);
}

/**
 * Favours tokens that copy a phrase from these texts, until what is written is a listed value. It leans
 * away from values that only the `declined` words name.
 */
export function preferCopying(
  texts: readonly string[],
  declined: readonly string[],
  listed: readonly Choice[],
): Preference {
  const source = ` ${texts
    .join(" \n ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\n'-]+/gu, " ")}`;
  // "please" must not lend its "pl" to "plum wine".
  const said = wordsOf(source);
  const unsaid = listed.flatMap((value) => keyWordsOf(String(value))).filter((word) => !namesAny(said, word));
  const starts = (values: readonly Choice[], text: string) =>
    values.some((value) => String(value).toLowerCase().startsWith(text));
  const named = listed.filter((value) => namesAny(said, String(value)));
  const spelt = named.filter((value) => source.includes(` ${String(value).toLowerCase()}`));
  const unwanted = listed.filter((value) => !named.includes(value) && namesAny(declined, String(value)));
  const bonus = named.length > 0 ? copyBonus : strangerBonus;
  return (written, piece) => {
    if (!/[\p{L}\p{N}]/u.test(piece) || matchValue(written, listed) !== undefined) return 0;
    const text = (written + piece).toLowerCase();
    if (starts(unwanted, text) && !starts(named, text)) return -copyBonus;
    const fragment = text.slice(text.lastIndexOf(" ") + 1);
    const misleads = !starts(spelt, text) && unsaid.some((word) => word.startsWith(fragment));
    return source.includes(` ${text}`) && !misleads && numberOf(text) === undefined ? bonus : 0;
  };
}

/**
 * The one listed value that has every word that was written: "shield" is the oak shield if there is no
 * other, and "steel shield" is nothing. Words for the kind of thing, as in "pepper seeds", do not count.
 */
export function resolveValue(written: string, tool: ToolSpec, field: string): Choice {
  const listed = listedValues(tool, field) ?? [];
  const exact = matchValue(written, listed);
  if (exact !== undefined) return exact;

  const words = wordsOf(written);
  const has = (among: readonly string[]) => (word: string) => among.some((other) => sameWord(word, other));
  const isGeneric = has(wordsOf(`${tool.name} ${field} the a an my`));
  const matches = listed.filter((value) => {
    const isOwn = has(wordsOf(String(value)));
    return (
      words.some((word) => isOwn(word) && !isGeneric(word)) &&
      words.every((word) => isOwn(word) || isGeneric(word))
    );
  });
  return matches.length === 1 ? (matches[0] as Choice) : written;
}

/** "A map" for `sell_map`, or "something", says no more than the tool's own name does. */
export function namesOnlyTheKind(written: string, tool: ToolSpec, field: string): boolean {
  const generic = wordsOf(`${nameInWords(`${tool.name} ${field}`)} something someone somewhere`);
  const words = wordsOf(written.replace(/^(?:the|an?|my|your|some) /i, ""));
  const quoted = childOf(tool.input, field).description?.match(/(?<=['"])[^'"]+(?=['"])/g) ?? [];
  const isListed = matchValue(written, listedValues(tool, field) ?? quoted) !== undefined;
  return !isListed && words.length > 0 && withoutWords(words, generic).length === 0;
}

export function withoutWords(words: readonly string[], used: readonly string[]): string[] {
  return words.filter((word) => !used.some((other) => sameWord(word, other)));
}

/** One word of a line for each of a tool's listed values that it names or, if none are listed, for the tool. */
export function mentionsOf(tool: ToolSpec, words: readonly string[]): string[] {
  const fields = Object.keys(tool.input.properties ?? {});
  const values = fields.flatMap((field) => listedValues(tool, field) ?? []);
  return (values.length > 0 ? values : [tool.name]).flatMap((value) => namesAny(words, String(value)) ?? []);
}

/** The last of these words that is also a word of the name. */
export function namesAny(words: readonly string[], name: string): string | undefined {
  return sharedWords(words, name).at(-1);
}

export function sharedWords(words: readonly string[], name: string): string[] {
  const own = keyWordsOf(name);
  return words.filter((word) => own.some((other) => sameWord(word, other)));
}

/** A game's names are looked at many times in each turn, and finding their words is the slow part. */
const keyWords = new Map<string, string[]>();

function keyWordsOf(name: string): string[] {
  if (keyWords.size > 20_000) keyWords.clear();
  const words =
    keyWords.get(name) ?? wordsOf(nameInWords(name)).filter((word) => word.length > 2 && word !== "the");
  keyWords.set(name, words);
  return words;
}

export function nameInWords(name: string): string {
  return name
    .replace(/[_-]+/g, " ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
}
