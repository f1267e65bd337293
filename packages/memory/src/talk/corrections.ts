import { shareOf, stemOf, termsOf, wordsOf } from "@coreai/search";
import { type Draft, isHearsay } from "../record.ts";
import { rank, readQuestion } from "../search/rank.ts";
import type { Shelf } from "../shelf.ts";
import type { Slot } from "../slot.ts";

// Which memory an English sentence takes back. These rules err toward keeping both: each comes back with its time.

const correcting =
  /\b(?:actually|correction|i meant?|i lied|i was wrong|i misspoke|my mistake|in truth|scratch that|no,? wait|wait,? no)\b/gi;
const changing = /\b(?:no longer|any ?more|now|these days)\b/gi;
const denying = /\b(?:not|no longer|never)\b|n['’]t\b/i;

/** Things of which one has only one. */
const singular: [RegExp, string][] = [
  [
    /^(?:[Mm]y (?:real )?name(?: is|['’]s)|(?:[Jj]ust |[Yy]ou can )?[Cc]all me|I(?: am|['’]m) called)(?: \p{Lu}[\p{L}'’-]*){1,3}$/u,
    "name",
  ],
  [
    /^my favou?rite (colou?r|food|dish|drink|song|book|animal|flower|number|season|place) is \S+(?: \S+){0,2}$/i,
    "favourite",
  ],
  [/^I (?:live in|(?:have )?moved to) \p{Lu}\p{L}*(?: \p{Lu}\p{L}*)*$/u, "home"],
  [/^i(?: am|['’]m) [\w-]+ years old$/i, "age"],
  [/^my birthday is (?:on|in)(?: \S+){1,4}$/i, "birthday"],
];

/** A sentence without its opening and its marks of change, and in the player's own voice. */
function claimOf(text: string): string {
  return text
    .replace(correcting, "")
    .replace(changing, "")
    .replace(/,? not [^,.]+[.!]?$/i, (tail) => (tail.startsWith(",") ? "" : tail))
    .replace(/^(?:\W|(?:no|sorry|oh|well|hi|hello|and|but|by the way|remember(?: that)?)\b)+/i, "")
    .replace(/^the player['’]s\b/i, "my")
    .replace(/\s+/g, " ")
    .replace(/(?<![\s.!,])[\s.!,]+$/, "");
}

const isOneClaim = (text: string) =>
  text.length < 200 && !/[.!?;]\s+\S|\b(?:and|but|because)\b/i.test(claimOf(text));

/** The key of a sentence that gives a name, a home, an age or a favourite. */
export function keyOf(text: string): string | undefined {
  const claim = isOneClaim(text) && !denying.test(claimOf(text)) ? claimOf(text) : "";
  for (const [pattern, key] of singular) {
    const match = pattern.exec(claim);
    if (match) return `${key} ${termsOf(match[1] ?? "")}`.trim();
  }
  return undefined;
}

/** A name, a number, a noun with its article, or anything else. */
const shapeOf = (value: string) =>
  /^\p{Lu}/u.test(value)
    ? "name"
    : /^\d/.test(termsOf(value)[0] ?? "")
      ? "number"
      : /^an? /.test(value)
        ? "noun"
        : "other";

/** The shape of the value, if two claims are the same but for that one value. */
function differingValue(a: string, b: string): string | undefined {
  const [left = [], right = []] = [a, b].map((text) => claimOf(text).split(" "));
  const same = (x?: string, y?: string) => x !== undefined && x.toLowerCase() === y?.toLowerCase();
  let start = 0;
  while (same(left[start], right[start]) && !/^an?$/.test(left[start] ?? "")) start++;
  let end = 0;
  while (start + end < Math.min(left.length, right.length) - 1 && same(left.at(-1 - end), right.at(-1 - end)))
    end++;
  const [was = "", is = ""] = [left, right].map((words) => words.slice(start, words.length - end).join(" "));
  // "My sister lives here" and "my brother lives here" can both be true.
  if (start < 2) return undefined;
  const frame = [...left.slice(0, start), ...left.slice(left.length - end)].join(" ");
  const short = [was, is].every((value) => value && wordsOf(value).length <= 3);
  return short && start + end >= 3 && termsOf(frame).length > 0 && shapeOf(was) === shapeOf(is)
    ? shapeOf(is)
    : undefined;
}

/** A claim with its denial taken out. */
const affirmed = (text: string) =>
  wordsOf(claimOf(text).replace(/\b(is|are|was)n['’]t/gi, "$1"))
    .filter((word) => !/^(?:not|never|do|does|did|a|an|the|any)$/.test(word))
    .map(stemOf)
    .join();

function takesBack(text: string, old: string): boolean {
  const corrects = text.search(correcting) >= 0;
  const changes = text.search(changing) >= 0;
  const [terms, oldTerms] = [termsOf(text), termsOf(old)];
  // "Her name is Mina, not Mira."
  const denied = termsOf(/, not ([^,.]+)/i.exec(text)?.[1] ?? "");
  const others = oldTerms.filter((term) => !denied.includes(term));
  if (
    denied.length > 0 &&
    shareOf(denied, oldTerms) === 1 &&
    (corrects || /sorry/i.test(text) || shareOf(others, terms) >= 0.5)
  )
    return true;
  // "I no longer own the mill."
  if (denying.test(text) && !denying.test(old) && denied.length === 0)
    return affirmed(text) === affirmed(old);
  const shape = differingValue(old, text);
  return (
    shape !== undefined &&
    (corrects || (changes && (shape === "number" || /\b(?:called|named|name is) /.test(text))))
  );
}

export function mayCorrect(text: string): boolean {
  return (
    text.length < 200 && (text.search(correcting) >= 0 || text.search(changing) >= 0 || /, not /i.test(text))
  );
}

/** The one memory that a new one corrects, if any does. */
export function findCorrected(shelf: Shelf, draft: Draft): Slot | undefined {
  if (!mayCorrect(draft.text)) return undefined;
  const hidden = ({ record }: Slot) =>
    isHearsay(record) !== isHearsay(draft) ||
    record.speaker !== draft.speaker ||
    record.player !== draft.player ||
    record.key !== undefined;
  const hits = rank([shelf], readQuestion(draft.text, []), { now: draft.at, limit: 5, hidden });
  return hits.find(({ slot: { record } }) => isOneClaim(record.text) && takesBack(draft.text, record.text))
    ?.slot;
}
