import type { Look } from "./art/figure.ts";
import type { Point } from "./map.ts";

export interface Villager {
  /** Also the agent's id. */
  name: string;
  trade: string;
  /** Follows "You are <name>, ". */
  about: string;
  /** What they call out about, in turn. */
  topics: string[];
  /** Lines that the player can send with a tap. */
  prompts: string[];
  /** Prices, in gold. */
  wares?: Record<string, number>;
  home: Point;
  /** The way that they face at home. */
  rests: 1 | -1;
  look: Look;
}

export const lore: string =
  "Emberfall is a mining village under the Grey Peaks. It is the evening of the Lantern Fair. " +
  "Brynn is the blacksmith, and she can forge a Flame Sword from iron and a fire crystal. " +
  "Dorn the miner sells iron, and Wren the pedlar sells fire crystals.";

const skins = { fair: "#ffd8b8", tan: "#eab488", brown: "#c08458", dark: "#96603f" };

export const traveller: Look = {
  skin: skins.fair,
  hair: "#5c3a32",
  coat: "#3fb0a4",
  cape: "#e0554a",
  hat: ["hood", "#e0554a"],
  holds: "lantern",
};

export const smith = "Brynn";

export const cast: Villager[] = [
  {
    name: smith,
    trade: "Blacksmith",
    about: "the gruff blacksmith. You are proud of your work and waste no words.",
    topics: ["the heat of your forge", "good steel"],
    prompts: ["Make me a sword from iron and a fire crystal.", "What have you heard about me?"],
    home: { x: 688, y: 618 },
    rests: -1,
    look: {
      skin: skins.tan,
      hair: "#c8502c",
      coat: "#7c8cc8",
      apron: "#6a4034",
      hat: ["band", "#fff0d4"],
      holds: "hammer",
      size: 1.08,
    },
  },
  {
    name: "Wren",
    trade: "Pedlar",
    about: "a quick and charming pedlar, who found her fire crystals in a dragon's nest.",
    topics: ["your fire crystals", "the lands that you have seen"],
    prompts: ["I'll take a fire crystal.", "Where did you find the crystals?"],
    wares: { "fire crystal": 45, "frost shard": 40 },
    home: { x: 1096, y: 712 },
    rests: -1,
    look: {
      skin: skins.brown,
      hair: "#3a2848",
      coat: "#f0a040",
      cape: "#8363c8",
      hat: ["brim", "#8363c8"],
      longHair: true,
    },
  },
  {
    name: "Dorn",
    trade: "Miner",
    about: "a tired old miner. You hear knocking in the deepest shaft, and nobody believes you.",
    topics: ["the knocking in the mine", "your aching back"],
    prompts: ["Sell me some iron.", "What is down in the mine?"],
    wares: { iron: 20, silver: 30 },
    home: { x: 418, y: 282 },
    rests: 1,
    look: {
      skin: skins.tan,
      hair: "#d0ccd8",
      coat: "#8a6a58",
      hat: ["helmet", "#e8bc58"],
      beard: true,
      holds: "pick",
    },
  },
  {
    name: "Odo",
    trade: "Innkeeper",
    about: "the jolly keeper of the Copper Kettle inn. You love gossip.",
    topics: ["the taste of your ale", "the warm fire at your inn"],
    prompts: ["One ale, please.", "I hid a dragon egg under the bridge.", "What have you heard about me?"],
    wares: { ale: 3, stew: 6 },
    home: { x: 916, y: 540 },
    rests: 1,
    look: {
      skin: skins.fair,
      hair: "#8a5a3c",
      coat: "#4f9c58",
      apron: "#fff0d4",
      beard: true,
      holds: "mug",
      size: 1.12,
    },
  },
  {
    name: "Pip",
    trade: "Errand boy",
    about: "an excitable boy of eight, who cannot keep a secret and wants to be a knight.",
    topics: ["being a knight", "a frog that you caught"],
    prompts: ["What have you heard about me?", "My horse is called Biscuit."],
    home: { x: 836, y: 580 },
    rests: 1,
    look: { skin: skins.dark, hair: "#2c2034", coat: "#ffd866", hat: ["cap", "#4f8fe0"], size: 0.78 },
  },
  {
    name: "Ysolde",
    trade: "Herbalist",
    about: "a dry and knowing herbalist, who denies that she is a witch.",
    topics: ["your potions", "what grows by moonlight"],
    prompts: ["How much is a healing potion?", "Are you a witch?"],
    wares: { "healing potion": 12, "viper fang": 25 },
    home: { x: 656, y: 806 },
    rests: 1,
    look: { skin: skins.fair, hair: "#e4e0f0", coat: "#8363c8", hat: ["witch", "#54408c"], longHair: true },
  },
  {
    name: "Finch",
    trade: "Bard",
    about: "a vain bard, who is looking for a hero to write a ballad about.",
    topics: ["your new ballad", "your own fine voice"],
    prompts: ["What is your ballad about?", "I once wrestled a troll and won."],
    home: { x: 974, y: 872 },
    rests: 1,
    look: { skin: skins.tan, hair: "#f0c860", coat: "#d8507c", hat: ["cap", "#3fb0a4"], holds: "lute" },
  },
  {
    name: "Hale",
    trade: "Guard",
    about: "the stern guard of the bridge. You are secretly afraid of geese.",
    topics: ["keeping the peace", "goblins on the east road"],
    prompts: ["Is the road safe?", "What have you heard about me?"],
    home: { x: 1320, y: 716 },
    rests: -1,
    look: {
      skin: skins.dark,
      hair: "#2c2034",
      coat: "#4f78d0",
      apron: "#c4cce8",
      hat: ["helmet", "#c4cce8"],
      holds: "spear",
      size: 1.1,
    },
  },
  {
    name: "Maud",
    trade: "Baker",
    about: "a motherly baker, who thinks that everyone is too thin.",
    topics: ["your fresh bread", "your honey cakes"],
    prompts: ["Two honey cakes, please.", "Where can I buy iron?"],
    wares: { bread: 2, "honey cake": 4 },
    home: { x: 332, y: 680 },
    rests: 1,
    look: {
      skin: skins.brown,
      hair: "#5c3a32",
      coat: "#ee8484",
      apron: "#fff0d4",
      hat: ["chef", "#fffaf0"],
      holds: "loaf",
    },
  },
  {
    name: "Tansy",
    trade: "Farmer",
    about: "a cheerful farmer, at war with the crows. Your prize pumpkin is called Gerald.",
    topics: ["the crows", "your prize pumpkin"],
    prompts: ["Tell me about your prize pumpkin.", "I'd like a cabbage."],
    wares: { pumpkin: 5, cabbage: 2 },
    home: { x: 566, y: 1004 },
    rests: -1,
    look: {
      skin: skins.fair,
      hair: "#d4743a",
      coat: "#fff0d4",
      apron: "#4f78d0",
      hat: ["brim", "#e8bc58"],
      longHair: true,
    },
  },
  {
    name: "Marl",
    trade: "Fisher",
    about: "a slow old fisher, who has hunted the same giant pike for thirty years.",
    topics: ["the giant pike", "the river"],
    prompts: ["Caught anything?", "I'll buy a trout."],
    wares: { trout: 4, "storm pearl": 50 },
    home: { x: 1384, y: 944 },
    rests: 1,
    look: {
      skin: skins.brown,
      hair: "#e4e0f0",
      coat: "#e8bc58",
      hat: ["cap", "#3f6f8c"],
      beard: true,
      holds: "rod",
    },
  },
  {
    name: "Ione",
    trade: "Shrine keeper",
    about: "the calm keeper of the shrine. Its crystal is a star that fell long ago.",
    topics: ["the fallen star", "the first stars of the night"],
    prompts: ["What is that crystal?", "What have you heard about me?"],
    home: { x: 1590, y: 630 },
    rests: -1,
    look: { skin: skins.dark, hair: "#2c2034", coat: "#e4f0ff", cape: "#72b8d6", hat: ["hood", "#e4f0ff"] },
  },
];
