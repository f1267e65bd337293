import type { Lua } from "@coreai/lua";
import { z } from "zod";

export type FormulaName =
  "hero_damage" | "enemy_damage" | "enemy_health" | "enemy_speed" | "wave_size" | "gold";
export type Formulas = Record<FormulaName, (base: number, wave: number) => number>;

interface Formula {
  label: string;
  description: string;
  /** The bounds of what the game takes from it. */
  range: [least: number, most: number];
  /** A typical base, to show its effect by. */
  sample: number;
  /** A request, with the Lua that answers it. */
  example: [line: string, lua: string];
}

export const formulas: Record<FormulaName, Formula> = {
  hero_damage: {
    label: "Hero damage",
    description: "How hard the player's heroes hit.",
    range: [0, 1e6],
    sample: 10,
    example: ["Let my team hit four times as hard.", "base * 4"],
  },
  enemy_damage: {
    label: "Enemy damage",
    description: "How much damage the heroes take from enemies.",
    range: [0, 1e6],
    sample: 10,
    example: ["Monsters should hurt 30% less.", "base * 0.7"],
  },
  enemy_health: {
    label: "Enemy health",
    description: "The health of a new enemy.",
    range: [1, 1e6],
    sample: 40,
    example: ["Give foes 15 more hit points for each wave.", "base + 15 * wave"],
  },
  enemy_speed: {
    label: "Enemy speed",
    description: "How fast enemies walk.",
    range: [0, 500],
    sample: 60,
    example: ["Slow the monsters to a third.", "base / 3"],
  },
  wave_size: {
    label: "Wave size",
    description: "How many enemies are in a wave.",
    range: [1, 80],
    sample: 5,
    example: ["Always send 12 monsters.", "12"],
  },
  gold: {
    label: "Gold",
    description: "The gold for a kill.",
    range: [0, 1e6],
    sample: 4,
    example: ["Pay me 6 extra coins a kill.", "base + 6"],
  },
};

export const formulaNames = Object.keys(formulas) as FormulaName[];

/** Declares each formula as a logic slot. An override that gives no number is refused, and any number is held to the range. */
export function declareFormulas(lua: Lua): Formulas {
  const declare = (name: FormulaName) => {
    const { description, range, sample } = formulas[name];
    const slot = lua.slot({
      name,
      description,
      parameters: ["base", "wave"],
      returns: z.number(),
      default: (base: number, _wave: number) => base,
      examples: [
        [sample, 1],
        [sample, 10],
      ],
    });
    return (base: number, wave: number) => Math.min(range[1], Math.max(range[0], slot(base, wave)));
  };
  return Object.fromEntries(formulaNames.map((name) => [name, declare(name)])) as Formulas;
}

/** What a formula now makes of its sample, to one decimal. */
export function sampleOf(live: Formulas, name: FormulaName, wave: number): number {
  return Math.round(10 * live[name](formulas[name].sample, wave)) / 10;
}
