import { type Message, type Step, textOf } from "@coreai/core";
import { termsOf } from "@coreai/search";
import { keyOf, mayCorrect } from "./corrections.ts";
import { forgettingOf, insistsOnKeeping } from "./forgetting.ts";
import { joinSentences, sentencesOf } from "./sentences.ts";

// What a player's line states and asks, with no model. A line in another language is kept unless it is a question.

export interface Statement {
  text: string;
  importance: number;
  context?: string;
}

const asks =
  /[?？؟]\W*$|^\W*(?:(?:what|where|who|when|why|how)(?:['’]s| is| are| was| do| did| much| many)|(?:do|did|can|could|would|will|are|have) you|tell me|remind me)\b(?!.*!$|.* is that )/i;
const tellsByAsking =
  /^\W*(?:did you know|(?:did|have) i (?:ever )?(?:tell|told|mention)\w*|(?:can|could|will) you remember that)\b(?! (?:you )?(?:what|where|who|how|about|my \S+(?: name)?\?))/i;
const orders =
  /^\W*(?:please |now |then )?(?:sell|give|show|get|bring|hand|fix|repair|open|close|let|wait|stop|go|come|forget)\b(?!,| me tell)/i;
const wishes = /\bi(?:['’]ll (?:take|have|buy)|['’]d like| want| need)\b/i;
const courtesy =
  /^\W*(?:good (?:morning|day|evening|night)|farewell|see you(?: \w+)?|never(?: mind)?|all right|fine|great|nice|sure)\W*$/i;
const leansOnLast =
  /^\W*(?:he|she|it(?! (?:rain|snow))|they|his|her|its|their|i (?:call|called|named) (?:him|her|it|them))\b/i;

/** A line that asks what the character remembers, or asks about the player. */
export function asksOfThePast(line: string): boolean {
  const recalls = /\b(?:remember|recall|remind|forgot(?:ten)?|told you|tell you|mention(?:ed)?)\b/i.test(
    line,
  );
  return (
    (recalls && !insistsOnKeeping(line)) ||
    (isQuestion(line) && /\b(?:my|(?:did|was|am|have) i|i (?:am|was))\b/i.test(line))
  );
}

export function isQuestion(line: string): boolean {
  return sentencesOf(line).some((sentence) => asks.test(sentence));
}

/** What to search for: of a long line, its questions and what leads up to them. */
export function topicOf(line: string): string {
  const sentences = sentencesOf(line);
  const asked = sentences.filter(
    (each, index) => asks.test(each) || (each.length < 80 && asks.test(sentences[index + 1] ?? "")),
  );
  return termsOf(asked.join(" ")).length > 0 ? asked.join(" ") : line;
}

/** The part of a sentence that states something, if any does. */
function statedIn(sentence: string): string[] {
  if (insistsOnKeeping(sentence) || tellsByAsking.test(sentence)) return [sentence];
  if (forgettingOf(sentence) || courtesy.test(sentence)) return [];
  if (!asks.test(sentence)) return orders.test(sentence) && !/\b(?:my|I)\b/.test(sentence) ? [] : [sentence];
  // "I'm Ann, can you fix my sword?"
  const opening = sentence.slice(0, Math.max(0, sentence.lastIndexOf(", "), sentence.lastIndexOf("，")));
  return /^\W*(?:(?:hi|hello|well),? )?(?:i|my|we|our)\b|^我/i.test(opening) && !/\bif\b/i.test(opening)
    ? [opening]
    : [];
}

export function statementsOf({ line, messages, shared }: Step): Statement[] {
  // Each fact is kept by itself, so that nothing else goes when it is corrected or forgotten.
  const clauses = sentencesOf(line)
    .flatMap(statedIn)
    .flatMap((sentence) => {
      const parts = sentence.split(/,? and (?=(?:I|my)\b)/);
      return parts.some(keyOf) ? parts : sentence;
    });
  const facts: string[][] = [];
  for (const clause of clauses) {
    const [first, ...rest] = facts.at(-1) ?? [];
    // "Sorry, I was wrong." belongs to what follows it.
    const leadsIn = first && rest.length === 0 && first.length < 24 && mayCorrect(first) && !keyOf(first);
    if (leadsIn || (first && !keyOf(first) && leansOnLast.test(clause))) facts.at(-1)?.push(clause);
    else facts.push([clause]);
  }
  // What came before may be another player's.
  const before = shared
    ? []
    : messages.slice(
        0,
        messages.findLastIndex(({ role }) => role === "user"),
      );

  return facts.flatMap(joinSentences).flatMap((text, index) => {
    const context = index === 0 ? contextOf(text, before) : undefined;
    return termsOf(text).length > 0
      ? { text, importance: importanceOf(text), ...(context && { context }) }
      : [];
  });
}

function importanceOf(text: string): number {
  if (insistsOnKeeping(text)) return 0.9;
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
