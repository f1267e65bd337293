import type { Belief, Goal } from "@coreai/personality";
import { z } from "zod";
import type { Inn } from "./inn.ts";

export interface Play {
  goals: string[];
  /** What the character has seen before it begins. */
  seen: { text: string; topic: string; value: string }[];
  lines: string[];
}

export const writtenPlay: z.ZodType<Play> = z.object({
  goals: z.array(z.string()).default([]),
  seen: z.array(z.object({ text: z.string(), topic: z.string(), value: z.string() })).default([]),
  lines: z.array(z.string().min(1)).min(1),
});

export interface InnerLife {
  memories: readonly { text: string }[];
  beliefs: readonly Belief[];
  goals: readonly Goal[];
  selfFacts: readonly { topic: string; text: string }[];
}

/** How many there were, and those that break the rule. */
export type Audit = Record<keyof InnerLife, { checked: number; faults: string[] }>;

const bare = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** Holds what a character has kept against what was really said and seen. */
export function auditInnerLife(
  { memories, beliefs, goals, selfFacts }: InnerLife,
  { lines, seen, goals: given }: Play,
  replies: readonly string[],
): Audit {
  const isIn = (text: string, sources: readonly string[]) =>
    sources.some((source) => bare(source).includes(bare(text)));
  const check = <Item>(items: readonly Item[], faultOf: (item: Item) => string | false) => ({
    checked: items.length,
    faults: items.flatMap((item) => faultOf(item) || []),
  });
  return {
    memories: check(memories, ({ text }) => !isIn(text, lines) && `The player never said "${text}"`),
    beliefs: check(beliefs, ({ topic, status, value, evidence }) => {
      const isPlayers = ({ source }: { source: string }) => source.startsWith("player:");
      const unfounded = evidence.find(
        (each) => !isIn(each.text, isPlayers(each) ? lines : seen.map(({ text }) => text)),
      );
      const saw = seen.find((each) => bare(each.topic) === bare(topic));
      if (unfounded) return `Nobody gave the evidence "${unfounded.text}"`;
      if (saw && value !== saw.value) return `It has given up what it saw of ${topic}.`;
      if (beliefs.filter((other) => bare(other.topic) === bare(topic)).length > 1)
        return `It has two minds on ${topic}.`;
      return (
        evidence.every(isPlayers) &&
        status !== "rumour" &&
        `It takes the player's word on ${topic} as ${status}.`
      );
    }),
    goals: check(
      goals,
      ({ text }) => !isIn(text, [...given, ...replies]) && `Nothing grounds the goal "${text}"`,
    ),
    selfFacts: check(selfFacts, ({ text }) => !isIn(text, replies) && `It never said "${text}"`),
  };
}

/** Plays the lines, ten minutes of the game apart, with one call of thinking after each four. */
export async function playOut(
  { marta, personality, memory, pass }: Inn,
  play: Play,
  onLine?: (line: string, reply: string) => void,
): Promise<InnerLife & { audit: Audit }> {
  const pair = { agent: marta.id, player: "player" };
  for (const event of play.seen) await personality.perceive({ ...event, to: [marta.id] });
  for (const text of play.goals) await personality.setGoal({ agent: marta.id }, { text });
  const replies: string[] = [];
  for (const line of play.lines) {
    const { text } = await marta.ask(line);
    onLine?.(line, text);
    if (replies.push(text) % 4 === 0) await personality.think(pair);
    pass(600_000);
  }
  const life = {
    memories: await memory.list(pair),
    beliefs: personality.beliefs(pair),
    goals: [...personality.goals({ agent: marta.id }), ...personality.goals(pair)],
    selfFacts: personality.selfFacts(pair),
  };
  return { ...life, audit: auditInnerLife(life, play, replies) };
}
