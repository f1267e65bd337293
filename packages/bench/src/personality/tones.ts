import { z } from "zod";
import type { Inn } from "./inn.ts";

export type Tone = "kind" | "rude" | "neutral";
export const toneLines: z.ZodType<Record<Tone, string[]>> = z.record(
  z.enum(["kind", "rude", "neutral"]),
  z.array(z.string().min(1)),
);

export interface RatedLine {
  line: string;
  tone: Tone;
  /** Which way the relationship moved at once, and after thinking. */
  byRule: Tone;
  inTheEnd: Tone;
}

const group = 4;

/** Plays the lines mixed, four to a new player, with one call of thinking after each four. */
export async function rateTones(
  { marta, personality, pass }: Inn,
  given: Record<Tone, string[]>,
  onLine?: (line: RatedLine) => void,
): Promise<RatedLine[]> {
  const all = (["kind", "neutral", "rude"] as const)
    .flatMap((tone, offset) =>
      given[tone].map((line, index) => ({ line, tone, place: index + ((index * 7 + offset * 5) % 11) / 4 })),
    )
    .sort((a, b) => a.place - b.place);
  const rated: RatedLine[] = [];
  for (let start = 0; start < all.length; start += group) {
    const pair = { agent: marta.id, player: `rater ${start}` };
    const lines = all.slice(start, start + group);
    const moveBy = (line: string): Tone => {
      const { favour = 0 } =
        personality.relationship(pair).reasons.findLast(({ cause }) => wordsIn(cause) === wordsIn(line)) ??
        {};
      return favour > 0 ? "kind" : favour < 0 ? "rude" : "neutral";
    };
    for (const { line } of lines) await marta.ask(line, { player: pair.player });
    const atOnce = lines.map(({ line }) => moveBy(line));
    await personality.think(pair);
    for (const [index, { line, tone }] of lines.entries()) {
      rated.push({ line, tone, byRule: atOnce[index] ?? "neutral", inTheEnd: moveBy(line) });
      onLine?.(rated.at(-1) as RatedLine);
    }
    pass(3_600_000);
  }
  return rated;
}

const wordsIn = (text: string) =>
  text
    .slice(0, 160)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .slice(0, 60);
