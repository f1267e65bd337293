import { type AgentDefinition, tool } from "@coreai/core";
import { z } from "zod";
import { modder, writeMod } from "../mods/modder.ts";
import type { Workshop } from "../mods/workshop.ts";
import { formulaNames, formulas, sampleOf } from "./formulas.ts";
import type { Battler } from "./game.ts";

/** The battle's agent. Each formula has a tool, for which the model writes one Lua expression. */
export function tactician(battler: Battler, workshop: Workshop): AgentDefinition {
  const shortcuts = formulaNames.map((name) => {
    const { label, description, sample, example } = formulas[name];
    return tool({
      name: `set_${name}`,
      description,
      input: z.object({ lua: z.string().describe("an expression of base and wave") }),
      repairs: 1,
      examples: { [example[0]]: { lua: example[1] } },
      async run({ lua }, context) {
        const expression = lua.trim().replace(/^return\s+/, "");
        await writeMod(
          context,
          `${name}-formula`,
          `override("${name}", function(base, wave)\n  return ${expression}\nend)`,
        );
        // Measured, so that the player sees what the model's Lua does and not what it meant.
        const result = sampleOf(battler.formulas, name, battler.score.wave);
        return `${label} is now ${expression}, which turns ${sample} into ${result}.`;
      },
      say: (line) => line,
    });
  });
  return {
    id: "tactician",
    instructions:
      "You are the Tactician, who changes the formulas of a battle between heroes and waves of enemies. Speak briefly.",
    ...modder(workshop, shortcuts),
  };
}
