import { head, newId } from "@coreai/tools";
import { addSelfFact, selfFactsIn } from "../beliefs/self.ts";
import { impacts } from "../feelings/events.ts";
import { type Rating, rate } from "../feelings/relationship.ts";
import { type Tone, toneOf } from "../feelings/tone.ts";
import type { Mind } from "../mind.ts";
import type { Owner } from "../records.ts";

/** A line and its reply, which the character has yet to think over. */
export interface Exchange {
  line: string;
  reply: string;
  /** By rule, and the id of the reason that this gave. */
  tone: Tone;
  reason?: number;
  isPlain: boolean;
}

export interface Backlog {
  /** Changes with all that would make a proposal stale. */
  revision: string;
  exchanges: Exchange[];
}

const maxExchanges = 6;
const maxChars = 240;

export const backlogOf = ({ records }: Mind, owner: Owner): Backlog =>
  records.get<Backlog>(owner, "backlog") ?? { revision: "", exchanges: [] };

export function setBacklog({ records }: Mind, owner: Owner, exchanges: readonly Exchange[]): void {
  records.put(owner, "backlog", { revision: newId("revision"), exchanges: exchanges.slice(-maxExchanges) });
}

export function ratingOf(tone: Tone, cause: string, by: Rating["by"]): Rating | undefined {
  const kind = tone === "kind" ? "kindness" : "rudeness";
  return tone === "neutral" ? undefined : { kind, impact: impacts[kind], cause, by };
}

/** What rules make of a turn at once. With `thinks`, the model gets its say later. */
export function hear(mind: Mind, owner: Owner, line: string, reply: string, thinks: boolean): void {
  const { tone, isPlain } = toneOf(line);
  const reason = rate(mind, owner, ratingOf(tone, line, "rule"))?.id;
  for (const fact of selfFactsIn(reply)) addSelfFact(mind, owner, fact, [line]);
  const short = (text: string) =>
    head(
      text
        .replace(/\s+/g, " ")
        .replace(/["“”<>]/g, "'")
        .trim(),
      maxChars,
    );
  if (thinks)
    setBacklog(mind, owner, [
      ...backlogOf(mind, owner).exchanges,
      { line: short(line), reply: short(reply), tone, reason, isPlain },
    ]);
}
