import { CoreAIError, type Tool, tool } from "@coreai/core";
import { z } from "zod";
import type { Holder, Inventory, Transfer } from "./inventory.ts";

export interface TradeOptions {
  /** Only these are traded. */
  prices: Readonly<Record<string, number>>;
  /** The item that is money. Defaults to `gold`. */
  currency?: string;
  /** The share of its price that the agent pays for a player's item. Defaults to 0.5. With 0 it buys nothing. */
  buysAt?: number;
}

const goods = z.object({ item: z.string(), quantity: z.int().min(1).default(1) });
const namesIn = (inventory: Inventory, holder: Holder) =>
  inventory.contentsOf(holder).map(({ item }) => item);

function handOver(inventory: Inventory, from: Holder, to: Holder, item: string, count: number): Transfer[] {
  const { data } = inventory.contentsOf(from).find((stack) => stack.item === item) ?? {};
  return [
    { holder: from, item, count: -count },
    { holder: to, item, count, data },
  ];
}

/** `check_bag` reads what the player has, and `give_item` hands over some of what the agent has. */
export function inventoryTools(inventory: Inventory): [checkBag: Tool, giveItem: Tool] {
  return [
    tool({
      name: "check_bag",
      description: "List what the player carries.",
      effect: "read",
      run: (_, { player }) =>
        `The player has ${
          inventory
            .contentsOf({ player })
            .map(({ item, count }) => `${count} ${item}`)
            .join(", ") || "nothing"
        }.`,
    }),
    tool({
      name: "give_item",
      description: "Give the player one of your own items, for free.",
      input: goods,
      choices: { item: ({ agent }) => namesIn(inventory, { agent }) },
      async run({ item, quantity }, { agent, player }) {
        await inventory.exchange(handOver(inventory, { agent }, { player }, item, quantity));
        return "Given.";
      },
    }),
  ];
}

/** The game sets the prices, so no talk can change them. Goods and money move together. */
export function tradeTools(
  inventory: Inventory,
  { prices, currency = "gold", buysAt = 0.5 }: TradeOptions,
): Tool[] {
  const priceOf = new Map(Object.entries(prices));
  const [faulty] =
    [...priceOf].find(([item, price]) => !Number.isSafeInteger(price) || price < 0 || item === currency) ??
    [];
  if (faulty !== undefined)
    throw new CoreAIError(
      "bad-request",
      `The price of "${faulty}" must be a whole number of ${currency}, at least 0.`,
    );
  if (!(buysAt >= 0 && buysAt <= 1)) throw new CoreAIError("bad-request", '"buysAt" must be from 0 to 1.');
  const waresOf = (holder: Holder) => namesIn(inventory, holder).filter((item) => priceOf.has(item));

  async function trade(
    seller: Holder,
    buyer: Holder,
    { item, quantity }: z.infer<typeof goods>,
    share: number,
  ) {
    const cost = Math.floor((priceOf.get(item) ?? 0) * quantity * share);
    if (cost === 0 && share < 1) throw new Error("That is worth too little to buy.");
    await inventory.exchange([
      ...handOver(inventory, seller, buyer, item, quantity),
      ...handOver(inventory, buyer, seller, currency, cost),
    ]);
    return `${cost} ${currency}`;
  }

  const buy = tool({
    name: "buy_from_player",
    description: "Pay for an item that the player wants to sell to you.",
    input: goods,
    choices: { item: ({ player }) => waresOf({ player }) },
    run: async (input, { agent, player }) =>
      `Paid the player ${await trade({ player }, { agent }, input, buysAt)}.`,
  });
  return [
    tool({
      name: "list_wares",
      description: "List the items in stock and their prices.",
      effect: "read",
      run: (_, { agent }) =>
        Object.fromEntries(waresOf({ agent }).map((item) => [item, `${priceOf.get(item)} ${currency}`])),
    }),
    tool({
      name: "sell_item",
      description: "Sell an item from the shop to the player.",
      input: goods,
      choices: { item: ({ agent }) => waresOf({ agent }) },
      run: async (input, { agent, player }) => `Sold for ${await trade({ agent }, { player }, input, 1)}.`,
    }),
    ...(buysAt > 0 ? [buy] : []),
  ];
}
