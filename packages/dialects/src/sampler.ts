/** Picks one of some scored tokens. */
export type Sampler = (scores: readonly (readonly [token: number, score: number])[]) => number | undefined;

/** Tokens less likely than this share of the likeliest are never drawn. */
const minShare = 0.05;

export const greedy: Sampler = (scores) =>
  scores.reduce((best, other) => (best && best[1] >= other[1] ? best : other), scores[0])?.[0];

export function createSampler(temperature: number, seed: number = Math.random() * 2 ** 32): Sampler {
  if (temperature === 0) return greedy;
  let state = seed;
  // SplitMix32, since `Math.random` takes no seed.
  function random(): number {
    state = (state + 0x9e3779b9) | 0;
    const first = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
    return ((second ^ (second >>> 15)) >>> 0) / 2 ** 32;
  }

  return (scores) => {
    const top = Math.max(...scores.map(([, score]) => score));
    const weights = scores.map(([, score]) =>
      score - top < Math.log(minShare) ? 0 : Math.exp((score - top) / temperature),
    );
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    const drawn = scores.find((_, index) => {
      left -= weights[index] as number;
      return left < 0;
    });
    return drawn?.[0] ?? greedy(scores);
  };
}
