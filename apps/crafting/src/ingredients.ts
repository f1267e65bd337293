// The game's own data. It says what an essence is like, and leaves the code for it to the programmer.
import { type Compatibility, createCompatibility } from "@coreai/roles";

export interface Material {
  kind: string;
  /** The least and the most that a weapon of it may do. */
  damage: readonly [number, number];
}

export interface Essence {
  kind: string;
  /** Begins the weapon's name. */
  word: string;
  nature: string;
}

export const materials: Readonly<Record<string, Material>> = {
  iron: { kind: "metal", damage: [6, 12] },
  steel: { kind: "metal", damage: [10, 18] },
  silver: { kind: "metal", damage: [8, 14] },
  oak: { kind: "wood", damage: [3, 8] },
};

export const essences: Readonly<Record<string, Essence>> = {
  "fire crystal": { kind: "fire", word: "Flame", nature: "sets the enemy on fire" },
  "frost shard": { kind: "ice", word: "Frost", nature: "locks the enemy in ice" },
  "viper fang": { kind: "venom", word: "Viper", nature: "fills the enemy with venom" },
  "storm pearl": { kind: "storm", word: "Storm", nature: "strikes the enemy with lightning" },
  "troll heart": { kind: "life", word: "Mending", nature: "gives the wielder some health back" },
};

export const shapes: readonly string[] = ["sword", "axe", "dagger", "spear", "hammer", "staff"];

export const compatibility: Compatibility = createCompatibility(
  Object.fromEntries(Object.entries({ ...materials, ...essences }).map(([name, { kind }]) => [name, [kind]])),
  [
    { mix: ["wood", "fire"], score: 0, reason: "Wood would burn up." },
    { mix: ["silver", "venom"], score: 0, reason: "Silver kills venom." },
    { mix: ["metal", "storm"], score: 1.25, reason: "Metal carries lightning well." },
    { mix: ["wood", "life"], score: 1.5, reason: "Wood was once alive." },
  ],
);
