import { type AgentDefinition, tool } from "@coreai/core";
import { z } from "zod";
import { type Look, looks, type Stats, statsOf, type Team } from "../mods/arena/units.ts";
import { modder, writeMod } from "../mods/modder.ts";
import type { Workshop } from "../mods/workshop.ts";

/** What each multiplies. */
const traits = {
  giant: { health: 3, attack: 2, size: 1.8 },
  tiny: { health: 0.5, size: 0.6 },
  fast: { speed: 2 },
  tough: { health: 2 },
  strong: { attack: 2 },
} satisfies Record<string, Partial<Stats & { size: number }>>;
type Trait = keyof typeof traits;

const troop = z.object({
  look: z.enum(looks),
  count: z.int().min(1).max(40).default(1),
  trait: z.enum(Object.keys(traits) as Trait[]).optional(),
  seconds: z.number().min(1).default(10),
});
type Troop = z.infer<typeof troop>;

function troopSource({ look, count, trait, seconds }: Troop, team: Team): string {
  const { health, attack, speed } = statsOf(look);
  const factors: Record<string, number> = trait ? traits[trait] : {};
  const stats = Object.entries({ health, attack, speed, size: 1 }).map(
    ([stat, value]) => `${stat} = ${value * (factors[stat] ?? 1)}`,
  );
  return `local function send()
  spawn{ look = "${look}", team = "${team}", count = ${count},
    ${stats.join(", ")} }
end
send()
every(${seconds}, send)`;
}

const plural = (look: Look) => (look === "wolf" ? "wolves" : `${look}s`);
const describe = ({ look, count, trait, seconds }: Troop) =>
  `${[count, trait, count > 1 ? plural(look) : look].filter(Boolean).join(" ")} every ${seconds} seconds`;

const addAlly = tool({
  name: "add_ally",
  description: "Give the player's own army a unit.",
  input: troop,
  examples: {
    "I need two tough clerics.": { look: "cleric", count: 2, trait: "tough" },
    "Forge me a bat.": { look: "bat" },
  },
  async run(input, context) {
    await writeMod(context, `${input.look}-ally`, troopSource(input, "blue"));
    return `Forged for your side: ${describe(input)}.`;
  },
  say: (line) => line,
});

const addWave = tool({
  name: "add_enemy_wave",
  description: "Send waves of enemies to attack the player.",
  input: troop,
  examples: {
    "Let 7 slimes attack me every 15 seconds.": { look: "slime", count: 7, seconds: 15 },
    "I want to fight a tiny ogre.": { look: "ogre", trait: "tiny" },
  },
  async run(input, context) {
    await writeMod(context, `${input.look}-wave`, troopSource(input, "red"));
    return `Coming for your keep: ${describe(input)}.`;
  },
  say: (line) => line,
});

/** The forge's agent. */
export function smith(workshop: Workshop): AgentDefinition {
  const addRule = tool({
    name: "add_rule",
    description: "Add a rule, as Lua that runs on an event or a timer.",
    input: z.object({ lua: z.string() }),
    repairs: 1,
    examples: {
      "When a unit dies, a bat joins me.": { lua: "on('death', function(data) spawn('bat', 'blue') end)" },
      "Drop a meteor each 9 seconds.": { lua: "every(9, function() meteor() end)" },
      "Heal my units when I click.": { lua: "on('click', function(data) heal('blue', 20) end)" },
    },
    async run({ lua }, context) {
      const name = `rule-${workshop.lua.mods.list().filter((mod) => mod.name.startsWith("rule-")).length + 1}`;
      await writeMod(context, name, lua);
      return name;
    },
    say: (name) => `That is now ${name}. Check its Lua under Mods.`,
  });
  return {
    id: "forgemaster",
    instructions: "You are the Forgemaster, who makes the units, waves and rules of an arena. Speak briefly.",
    ...modder(workshop, [addAlly, addWave, addRule]),
  };
}
