// The game's own code. A character gets the tools that its file names.

const prices = { ale: 2, cider: 3, milk: 1 };
let gold = 20;

export const tools = [
  {
    name: "serve_drink",
    description: "Serve the player a drink.",
    input: { type: "object", properties: { drink: { type: "string" } }, required: ["drink"] },
    choices: { drink: Object.keys(prices) },
    run({ drink }) {
      if (prices[drink] > gold) throw new Error("The player cannot pay.");
      gold -= prices[drink];
      return `Served for ${prices[drink]} gold.`;
    },
  },
];

/** The values of the variables under `state` in a character's file. */
export const state = () => ({ cellar_opened: gold < 10 });

export const status = () => `Gold: ${gold}`;
export const capture = () => gold;
export function restore(saved) {
  gold = saved;
}
