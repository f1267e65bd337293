import { type Agent, createRuntime, type Runtime, type RuntimeOptions } from "@coreai/core";
import { createMemory } from "@coreai/memory";
import { createInventory, type Inventory, npc } from "@coreai/roles";
import { createForge, type Forge } from "./forge.ts";
import { essences, materials } from "./ingredients.ts";

export interface Smithy {
  ai: Runtime;
  brynn: Agent;
  forge: Forge;
  inventory: Inventory;
}

/** The blacksmith and her two helpers. Each player starts with two of every ingredient. */
export function openSmithy(options: RuntimeOptions, onStage?: (text: string) => void): Smithy {
  const ai = createRuntime({ lore: "Emberfall is a mining town.", limits: { toolMs: 120_000 }, ...options });
  const inventory = createInventory({
    players: Object.fromEntries(Object.keys({ ...materials, ...essences }).map((item) => [item, 2])),
  });
  const memory = createMemory();
  const forge = createForge(ai, { inventory, memory, onStage });
  const brynn = ai.agent(
    npc({
      name: "Brynn",
      about: "the gruff blacksmith of Emberfall",
      tools: [forge.craft],
      use: [inventory, memory],
    }),
  );
  return { ai, brynn, forge, inventory };
}
