import type { Character } from "./contender.ts";

// A generated town. Its people differ from their first word on, as a writer's would.

export const lore: string =
  "Hollowmere is a market town on a cold lake, three days' ride from the capital. The old duke died in spring, and his two daughters both claim the seat. " +
  "The lake has been falling since midsummer, and the roofs of a drowned village now show above the water. Fishers say that a bell rings there at night. " +
  "The town lives on smoked eel, wool and the toll from its bridge. Strangers are common on market days and watched on all others.";

const names = (
  "Ansa Bram Cora Dunstan Edda Fenwick Greta Hob Ilse Joren Kessa Lorn Mabel Nils Orla " +
  "Piet Quenna Rolf Sunniva Tam Ulla Viggo Wenna Xander Yrsa Zeke Alda Bertil Clem Dagny"
).split(" ");
const homes = [
  "by the bridge",
  "on the quay",
  "behind the chapel",
  "at the north gate",
  "on the square",
  "up the hill",
  "near the mill",
];
const trades = [
  "baker",
  "weaver",
  "fisher",
  "guard",
  "midwife",
  "carter",
  "scribe",
  "brewer",
  "shepherd",
  "cooper",
  "beggar",
];
const manners = [
  "cheerful and nosy",
  "slow and careful",
  "bitter but honest",
  "nervous",
  "proud",
  "dry and weary",
];
const cares = [
  "You owe money to the toll keeper and fear the winter.",
  "You side with the elder daughter and say so too often.",
  "You once rowed out to the drowned village and will not go again.",
  "Your son left for the capital and has not written.",
  "You think the bell is a trick of smugglers.",
];
const talk = [
  "Good day. How is business?",
  "What do you know about the bell in the lake?",
  "Who should have the duke's seat?",
  "Have you lived here long?",
  "You look worried. Is something wrong?",
  "I'm new in town. Any advice?",
  "Why is the water so low this year?",
  "That was a cold night, wasn't it?",
  "Tell me about your family.",
  "Did you see any strangers today?",
  "I heard the toll is going up again.",
];
const times = ["dawn", "morning", "noon", "dusk", "night"];
const weathers = ["raining", "foggy", "windy"];

const pick = <T>(list: readonly T[], index: number) => list[index % list.length] as T;

export function townsperson(index: number, trade: string = pick(trades, index)): Character {
  const name = pick(names, index);
  return {
    id: name.toLowerCase(),
    instructions: `You are ${name}, a ${trade} who lives ${pick(homes, index)}. You are ${pick(manners, index)}. ${pick(cares, index)} You speak in one short sentence.`,
    tools: [],
  };
}

export function smallTalk(index: number): string {
  return pick(talk, index);
}

export function stateAt(moment: number): string {
  return `It is ${pick(times, moment)} and ${pick(weathers, moment)}.`;
}
