import { type Message, textOf } from "@coreai/core";
import { termsOf } from "../search/words.ts";
import { keyOf, mayCorrect } from "./corrections.ts";
import { joinSentences, sentencesOf } from "./sentences.ts";

// What a player's line asks of the memory, with no model. A line in another language is kept unless it is a question.

export interface Statement {
  text: string;
  importance: number;
  context?: string;
}

/** `everything`, the `last` line, or what is said of a topic. */
export type Forgetting = "everything" | "last" | { topic: string };

const polite = String.raw`^(?:\W|(?:please|just|now|and|oh|ok|okay|actually|(?:can|could|would|will) you|i (?:want|need) you to|you (?:can|should|must))\b)*`;
const told = `i(?:['’]ve| have)?(?: ever| just)? (?:said|told you|mentioned)`;
const forgets = new RegExp(`${polite}forget (?:about )?(.*)`, "i");
const whatWasTold = new RegExp(`^(?:(everything|all|anything)|what)?(?: ?that)? ?${told}(.*)`, "i");
const insists =
  /\b(?:not|never|don['’]?t|won['’]t|mustn['’]t)(?: \w+){0,2} forget\b|^\W*(?:please |always |and )?(?:remember|keep in mind)\b(?!.*\?)|n['’]oublie[sz]? (?:pas|jamais)|no (?:te |lo )?olvides|não (?:se )?esqueça|non dimenticare|vergiss(?: \w+)? nicht|не забу|别忘|別忘|不要忘|忘れないで|잊지 ?마/i;
const asks =
  /[?？؟]\W*$|^\W*(?:(?:what|where|who|when|why|how)(?:['’]s| is| are| was| do| did| much| many)|(?:do|did|can|could|would|will|are|have) you|tell me|remind me)\b(?!.*!$)/i;
const tellsByAsking =
  /^\W*(?:did you know|(?:did|have) i (?:ever )?(?:tell|told|mention)\w*|(?:can|could|will) you remember that)\b(?! (?:you )?(?:what|where|who|how|about))/i;
const orders =
  /^\W*(?:please |now |then )?(?:sell|give|show|get|bring|hand|fix|repair|open|close|let|wait|stop|go|come|forget)\b/i;
const wishes = /\bi(?:['’]ll (?:take|have|buy)|['’]d like| want| need)\b/i;
const courtesy =
  /^\W*(?:good (?:morning|day|evening|night)|farewell|see you(?: \w+)?|never mind|all right|fine|great|nice|sure)\W*$/i;
const leansOnLast = /^\W*(?:he|she|it(?! (?:rain|snow))|they|his|her|its|their)\b/i;

/** "Don't forget", in the languages that most players write. */
export function insistsOnKeeping(line: string): boolean {
  return insists.test(line);
}

/** A line that asks what the character remembers, or asks about the player. */
export function asksOfThePast(line: string): boolean {
  const recalls = /\b(?:remember|recall|remind|forgot(?:ten)?|told you|tell you|mention(?:ed)?)\b/i.test(
    line,
  );
  return (
    (recalls && !insists.test(line)) ||
    (isQuestion(line) && /\b(?:my|(?:did|was|am|have) i|i (?:am|was))\b/i.test(line))
  );
}

export function isQuestion(line: string): boolean {
  return sentencesOf(line).some((sentence) => asks.test(sentence));
}

/** "Forget it" and "forget the axe, I'll take the bow" only drop a request. */
export function forgettingOf(sentence: string): Forgetting | undefined {
  const object = forgets.exec(sentence)?.[1]?.replace(/,? please\b/i, "");
  if (!object || insists.test(sentence)) return undefined;
  const [, all, rest] = whatWasTold.exec(object) ?? [];
  const topic =
    rest?.split(/[,;]/)[0] ??
    (/^(?:that (?:i|my|the) |my |where |who )[^,;]+$/i.test(object) ? object : undefined);
  if (topic === undefined) return undefined;
  const named = topic.replace(/\b(?:earlier|today|yesterday|before)\b/gi, "");
  if (termsOf(named).length > 0) return { topic: named };
  // "About him" names a topic that we cannot tell.
  if (rest === undefined || /\babout (?!me\b|myself\b)/i.test(rest)) return undefined;
  return all ? "everything" : "last";
}

/** `messages` end with the line's own turn. */
export function statementsOf(line: string, messages: readonly Message[]): Statement[] {
  const before = messages.slice(
    0,
    messages.findLastIndex(({ role }) => role === "user"),
  );
  const kept = sentencesOf(line).filter(
    (sentence) =>
      insists.test(sentence) ||
      tellsByAsking.test(sentence) ||
      !(
        asks.test(sentence) ||
        forgettingOf(sentence) ||
        courtesy.test(sentence) ||
        (orders.test(sentence) && !/\bmy\b/i.test(sentence))
      ),
  );
  // A fact that may be corrected one day is kept by itself, so that nothing else goes with it.
  const clauses = kept.flatMap((sentence) => {
    const parts = sentence.split(/,? and (?=(?:I|my)\b)/);
    return parts.some(keyOf) ? parts : sentence;
  });
  const texts: string[] = [];
  let run: string[] = [];
  for (const clause of [...clauses, ""]) {
    const continues = clause && !keyOf(clause) && !/^(?:I|My)\b/.test(clause) && !mayCorrect(clause);
    if (!continues || keyOf(run[0] ?? "")) {
      // "Sorry, I was wrong." belongs to what follows it.
      if (clause && run.length === 1 && mayCorrect(run[0] as string) && (run[0] as string).length < 24) {
        run.push(clause);
        continue;
      }
      texts.push(...joinSentences(run));
      run = [];
    }
    run.push(clause);
  }

  return texts.flatMap((text, index) => {
    const context = index === 0 ? contextOf(text, before) : undefined;
    return termsOf(text).length > 0
      ? { text, importance: importanceOf(text), ...(context && { context }) }
      : [];
  });
}

function importanceOf(text: string): number {
  if (insists.test(text)) return 0.9;
  if (wishes.test(text) || orders.test(text)) return 0.2;
  const personal = /\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b/.test(text);
  const specific = /\d|[\p{Ll},] \p{Lu}\p{Ll}/u.test(text);
  return [0.4, 0.55, 0.7][Number(personal) + Number(specific)] as number;
}

/** The question that a short line answers, or the line that its "she" or "it" points to. */
function contextOf(text: string, before: readonly Message[]): string | undefined {
  const reply = before.findLast((message) => message.role === "assistant");
  const question = sentencesOf(reply?.text.slice(-400) ?? "").at(-1) ?? "";
  if (/[?？]$/.test(question) && text.split(" ").length <= 4 && !/\b(?:I|my)\b/i.test(text)) return question;
  const last = before.findLast((message) => message.role === "user");
  return last && leansOnLast.test(text) ? sentencesOf(textOf(last.content).slice(-400)).at(-1) : undefined;
}
