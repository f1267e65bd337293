export const teams = ["blue", "red"] as const;
export type Team = (typeof teams)[number];

export interface Point {
  x: number;
  y: number;
}

/** The field is this many paces from the blue end to the red, and from back to front. */
export const field = { width: 1000, depth: 240 } as const;

export interface Stats {
  health: number;
  attack: number;
  /** Paces a second. */
  speed: number;
  range: number;
  /** Seconds between two blows. */
  rest: number;
}

// biome-ignore format: a table.
const moulds: Record<Look, Stats> = {
  knight:   { health: 130, attack: 13, speed: 55,  range: 14,  rest: 0.9 },
  archer:   { health: 55,  attack: 10, speed: 55,  range: 210, rest: 0.9 },
  mage:     { health: 45,  attack: 22, speed: 45,  range: 170, rest: 1.7 },
  cleric:   { health: 60,  attack: 10, speed: 50,  range: 150, rest: 1.3 },
  goblin:   { health: 36,  attack: 6,  speed: 75,  range: 12,  rest: 0.8 },
  skeleton: { health: 55,  attack: 9,  speed: 50,  range: 14,  rest: 1 },
  slime:    { health: 28,  attack: 4,  speed: 45,  range: 8,   rest: 0.8 },
  wolf:     { health: 45,  attack: 8,  speed: 120, range: 14,  rest: 0.6 },
  bat:      { health: 18,  attack: 4,  speed: 130, range: 10,  rest: 0.5 },
  ogre:     { health: 260, attack: 28, speed: 36,  range: 20,  rest: 1.6 },
  dragon:   { health: 420, attack: 36, speed: 42,  range: 130, rest: 1.5 },
};

export const looks = [
  "knight",
  "archer",
  "mage",
  "cleric",
  "goblin",
  "skeleton",
  "slime",
  "wolf",
  "bat",
  "ogre",
  "dragon",
] as const;
export type Look = (typeof looks)[number];

export interface Unit extends Stats, Point {
  look: Look | "keep";
  team: Team;
  size: number;
  fullHealth: number;
  /** Where it stands guard. Without one it marches on any foe. */
  post?: Point;
  facing: 1 | -1;
  walking: boolean;
  /** When each last happened, in the battle's seconds. */
  bornAt: number;
  struckAt: number;
  hurtAt: number;
}

export function statsOf(look: Look): Stats {
  return { ...moulds[look] };
}

export function radiusOf({ look, size }: Unit): number {
  return size * (look === "keep" ? 42 : look === "ogre" || look === "dragon" ? 24 : 15);
}

/** What is not given comes from its look, and it starts at its team's gate. */
export function createUnit(look: Unit["look"], team: Team, now: number, given: Partial<Unit> = {}): Unit {
  const stats = look === "keep" ? { health: 1000, attack: 0, speed: 0, range: 0, rest: 0 } : moulds[look];
  const fromEnd = look === "keep" ? 62 : 130 + Math.random() * 50;
  return {
    ...{ look, team, size: 1, walking: false, bornAt: now, struckAt: now, hurtAt: -1, ...stats },
    x: team === "blue" ? fromEnd : field.width - fromEnd,
    y: field.depth * (look === "keep" ? 0.5 : Math.random()),
    facing: team === "blue" ? 1 : -1,
    fullHealth: given.health ?? stats.health,
    ...given,
  };
}
