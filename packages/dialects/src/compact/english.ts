// Plain signs in an English line that a small model overlooks. They only tilt its logits, and a line in
// another language is left to the model alone.

const units =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const tens = "twenty thirty forty fifty sixty seventy eighty ninety";

export const numberWords: ReadonlyMap<string, number> = new Map([
  ...units.split(" ").map((word, index) => [word, index + 1] as const),
  ...tens.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
  ...Object.entries({ pair: 2, couple: 2, dozen: 12, hundred: 100 }),
]);

export function numberOf(word: string): number | undefined {
  return /^x?\d{1,9}x?$/.test(word) ? Number(word.replace("x", "")) : numberWords.get(word);
}

const joiner = /\b(?:and|then|plus|also)\b|[&+]/i;

export function lists(line: string): boolean {
  return joiner.test(line);
}

export function clausesOf(line: string): string[] {
  return line.split(/[,;:.!?]\s|\b(?:but|so|because)\b/i).flatMap((part) => part.split(joiner));
}

const signs = [
  // Refusals, but not "why not", "why don't you" or "no problem".
  /(?<!why )\b(?:not|never|(?:do|wo|would|could|should|did)n['’]?t)\b(?! (?:mind|suppose|forget))/i,
  /\bno more\b|^\W*(?:no|nah|nope)\b(?! (?:problem|worries|time))/i,
  /^\W*(?:you can )?(?:keep (?:the|that|your)|forget)\b/i,
  // Plans and wishes.
  /\b(?:might|may|maybe|perhaps)\b(?! (?:i|we|you|as well)\b)/i,
  /\b(?:later|tomorrow|some ?day|one day|next (?:time|week|month|year))\b/i,
  // The past.
  /\b(?:already|used to|yesterday|ago|last (?:time|night|week|month|year))\b/i,
  /\b(?:came|went|lost|stole|(?<=\w )sold|bought|saw|took|gave|had|heard|(?:was|were)(?! \w+ing))\b/i,
  /\b(?:i|we|he|she|they) (?:just )?(?!need|want|wonder|hope|decide)\w+ed\b/i,
  // Questions of price.
  /\bhow (?:much|many)\b/i,
];

/** Whether a clause speaks of a thing that is not asked for, or not now. */
export function holdsBack(clause: string): boolean {
  return signs.some((sign) => sign.test(clause));
}

export function onlySupposes(line: string): boolean {
  return /^\W*(?:(?:what )?if (?:i|we|only)|suppose|imagine|i wish)\b/i.test(line);
}

export function asksForFacts(line: string): boolean {
  return /^\W*(?:how (?:much|many|long)|what|which|who|why|when|is|are|do|does|did)\b/i.test(line);
}

export function asksTheWay(line: string): boolean {
  return /^\W*(?:where|how)\b/i.test(line);
}
