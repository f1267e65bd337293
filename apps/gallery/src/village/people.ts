import { type Agent, type Runtime, type Tool, tool } from "@coreai/core";
import type { Memory } from "@coreai/memory";
import { z } from "zod";
import { cast, type Villager } from "./cast.ts";
import type { Walker } from "./walking.ts";
import type { World } from "./world.ts";

export interface Person extends Villager, Walker {
  agent: Agent;
}

function shopOf(world: World, prices: Record<string, number>): Tool[] {
  const inStock = () => Object.keys(prices).filter((item) => world.stock[item]);
  const list = tool({
    name: "get_inventory",
    description: "List the items in stock and their prices.",
    effect: "read",
    run: () => Object.fromEntries(inStock().map((item) => [item, `${prices[item]} gold`])),
  });
  const sell = tool({
    name: "sell_item",
    description: "Sell an item from the shop to the player.",
    input: z.object({ item: z.string(), quantity: z.int().min(1).default(1) }),
    choices: { item: inStock },
    run({ item, quantity }) {
      const [left = 0, cost] = [world.stock[item], (prices[item] ?? 0) * quantity];
      if (quantity > left) throw new Error(`Only ${left} in stock.`);
      if (cost > world.gold) throw new Error(`It costs ${cost} gold, and the player has only ${world.gold}.`);
      world.stock[item] = left - quantity;
      world.gold -= cost;
      world.bag[item] = (world.bag[item] ?? 0) + quantity;
      return `Sold for ${cost} gold.`;
    },
  });
  return [list, sell];
}

/** Gives each of the cast an agent and a body. */
export function createPeople(ai: Runtime, world: World, memory: Memory): Person[] {
  return cast.map((villager) => {
    const { name, about, wares, home } = villager;
    const agent = ai.agent({
      id: name,
      instructions: `You are ${name}, ${about} The player is a traveller who has just arrived.`,
      tools: wares ? shopOf(world, wares) : [],
      use: [memory],
      maxSentences: 2,
      maxTokens: 160,
      narration: "strip",
    });
    return { ...villager, ...home, facing: villager.rests, route: [], agent };
  });
}
