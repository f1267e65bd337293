import type { Random } from "../random.ts";

// What scenarios draw their names from. No word of one list is a word of another.

export const people: readonly string[] =
  "Aldric Berta Corwin Dagna Edric Freya Gareth Hilda Ivor Jorun Kellan Lysa Marek Nessa Osric Petra".split(
    " ",
  );
export const towns: readonly string[] =
  "Ashford Brinmoor Coldwell Dunwick Elmstead Foxhollow Greyfen Highmere Ironvale Kingsreach Larkfield Millbrook".split(
    " ",
  );
export const goods: readonly string[] =
  "lantern rope shovel compass helmet blanket flute hammer kettle mirror saddle candle".split(" ");
export const beasts: readonly string[] = "badger heron marten falcon viper stag raven lynx".split(" ");
export const colors: readonly string[] = "red green blue yellow purple brown white black".split(" ");

/** So many different whole numbers. */
export function numbers(random: Random, count: number, least: number, most: number): number[] {
  return random.some(
    Array.from({ length: most - least + 1 }, (_, index) => least + index),
    count,
  );
}

/** So many different names, each with a number of its own. */
export function priced(
  random: Random,
  names: readonly string[],
  count: number,
  least: number,
  most: number,
): { name: string; value: number }[] {
  const values = numbers(random, count, least, most);
  return random.some(names, count).map((name, index) => ({ name, value: values[index] as number }));
}

/** A list's items by place, for one that is known to be long enough. */
export function firstOf<T>(items: readonly T[]): [T, T, T, T, ...T[]] {
  return items as [T, T, T, T];
}
