// The game's own data.
import { type Compatibility, createCompatibility } from "@coreai/roles";
import type { EffectKind } from "./combat.ts";

export interface Material {
  kind: string;
  /** The least and the most that a weapon of it may do. */
  damage: readonly [number, number];
}

export interface Essence {
  kind: string;
  /** Begins the weapon's name. */
  word: string;
  /** The programmer's order. */
  nature: string;
  /** What its code is checked against. The programmer is not told. */
  allows: EffectKind;
}

export const materials: Readonly<Record<string, Material>> = {
  iron: { kind: "metal", damage: [6, 12] },
  steel: { kind: "metal", damage: [10, 18] },
  silver: { kind: "metal", damage: [8, 14] },
  oak: { kind: "wood", damage: [3, 8] },
};

export const essences: Readonly<Record<string, Essence>> = {
  "fire crystal": { kind: "fire", word: "Flame", nature: "Set the enemy on fire", allows: "burn" },
  "frost shard": { kind: "ice", word: "Frost", nature: "Lock the enemy in ice", allows: "freeze" },
  "viper fang": { kind: "venom", word: "Viper", nature: "Fill the enemy with venom", allows: "poison" },
  "storm pearl": { kind: "storm", word: "Storm", nature: "Strike the enemy with lightning", allows: "shock" },
  "troll heart": {
    kind: "life",
    word: "Mending",
    nature: "Give the wielder some health back",
    allows: "heal",
  },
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
