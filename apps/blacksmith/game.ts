import { type Tool, tool } from "@coreai/core";
import { z } from "zod";
import { Shop, type ShopState } from "./shop.ts";

export const shop: Shop = new Shop();

const getInventory = tool({
  name: "get_inventory",
  description: "List the items in stock and their prices.",
  effect: "read",
  run: () => Object.fromEntries(shop.inStock().map((item) => [item, `${shop.wares.get(item)?.price} gold`])),
});

const sellItem = tool({
  name: "sell_item",
  description: "Sell an item from the shop to the player.",
  input: z.object({ item: z.string(), quantity: z.int().min(1).default(1) }),
  choices: { item: () => shop.inStock() },
  run: ({ item, quantity }) => `Sold for ${shop.sell(item, quantity)} gold.`,
});

/** `brynn.md` names these. */
export const tools: Tool[] = [getInventory, sellItem];
export const state = (): { swords_owned: number } => ({ swords_owned: shop.bag.get("iron sword") ?? 0 });

/** `coreai chat` keeps the shop between launches with these two. */
export const capture = (): ShopState => shop.capture();
export const restore = (state: ShopState): void => shop.restore(state);

/** `coreai chat` shows this whenever it changes. */
export function status(): string {
  const list = (counts: [string, number][]) =>
    counts.map(([item, count]) => `${count} ${item}`).join(", ") || "empty";
  const stock = [...shop.wares].map(([item, ware]): [string, number] => [item, ware.stock]);
  return `Gold: ${shop.gold} · Bag: ${list([...shop.bag])} · Stock: ${list(stock)}`;
}
