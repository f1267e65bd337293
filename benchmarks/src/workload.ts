// One turn, the same for every contender: a streamed call, its result, and forty streamed words.

export const instructions =
  "You are Brynn, the gruff blacksmith of Emberfall. You speak in one or two short sentences.";
export const line = "I'll take an iron sword.";
export const call: { name: string; input: object } = {
  name: "sell_item",
  input: { item: "iron sword", quantity: 1 },
};
export const speech =
  "That will be fifty gold, and cheap at the price. I forged it last winter from good mountain ore. Keep it oiled and out of the rain, and it will outlast you, the goblins and this whole muddy town besides.";
