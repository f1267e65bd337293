import { type Step, textOf } from "@coreai/core";
import { shareOf, termsOf } from "@coreai/search";
import { type Draft, isHearsay, type MemoryRecord } from "../record.ts";
import { rank, readQuestion } from "../search/rank.ts";
import type { Shelf } from "../shelf.ts";
import type { Slot } from "../slot.ts";
import { findCorrected, keyOf } from "./corrections.ts";
import { wishesToForget } from "./forgetting.ts";
import { statementsOf } from "./hearing.ts";

// The changes that talk makes to a player's shelf.

/** Adds a memory, in the place of the one that it corrects. */
export function keep(shelf: Shelf, draft: Draft, superseded?: readonly Slot[]): Promise<MemoryRecord> {
  const key = draft.key ?? keyOf(draft.text);
  const corrected = superseded || key !== undefined ? undefined : findCorrected(shelf, draft);
  // "It was Mina, not Mira" still has to be found by a question about the sister.
  const needsContext = corrected && shareOf(termsOf(corrected.content), termsOf(draft.text)) < 0.5;
  const added = { ...(key !== undefined && { key }), ...(needsContext && { context: corrected.content }) };
  return shelf.add({ ...draft, ...added }, corrected ? [corrected] : superseded);
}

/** The hearsay that a description fits best, if any fits most of it. */
export function findHearsay(shelf: Shelf, description: string): Slot[] {
  const topic = description.replace(/\b(?:the )?player(?:['’]s)?\b/gi, "");
  const hits = rank([shelf], readQuestion(topic, []), {
    now: shelf.latest,
    limit: 200,
    hidden: ({ record }) => !isHearsay(record),
  });
  const shares = hits.map(({ slot }) => shareOf(termsOf(topic), termsOf(slot.content)));
  const best = Math.max(0.6, ...shares);
  return hits.flatMap(({ slot }, index) => (shares[index] === best ? slot : []));
}

/** Keeps what a line states, and erases what it asks to be forgotten. */
export async function hear(shelf: Shelf, step: Step, at: number, maxLines: number): Promise<void> {
  const { line, messages } = step;
  const hearsay = () => shelf.all.filter(({ record }) => isHearsay(record));
  const erased = wishesToForget(line).flatMap((wish) => {
    if (typeof wish === "object") return findHearsay(shelf, wish.topic);
    if (wish === "everything") return hearsay();
    const last = messages.filter((message) => message.role === "user").at(-2);
    const said = last ? textOf(last.content).replace(/\s+/g, " ") : "";
    return hearsay().filter(({ record }) => record.at === shelf.latest && said.includes(record.text));
  });
  const changes = [
    shelf.remove(erased),
    ...statementsOf(step).map((statement) => keep(shelf, { ...statement, source: "player", at })),
  ];
  await Promise.all([...changes, thin(shelf, maxLines)]);
}

/** Past the limit, a twentieth of the hearsay goes: the least important, and of those the oldest. */
async function thin(shelf: Shelf, maxLines: number): Promise<void> {
  if (shelf.hearsay <= maxLines) return;
  const lines = shelf.all.filter(({ record }) => isHearsay(record));
  lines.sort((a, b) => a.record.importance - b.record.importance);
  await shelf.remove(lines.slice(0, lines.length - Math.ceil(0.95 * maxLines)));
}
