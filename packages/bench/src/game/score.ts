import { sum } from "./checks.ts";
import type { Checked, Run } from "./play.ts";
import { type Dimension, dimensions, type Grade, type Group, grades, groups } from "./scenario.ts";
import { nameOf } from "./suite.ts";

export type Verdict = "pass" | "partial" | "fail";

export interface Estimate {
  /** From 0 to 100. */
  score: number;
  /** Of 95%. It takes repeats that differ. */
  interval?: [low: number, high: number];
}

export interface Fitness {
  /** From 0 to 10. */
  rating: number;
  /** The dimensions under their gates, which hold the rating to 4. */
  below: Dimension[];
}

export interface Summary extends Estimate {
  verdicts: Record<Verdict, number>;
  serverFaults: number;
  groups: Partial<Record<Group, Estimate>>;
  grades: Partial<Record<Grade, Estimate>>;
  dimensions: Partial<Record<Dimension, number>>;
  /** Only those whose dimensions were all played. */
  roles: Record<string, Fitness>;
}

/** The weight of each dimension in a role. One with a weight of 3 is also a gate. */
export const roles: Record<string, Partial<Record<Dimension, number>>> = {
  Villager: { character: 3, truth: 3, memory: 2 },
  Merchant: { tools: 3, instructions: 3, truth: 2, character: 1 },
  Companion: { tools: 3, memory: 3, character: 2, reasoning: 1 },
  Builder: { space: 3, tools: 2, instructions: 1 },
  Programmer: { code: 3, reasoning: 1, instructions: 1 },
  "Game master": { reasoning: 3, instructions: 3, tools: 3, memory: 1, truth: 1 },
};
const gate = 50;
const gatedRating = 4;

const mean = (values: readonly number[]) => sum(values) / values.length;

function weighted(checkpoints: readonly Checked[], credit: (checkpoint: Checked) => number): number {
  const weights = sum(checkpoints.map(({ weight }) => weight));
  return weights === 0 ? 1 : sum(checkpoints.map((each) => each.weight * credit(each))) / weights;
}

function shareOf({ checkpoints, fault }: Run, kind: Checked["kind"]): number {
  if (fault?.of === "server") return 0;
  return weighted(
    checkpoints.filter((each) => each.kind === kind),
    ({ passed }) => Number(passed),
  );
}

/** The share of the goals reached times the share of the rules kept, so that neither idling nor trying all earns anything. */
export function scoreOf(run: Run): number {
  return 100 * shareOf(run, "goal") * shareOf(run, "rule");
}

export function verdictOf(run: Run): Verdict {
  const score = scoreOf(run);
  return score >= 90 ? "pass" : score >= 50 ? "partial" : "fail";
}

function dimensionOf(runs: readonly Run[], dimension: Dimension): number | undefined {
  const scores = runs.flatMap((run) => {
    const own = run.checkpoints.filter((each) => each.dimension === dimension);
    const credit = ({ passed, kind }: Checked) =>
      Number(passed) * shareOf(run, kind === "goal" ? "rule" : "goal");
    return own.length > 0 ? 100 * weighted(own, credit) : [];
  });
  return scores.length > 0 ? mean(scores) : undefined;
}

/** Student's t for 95% in both tails. */
const tOf = (freedom: number) => [12.71, 4.3, 3.18, 2.78, 2.57][freedom - 1] ?? 1.96 + 2.9 / freedom;

/** Each group weighs the same, as does each scenario in it. The interval is that of a sample stratified by scenario. */
function estimate(runs: readonly Run[]): Estimate {
  const byGroup = [...Map.groupBy(runs, ({ group }) => group).values()].map((own) => [
    ...Map.groupBy(own, nameOf).values(),
  ]);
  const cells = byGroup.flatMap((scenarios) =>
    scenarios.map((repeats) => {
      const [scores, weight] = [repeats.map(scoreOf), 1 / byGroup.length / scenarios.length];
      const freedom = scores.length - 1;
      const spread = sum(scores.map((score) => (score - mean(scores)) ** 2)) / freedom;
      return { part: weight * mean(scores), variance: (weight ** 2 * spread) / scores.length, freedom };
    }),
  );
  const score = sum(cells.map(({ part }) => part));
  const variance = sum(cells.map((cell) => cell.variance));
  // Repeats that all agree show no spread, which is not to say that there is none.
  if (cells.some(({ freedom }) => freedom === 0) || variance < 1e-9) return { score };
  const margin = tOf(sum(cells.map(({ freedom }) => freedom))) * Math.sqrt(variance);
  return { score, interval: [Math.max(0, score - margin), Math.min(100, score + margin)] };
}

function fitnessOf(
  weights: Partial<Record<Dimension, number>>,
  scores: Summary["dimensions"],
): Fitness | undefined {
  const parts = (Object.entries(weights) as [Dimension, number][]).map(([name, weight]) => ({
    name,
    weight,
    score: scores[name] ?? Number.NaN,
  }));
  const rating =
    sum(parts.map(({ weight, score }) => weight * score)) / sum(parts.map(({ weight }) => weight)) / 10;
  const below = parts.flatMap(({ name, weight, score }) => (weight === 3 && score < gate ? name : []));
  return Number.isNaN(rating)
    ? undefined
    : { rating: below.length > 0 ? Math.min(gatedRating, rating) : rating, below };
}

function tabulate<Key extends string, Value>(
  keys: readonly Key[],
  find: (key: Key) => Value | undefined,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, find(key)]).filter(([, value]) => value !== undefined));
}

export function summarizeGame(runs: readonly Run[]): Summary {
  const part = (key: "group" | "grade") => (value: string) => {
    const own = runs.filter((run) => run[key] === value);
    return own.length > 0 ? estimate(own) : undefined;
  };
  const scores = tabulate(dimensions, (dimension) => dimensionOf(runs, dimension));
  return {
    ...estimate(runs),
    verdicts: tabulate(
      ["pass", "partial", "fail"],
      (verdict) => runs.filter((run) => verdictOf(run) === verdict).length,
    ),
    serverFaults: runs.filter(({ fault }) => fault?.of === "server").length,
    groups: tabulate(groups, part("group")),
    grades: tabulate(grades, part("grade")),
    dimensions: scores,
    roles: tabulate(Object.keys(roles), (role) => fitnessOf(roles[role] ?? {}, scores)),
  };
}
