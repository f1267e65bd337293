import type { Agent, Extension, Runtime, Tool } from "@coreai/core";
import type { Memory } from "@coreai/memory";
import { createInventory, type Inventory, tradeTools } from "@coreai/roles";
import { essences, materials } from "crafting";
import { cast, smith, type Villager } from "./cast.ts";
import type { Walker } from "./walking.ts";

export interface Person extends Villager, Walker {
  agent: Agent;
}

export const purse = { player: "player" } as const;

/** The player's gold and each shop's stock. It is in the runtime's saves. */
export function createGoods(): Inventory & Extension {
  const stockOf = (wares = {}) => Object.fromEntries(Object.keys(wares).map((item) => [item, 20]));
  return createInventory({
    players: { gold: 80 },
    agents: Object.fromEntries(cast.map(({ name, wares }) => [name, stockOf(wares)])),
  });
}

/** Without this a small model blames a refusal on something that it makes up. */
function readiness(goods: Inventory): string {
  const held = goods.contentsOf(purse);
  const brought = (kinds: object) => held.flatMap(({ item }) => (item in kinds ? item : []));
  const [metals, charms] = [brought(materials), brought(essences)];
  const errands = [metals[0] ? [] : "iron from Dorn", charms[0] ? [] : "a fire crystal from Wren"].flat();
  return errands.length > 0
    ? `Before you can forge a new weapon, the player must buy ${errands.join(" and ")}.`
    : `The player has brought ${[...metals, ...charms].join(" and ")}.`;
}

/** Gives each of the cast an agent and a body. */
export function createPeople(
  ai: Runtime,
  parts: { goods: Inventory & Extension; memory: Memory; craft: Tool },
): Person[] {
  const { goods, memory, craft } = parts;
  return cast.map((villager) => {
    const { name, about, wares, home, rests } = villager;
    const shop = wares ? tradeTools(goods, { prices: wares, buysAt: 0 }) : [];
    const agent = ai.agent({
      id: name,
      instructions: `You are ${name}, ${about} The player is a traveller who has just arrived.`,
      ...(name === smith ? { tools: [craft], state: () => readiness(goods) } : { tools: shop }),
      use: [memory, goods],
      maxSentences: 2,
      maxTokens: 160,
      narration: "strip",
    });
    return { ...villager, ...home, facing: rests, route: [], agent };
  });
}
