import { estimateTokens, type Message, quote, textOf } from "@coreai/core";
import { shareOf, termsOf } from "@coreai/search";
import type { MemoryRecord } from "../record.ts";
import type { Hit } from "../search/rank.ts";
import { asksOfThePast, isQuestion } from "./hearing.ts";
import { passagesOf } from "./sentences.ts";

/** A small model overlooks what is further back in its prompt than this. */
const freshMessages = 12;
const relativeTime = new Intl.RelativeTimeFormat("en");
const unitsInMs = Object.entries({
  year: 31_536e6,
  month: 2592e6,
  week: 6048e5,
  day: 864e5,
  hour: 36e5,
  minute: 6e4,
});

function ago(ms: number): string {
  const [unit, length] = unitsInMs.find(([, each]) => ms >= each) ?? [];
  return length
    ? relativeTime.format(-Math.floor(ms / length), unit as Intl.RelativeTimeFormatUnit)
    : "earlier";
}

function describe({ source, speaker, context, at }: MemoryRecord, text: string, now: number): string {
  const when = ago(now - at);
  const plain = text.replace(/\s+/g, " ");
  if (source === "lore") return `Lore: ${plain}`;
  if (source === "player")
    return `The player said ${when}${context ? `, after ${quote(context)}` : ""}: ${quote(text)}`;
  if (source === "character") return `Noted ${when}: ${quote(text)}`;
  if (speaker) return `${speaker} said ${when}: ${quote(text)}`;
  return `Known from ${when}${source === "game" ? "" : `, by ${source}`}: ${plain}`;
}

/** The lines of a note, within a budget. Each costs the player time, so a weak match is left out. */
export function linesOf(
  hits: readonly Hit[],
  { line, messages }: { line: string; messages: readonly Message[] },
  now: number,
  tokens: number,
): { hit: Hit; text: string }[] {
  const fresh = quote(
    messages
      .slice(-freshMessages)
      .map((each) => (each.role === "user" ? textOf(each.content) : each.role === "note" ? each.text : ""))
      .join(" "),
  );
  const least = asksOfThePast(line) ? 0.06 : isQuestion(line) ? 0.2 : 0.35;
  // A question about the past is often in other words, so a chance match must not crowd out the rest.
  const cutoff = (asksOfThePast(line) ? 0.4 : 0.55) * (hits[0]?.score ?? 0);
  const wanted = termsOf(line);
  const lines: { hit: Hit; text: string }[] = [];
  let left = tokens;

  for (const hit of hits) {
    const { record } = hit.slot;
    if (hit.relevance * Math.min(1, 2 * record.importance + 0.1) < least || hit.score < cutoff) continue;
    const passages = record.text.length > 400 ? passagesOf(record.text) : [record.text];
    const shares = passages.map((passage) => shareOf(wanted, termsOf(passage)));
    const passage = passages[shares.indexOf(Math.max(...shares))] as string;
    const text = describe(record, passage, now);
    if (fresh.includes(quote(passage).slice(1, -1)) || estimateTokens(text) > left) continue;
    left -= estimateTokens(text);
    lines.push({ hit, text });
  }
  return lines;
}
