import { clamp, faded, type Mind } from "../mind.ts";
import { type Emotion, emotions, type Impact } from "./events.ts";

export interface Mood extends Record<Emotion, number> {
  /** The strongest emotion, if it is strong enough to show. */
  name: Emotion | "tired" | "calm";
  energy: number;
}

/** As they were at a time. Nothing ticks: a mood is worked out when it is read. */
type Stored = Record<Emotion | "energy" | "at", number>;

const shows = 0.25;
const restedEnergy = 70;
const tiredBelow = 25;
/** Energy comes back this many times more slowly than a mood fades. */
const slowerRest = 4;

export function moodOf({ records, natureOf, now }: Mind, agent: string): Mood {
  const stored = records.get<Stored>({ agent }, "mood");
  // After a clock has gone back, it fades from now.
  if (stored && stored.at > now()) records.put({ agent }, "mood", { ...stored, at: now() });
  const [since, halfLife] = [now() - (stored?.at ?? 0), 1000 * natureOf(agent).moodSeconds];
  const levels = Object.fromEntries(
    emotions.map((each) => [each, faded(stored?.[each] ?? 0, since, halfLife)]),
  ) as Record<Emotion, number>;
  const energy =
    restedEnergy + faded((stored?.energy ?? restedEnergy) - restedEnergy, since, slowerRest * halfLife);
  const strongest = emotions.reduce((a, b) => (levels[b] > levels[a] ? b : a));
  return {
    name: levels[strongest] >= shows ? strongest : energy < tiredBelow ? "tired" : "calm",
    ...levels,
    energy,
  };
}

export function setMood(mind: Mind, agent: string, values: Partial<Omit<Mood, "name">>): void {
  const mood = { ...moodOf(mind, agent), ...values };
  const levels = Object.fromEntries(emotions.map((each) => [each, clamp(mood[each], 0, 1)]));
  mind.records.put({ agent }, "mood", { ...levels, energy: clamp(mood.energy), at: mind.now() });
  mind.emit({ type: "mood", agent });
}

/** Gladness and the other emotions each wear the other down. */
export function stir(mind: Mind, agent: string, impact: Impact, weight: number): void {
  const mood = moodOf(mind, agent);
  const of = (key: keyof Impact) => weight * (impact[key] ?? 0);
  const upset = Math.max(0, of("angry") + of("afraid") + of("sad"));
  const level = (each: Emotion) =>
    mood[each] + of(each) - (each === "glad" ? upset : Math.max(0, of("glad")) / 2);
  setMood(mind, agent, {
    ...Object.fromEntries(emotions.map((each) => [each, level(each)])),
    energy: mood.energy + of("energy"),
  });
}
