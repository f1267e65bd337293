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
  agent({
    id: "brynn",
    instructions: "You are Brynn, the gruff blacksmith of Emberfall.",
    state: () =>
      stock.size > 0 ? `You have one iron sword left, for ${price} gold.` : "You have no swords left.",
    maxSentences: 2,
    tools: [sell],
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
