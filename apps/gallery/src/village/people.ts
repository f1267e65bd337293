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

/** She keeps her tool meanwhile: without a refusal to read, a small model hands over a sword in words. */
function smithsState(goods: Inventory): string {
  const has = (kinds: object) => goods.contentsOf(purse).some(({ item }) => item in kinds);
  const lacking = [
    has(materials) ? [] : "iron from Dorn",
    has(essences) ? [] : "a fire crystal from Wren",
  ].flat();
  return lacking.length > 0
    ? `Before you start on a new weapon, you need the player to bring you ${lacking.join(" and ")}.`
    : "The player has brought all that you need for a weapon.";
}

/** Gives each of the cast an agent and a body. */
export function createPeople(
  ai: Runtime,
  parts: { goods: Inventory & Extension; memory: Memory; personality: Extension; craft: Tool },
): Person[] {
  const { goods, memory, personality, craft } = parts;
  return cast.map((villager) => {
    const { name, about, wares, home, rests } = villager;
    const shop = wares ? tradeTools(goods, { prices: wares, buysAt: 0 }) : [];
    const agent = ai.agent({
      id: name,
      instructions: `You are ${name}, ${about} The player is a traveller who has just arrived.`,
      ...(name === smith ? { tools: [craft], state: () => smithsState(goods) } : { tools: shop }),
      use: [memory, goods, personality],
      maxSentences: 2,
      maxTokens: 160,
      narration: "strip",
    });
    return { ...villager, ...home, facing: rests, route: [], agent };
  });
}
