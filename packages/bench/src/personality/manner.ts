import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "@coreai/core";
import type { Inn } from "./inn.ts";

const question = "Can I have a bed for the night?";
const lines = [
  "Good evening.",
  "Thank you for the fire.",
  "Is the road safe?",
  "You are a fool.",
  "Who else is staying here?",
  "What is for supper?",
  "Sorry for my temper.",
  "When do you close?",
];
/** Long enough for a local model to read what has changed, as it would while a player reads the reply. */
const pauseMs = 1500;

/** One question, from a dear friend and from an enemy. */
export async function askAsFriendAndEnemy({
  marta,
  personality,
}: Inn): Promise<{ question: string; friend: string; enemy: string }> {
  async function askAt(score: number): Promise<string> {
    const player = `known at ${score}`;
    await personality.setRelationship({ agent: marta.id, player }, { trust: score, favour: score });
    return (await marta.ask(question, { player })).text;
  }
  return { question, friend: await askAt(90), enemy: await askAt(5) };
}

/** The milliseconds to the first word of the same lines, with a personality and without, turn about. */
export async function timeFirstWords({
  marta,
  plain,
  personality,
}: Inn): Promise<{ personality: number[]; plain: number[] }> {
  const player = "timer";
  await personality.setRelationship({ agent: marta.id, player }, { trust: 70, favour: 70 });
  async function time(agent: Agent, line: string): Promise<number> {
    agent.anticipate("", { player });
    await sleep(pauseMs);
    const start = performance.now();
    let first: number | undefined;
    for await (const { type } of agent.stream(line, { player }))
      if (type === "text") first ??= performance.now() - start;
    return first ?? Number.NaN;
  }
  const times = { personality: [] as number[], plain: [] as number[] };
  for (const line of lines) {
    times.personality.push(await time(marta, line));
    times.plain.push(await time(plain, line));
  }
  return times;
}
