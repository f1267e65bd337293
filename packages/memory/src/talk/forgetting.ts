import { termsOf } from "@coreai/search";
import { sentencesOf } from "./sentences.ts";

// Whether a line asks the character to forget. In doubt it does not.

/** `everything`, the `last` line, or what is said of a topic. */
export type Forgetting = "everything" | "last" | { topic: string };

const polite = String.raw`^(?:\W|(?:please|just|now|and|oh|ok|okay|actually|(?:can|could|would) you|i (?:want|need) you to|you (?:can|should|must))\b)*`;
const forgets = new RegExp(`(${polite})forget (?:about )?(.*)`, "i");
const whatWasTold =
  /^(?:(everything|all|anything)|what)?(?: ?that)? ?i(?:['’]ve| have)?(?: ever|( just))? (?:said|told you|mentioned)(.*)/i;
const insisting = [
  /\b(?:not|never|cannot|(?:do|wo|ca|must|would|should)n['’]?t)\b(?:\W+\w+){0,3}?\W+forget\b/i,
  /^\W*(?:please |always |and )?(?:remember|keep in mind)\b(?!.*\?)/i,
  /n['’]oublie[sz]? (?:pas|jamais)|no (?:\w+ )?olvides|não (?:se )?esqueça|non dimenticare|vergiss(?: \S+){0,5} nicht/i,
  /не забу|别忘|別忘|不要忘|忘れないで|잊지 ?마/i,
];

/** "Don't forget", in the languages that most players write. */
export function insistsOnKeeping(line: string): boolean {
  return insisting.some((sign) => sign.test(line));
}

export function wishesToForget(line: string): Forgetting[] {
  return insistsOnKeeping(line) ? [] : sentencesOf(line).flatMap((sentence) => forgettingOf(sentence) ?? []);
}

/** "Forget it" and "forget the axe, I'll take the bow" only drop a request. */
export function forgettingOf(sentence: string): Forgetting | undefined {
  const [, opening = "", written] = forgets.exec(sentence) ?? [];
  const object = written?.replace(/,? please\b/i, "");
  // "Forget my sister? Never."
  if (!object || (object.includes("?") && !/ you\b/i.test(opening))) return undefined;
  const [, all, just, rest] = whatWasTold.exec(object) ?? [];
  const topic =
    rest?.split(/[,;]/)[0] ??
    (/^(?:that (?:i|my|the) |my |where |who )[^,;]+$/i.test(object) ? object : undefined);
  if (topic === undefined) return undefined;
  const named = topic.replace(/\b(?:earlier|today|yesterday|before)\b/gi, "");
  if (termsOf(named).length > 0) return { topic: named };
  // "About him" names a topic that we cannot tell.
  if (rest === undefined || /\babout (?!me\b|myself\b)/i.test(rest)) return undefined;
  return all && !just && named === topic && !/\bjust\b/i.test(rest) ? "everything" : "last";
}
