import { z } from "zod";
import { distance, type Point } from "./map.ts";

export type Rumour = {
  /** As the villagers remember it. */
  fact: string;
  /** As the player sees it. */
  caption: string;
  /** In the order that they heard it. */
  knownBy: string[];
};

/** All of the game that a save holds. Goods, histories and memories are the runtime's. */
export type World = {
  seconds: number;
  rumours: Rumour[];
  /** When each of `coins` is there again. */
  coinsReturnAt: number[];
  place: Point;
};

export const worldSchema: z.ZodType<World> = z.object({
  seconds: z.number(),
  rumours: z.array(z.object({ fact: z.string(), caption: z.string(), knownBy: z.array(z.string()) })),
  coinsReturnAt: z.array(z.number()),
  place: z.object({ x: z.number(), y: z.number() }),
});

export function newWorld(): World {
  return {
    seconds: 0,
    rumours: [],
    coinsReturnAt: [],
    place: { x: 930, y: 690 },
  };
}

const coins: Point[] = [
  { x: 436, y: 470 },
  { x: 1250, y: 690 },
  { x: 850, y: 980 },
  { x: 1620, y: 800 },
  { x: 220, y: 790 },
  { x: 960, y: 330 },
  { x: 1350, y: 1060 },
];
const coinWorth = 5;
const coinReturnSeconds = 90;

export function coinsOf({ coinsReturnAt, seconds }: World): Point[] {
  return coins.filter((_, index) => (coinsReturnAt[index] ?? 0) <= seconds);
}

/** Coins come back, so that a player who has spent everything on ale can still finish. Returns the gold found. */
export function pickUpCoin(world: World): number {
  const coin = coinsOf(world).find((each) => distance(each, world.place) < 30);
  if (!coin) return 0;
  world.coinsReturnAt = coins.map((each, index) =>
    each === coin ? world.seconds + coinReturnSeconds : (world.coinsReturnAt[index] ?? 0),
  );
  return coinWorth;
}
