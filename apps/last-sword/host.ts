import { randomUUID } from "node:crypto";
import { type Backend, tool } from "@coreai/core";
import { createServer, type Server, type WorldSetup } from "@coreai/server";
import { z } from "zod";
import { counter, players, price } from "./src/game.ts";

export interface Forge {
  server: Server;
  /** By player. A real game has its own accounts. */
  tokens: Record<string, string>;
}

function setup({ agent }: WorldSetup): void {
  const stock = new Set(["iron sword"]);
  const sell = tool({
    name: "sell_item",
    description: "Sell an item from the shop to the player.",
    input: z.object({ item: z.string() }),
    // Read again just before each sale, and sales run one at a time.
    choices: { item: () => stock },
    run: ({ item }, { player }) => stock.delete(item) && `Sold to ${player} for ${price} gold.`,
  });
  const inventory = tool({
    name: "get_inventory",
    description: "List the items in stock and their prices.",
    effect: "read",
    run: () => (stock.size > 0 ? { "iron sword": `${price} gold` } : "Nothing is in stock."),
  });
  agent({
    id: "brynn",
    instructions:
      "You are Brynn, the gruff blacksmith of Emberfall. Today you brought only one thing to market: an iron sword.",
    state: () => (stock.size > 0 ? undefined : "The iron sword is sold, and you have nothing left to sell."),
    maxSentences: 1,
    temperature: 0.3,
    tools: [inventory, sell],
  });
}

export async function openForge(backend: Backend, origins: string[]): Promise<Forge> {
  const tokens = Object.fromEntries(players.map((player) => [player, randomUUID()]));
  const server = await createServer({
    runtime: () => ({ backend }),
    setup,
    authenticate(token) {
      const player = players.find((name) => tokens[name] === token);
      return player === undefined ? undefined : { player, conversations: [counter] };
    },
    origins,
    log: (entry) => entry.code && console.error(`A turn failed: ${entry.error ?? entry.code}`),
    // Each launch has its sword again.
    database: ":memory:",
  });
  return { server, tokens };
}
