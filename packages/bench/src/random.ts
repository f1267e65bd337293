import { createHash } from "node:crypto";

export interface Random {
  /** Both ends included. */
  int(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** So many different items. */
  some<T>(items: readonly T[], count: number): T[];
}

/** The same draws for the same seed, on every machine. */
export function createRandom(seed: string): Random {
  let draws = 0;
  const next = () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const int = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  const shuffle = <T>(items: readonly T[]) =>
    items
      .map((item) => ({ item, place: next() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return {
    int,
    shuffle,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)] as T,
    some: (items, count) => shuffle(items).slice(0, count),
  };
}
