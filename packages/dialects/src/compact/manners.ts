import type { Preference } from "../segments.ts";
import { numberWords } from "./english.ts";

/** What a reply is made from. */
export interface Occasion {
  /** The instructions and the player's line. Markup that they use may be wanted. */
  wishes: string;
  /** The whole conversation, results included. */
  known: string;
  /** Whether it speaks of calls, and whether none of them succeeded, or asks for a missing value. */
  topic: "talk" | "calls" | "refusal" | "question";
  /** Texts that it should not say again word for word. */
  stale: readonly string[];
  /** Words that only the prompt's examples use. */
  foreign: readonly string[];
}

/** Each rule gives what to add to a token's logit. An empty piece is the end of the reply. */
type Rule = (occasion: Occasion) => Preference;

const never = Number.NEGATIVE_INFINITY;
const rarely = -4;
const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
const spaced = (words: readonly string[]) => ` ${words.join(" ")} `;

const noMarkup: Rule = ({ wishes }) => {
  const banned = [..."*<>[]{}`#(_|"].filter((mark) => !wishes.includes(mark));
  return (_, piece) => (banned.some((mark) => piece.includes(mark)) ? never : 0);
};

const noExampleWords: Rule = ({ foreign, known }) => {
  const banned = foreign.filter((word) => !known.toLowerCase().includes(word));
  return (written, piece) =>
    piece && banned.includes(wordsOf(written.slice(-16) + piece).at(-1) ?? "") ? never : 0;
};

/** The digits that a number word's figures would hold: "twenty" may begin 25, and "hundred" may end 300. */
function figuresOf(word: string): string | undefined {
  const number = numberWords.get(word);
  if (number === undefined || ["one", "pair", "couple"].includes(word)) return undefined;
  return number === 100 ? "00" : String(number < 20 ? number : number / 10);
}

/** A price that was read is the price that is spoken, and one that was not is not made up. */
const noInventedNumbers: Rule = ({ topic, known }) => {
  const numbers: string[] = known.match(/\d+/g) ?? [];
  const words = known.toLowerCase();
  function invents(written: string, piece: string): boolean {
    const word = piece.trim().toLowerCase();
    const figures = figuresOf(word);
    if (figures) return !words.includes(word) && !numbers.some((number) => number.includes(figures));
    // Many tokenizers start a number with a space of its own.
    if (piece === " " && numbers.length === 0) return true;
    const digits = /\d*$/.exec(written.slice(-24))?.[0] ?? "";
    if (digits && !/^\d/.test(piece) && !numbers.includes(digits)) return true;
    const start = /\d/.test(piece) ? /\d+(?=\D*$)/.exec(digits + piece)?.[0] : undefined;
    return start !== undefined && !numbers.some((number) => number.startsWith(start));
  }
  return (written, piece) => (topic !== "talk" && invents(written, piece) ? never : 0);
};

const noRepeating: Rule = ({ stale }) => {
  const staleWords = stale.map((text) => spaced(wordsOf(text))).join("|");
  return (written, piece) => {
    if (!/^\s\p{L}/u.test(piece)) return 0;
    const before = wordsOf(written.slice(-400));
    const words = [...before, ...wordsOf(piece)];
    const echoes = words.length > 4 && staleWords.includes(spaced(words.slice(-5)));
    const loops =
      words.at(-1) === words.at(-2) || (words.length > 3 && spaced(before).includes(spaced(words.slice(-3))));
    return echoes || loops ? rarely : 0;
  };
};

/** A small model calls the player by the one name in its prompt, which is its own. */
const noOwnName: Rule = ({ wishes }) => {
  const name = /You are (\p{Lu}\p{L}+)/u.exec(wishes)?.[1]?.toLowerCase();
  return (written, piece) => {
    const addresses = (written === "" || written.endsWith(",")) && /^\s*\p{Lu}/u.test(piece);
    return addresses && name?.startsWith(piece.trim().toLowerCase()) && !/^\s*[AI]$/.test(piece) ? rarely : 0;
  };
};

/** Asked to mend "my helmet", a small model says that it has mended "my helmet". */
const notMine: Rule =
  ({ topic }) =>
  (_, piece) =>
    topic === "calls" && /^\s*my$/i.test(piece) ? rarely : 0;

/** A refusal or a question that starts as one stays one. In another language the word is out of reach, and nothing changes. */
const goodStart: Rule =
  ({ topic }) =>
  (written, piece) => {
    if (written.trim() !== "") return 0;
    if (piece === "" || /^[\s.]*["“”]/.test(piece)) return never;
    if (topic === "question") return /^(What|Which|How|Where|Who|When)$/.test(piece.trim()) ? 6 : 0;
    return topic === "refusal" && piece.trim() === "Sorry" ? 4 : 0;
  };

/** What follows the answer is where a small model makes things up. */
const brevity: Rule =
  ({ topic }) =>
  (written, piece) =>
    /^([.!?]?")?$/.test(piece)
      ? (topic === "talk" ? 1 : 2) * Math.min(3, written.match(/[.!?]\s/g)?.length ?? 0)
      : 0;

const rules = [
  noMarkup,
  noExampleWords,
  noInventedNumbers,
  noRepeating,
  noOwnName,
  notMine,
  goodStart,
  brevity,
];

/** Leans a small model's speech toward what is plain, true to the facts, and its own. */
export function manners(occasion: Occasion): Preference {
  const preferences = rules.map((rule) => rule(occasion));
  return (written, piece) => preferences.reduce((sum, prefer) => sum + prefer(written, piece), 0);
}
