import { textOf, tool } from "@coreai/core";
import { z } from "zod";

/** Stands in for a model: sells what follows "Buy", stalls at "Wait", and echoes the rest. */
export function smithScript({ messages }) {
  const last = messages.findLast(({ role }) => role !== "note");
  if (last.role === "tool") return last.outcome.status === "ok" ? "There you go." : "Not today.";
  const line = textOf(last.content);
  const item = /^Buy (\w+)/.exec(line)?.[1];
  if (item) return { calls: [{ name: "sell", input: { item } }] };
  return line.startsWith("Wait")
    ? { text: "Hold on. Now then", hang: true }
    : { reasoning: "Hm.", text: `You said ${line}` };
}

export const sellTool = (stock, sold, more = {}) =>
  tool({
    name: "sell",
    description: "Sell an item.",
    input: z.object({ item: z.string() }),
    choices: { item: () => stock },
    run({ item }, { player }) {
      stock.splice(stock.indexOf(item), 1);
      sold.push(`${item} to ${player}`);
      return "Sold.";
    },
    ...more,
  });

/** `player:ann`, or `player:ann:<world>`. */
export function authenticate(token) {
  const [kind, player, world] = token.split(":");
  return kind === "player" && { player, world, conversations: ["#forge"] };
}
