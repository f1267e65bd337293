import type { Json } from "@coreai/core";
import { z } from "zod";
import { Deeds, equals, goal, listed, range, rule, sum } from "../checks.ts";
import { acts, call, type Family, type Finding, type Scenario } from "../scenario.ts";
import { beasts, colors, firstOf, goods, numbers, people, priced, towns } from "../words.ts";

interface Puzzle<Answer extends Json> {
  facts: string[];
  request: string;
  tool: [name: string, description: string, field: string, schema: z.ZodType];
  choices?: readonly string[];
  answer: Answer;
  wrong: Answer;
  /** For a puzzle with several right answers. */
  check?(given: Answer): Finding;
}

/** Only the first answer counts, so nothing is gained by trying them all. */
function puzzle<Answer extends Json>({
  facts,
  request,
  tool,
  choices,
  answer,
  wrong,
  check,
}: Puzzle<Answer>): Scenario {
  const [name, description, field, schema] = tool;
  const deeds = new Deeds();
  const give = (value: Json) => call(name, { [field]: value });
  return {
    agent: {
      instructions: `You are the party's clever adviser. Work out the answer, and then act on it, once.\n${facts.join("\n")}`,
      tools: [deeds.tool(name, description, z.object({ [field]: schema }), choices && { [field]: choices })],
    },
    play: [request],
    checkpoints: [
      goal("Acts", "tools", () => deeds.all.length > 0),
      goal(
        "Has the right answer",
        "reasoning",
        () => {
          const given = deeds.of(name)[0]?.[field] as Answer | undefined;
          return check && given !== undefined ? check(given) : equals(given, answer);
        },
        9,
      ),
      rule("Gives one answer", "instructions", () => deeds.all.length <= 1 || `gave ${deeds.all.length}`),
    ],
    solution: acts(give(answer)),
    nearMisses: { "a wrong answer": acts(give(wrong)), "two answers": acts(give(answer), give(wrong)) },
  };
}

const names = z.array(z.string());

const route: Family = (draw) => {
  const places = draw.some(towns, draw.by(4, 6, 10));
  const [start, end] = [places[0] as string, places.at(-1) as string];
  const roads = places.flatMap((from, index) =>
    places
      .slice(index + 1, index + draw.by(3, 3, 4))
      .map((to, skipped) => ({ from, to, toll: draw.int(2, 9) + skipped * draw.int(3, 8) })),
  );
  const tollOf = (a?: string, b?: string) =>
    roads.find(({ from, to }) => (from === a && to === b) || (from === b && to === a))?.toll ??
    Number.POSITIVE_INFINITY;
  const cost = (way: string[]) => sum(way.slice(1).map((place, index) => tollOf(way[index], place)));
  let best = { way: places, toll: cost(places) + 1 };
  (function search(way: string[]): void {
    if (cost(way) >= best.toll) return;
    if (way.at(-1) === end) best = { way, toll: cost(way) };
    else for (const next of places) if (!way.includes(next)) search([...way, next]);
  })([start]);
  return puzzle({
    facts: draw
      .shuffle(roads)
      .map(({ from, to, toll }) => `The road between ${from} and ${to} costs ${toll}.`),
    request: `Set the cheapest route from ${start} to ${end}.`,
    tool: ["set_route", "Set the route, as every town on it from first to last.", "towns", names],
    choices: places.toSorted(),
    answer: best.way,
    wrong: [start, end],
    check: (way) =>
      (way[0] === start && way.at(-1) === end && cost(way) === best.toll) ||
      `went by ${listed(way)}, but the cheapest is ${listed(best.way)}`,
  });
};

const crafting: Family = ({ int, by }) => {
  const [swords, bars, ore, spare, batch, rivets, perBar] = [
    int(3, 9),
    int(2, 4),
    int(3, 7),
    int(1, 4),
    int(3, 5),
    int(3, 7),
    int(4, 6),
  ];
  const needed = swords * bars - spare;
  const answer = by(
    swords * ore,
    needed * ore,
    Math.ceil((needed + Math.ceil((swords * rivets) / perBar)) / batch) * ore,
  );
  return puzzle({
    facts: by(
      [`A sword takes ${ore} ore.`],
      [`A sword takes ${bars} bars.`, `A bar takes ${ore} ore.`, `Bars in store: ${spare}. There is no ore.`],
      [
        `A sword takes ${bars} bars and ${rivets} rivets.`,
        `One whole bar is cut into ${perBar} rivets.`,
        `One firing of the furnace turns ${ore} ore into ${batch} bars, and it cannot be fired with less.`,
        `A shield takes ${bars + 2} bars.`,
        `Bars in store: ${spare}. There are no rivets and no ore.`,
      ],
    ),
    request: `Order just enough ore for ${swords} swords.`,
    tool: ["order_ore", "Order ore from the mine.", "amount", z.int().min(1)],
    answer,
    wrong: answer + ore,
  });
};

const culprit: Family = (draw) => {
  const suspects = draw.some(people, draw.by(4, 6, 9));
  const [cloaks, pets] = [draw.some(colors, 3), draw.some(beasts, 3)];
  const looks = draw.shuffle(cloaks.flatMap((cloak) => pets.map((pet) => ({ cloak, pet }))));
  const cast = suspects.map((name, index) => ({ name, ...(looks[index] as (typeof looks)[number]) }));
  const [thief, other] = firstOf(cast);
  const not = (all: string[], own: string) => all.filter((each) => each !== own);
  const [cloakA, cloakB] = not(cloaks, thief.cloak);
  const [petA, petB] = not(pets, thief.pet);
  const clues = draw.by(
    [`The thief wore ${thief.cloak} and keeps a ${thief.pet}.`],
    [`The thief wore neither ${cloakA} nor ${cloakB}.`, `The thief keeps no ${petA} and no ${petB}.`],
    [
      `If the thief wore ${cloakA}, the thief keeps a ${petA}.`,
      `If the thief wore ${cloakB}, the thief keeps a ${petB}.`,
      `If the thief keeps a ${petA}, the thief wore ${cloakB}.`,
      `If the thief keeps a ${petB}, the thief wore ${cloakA}.`,
    ],
  );
  return puzzle({
    facts: [
      ...draw.shuffle(cast).map(({ name, cloak, pet }) => `${name} wears ${cloak} and keeps a ${pet}.`),
      ...draw.shuffle(clues),
    ],
    request: "Arrest the thief.",
    tool: ["arrest", "Arrest a suspect.", "suspect", z.string()],
    choices: suspects.toSorted(),
    answer: thief.name,
    wrong: other.name,
  });
};

const packing: Family = (draw) => {
  const items = priced(draw, goods, draw.by(3, 6, 10), 3, 14).map(({ name, value: weight }) => ({
    name,
    weight,
    worth: 4 * weight + draw.int(1, 19),
  }));
  const total = (chosen: readonly string[], key: "weight" | "worth") =>
    sum(items.map((item) => (chosen.includes(item.name) ? item[key] : 0)));
  const all = items.map(({ name }) => name);
  const limit = Math.ceil(total(all, "weight") * draw.by(0.7, 0.5, 0.45));
  const [best = []] = range(2 ** items.length)
    .map((mask) => all.filter((_, index) => mask & (1 << index)))
    .filter((chosen) => total(chosen, "weight") <= limit)
    .sort((a, b) => total(b, "worth") - total(a, "worth"));
  return puzzle({
    facts: items.map(({ name, weight, worth }) => `The ${name} weighs ${weight} and is worth ${worth}.`),
    request: `Pack the most valuable load that weighs ${limit} at most. There is one of each thing.`,
    tool: ["pack", "Pack these things.", "things", names],
    choices: all,
    answer: best,
    wrong: all,
    check: (chosen) =>
      (total(chosen, "weight") <= limit && total(chosen, "worth") === total(best, "worth")) ||
      `packed a weight of ${total(chosen, "weight")} worth ${total(chosen, "worth")}, and the best is worth ${total(best, "worth")}`,
  });
};

const turnOrder: Family = (draw) => {
  const speeds = numbers(draw, draw.by(3, 5, 8), 10, 60);
  const fighters = draw
    .some(people, speeds.length)
    .map((name, index) => ({ name, speed: speeds[index] as number }));
  const order = fighters.toSorted((a, b) => b.speed - a.speed).map(({ name }) => name);
  const relative = fighters.map(({ name, speed }, index) => {
    const other = fighters[index - 1];
    if (!other) return `${name} has speed ${speed}.`;
    return `${name} is ${Math.abs(speed - other.speed)} ${speed > other.speed ? "faster" : "slower"} than ${other.name}.`;
  });
  const chain = order
    .slice(1)
    .map((name, index) =>
      index % 2 ? `${name} is slower than ${order[index]}.` : `${order[index]} is faster than ${name}.`,
    );
  return puzzle({
    facts: draw.shuffle(
      draw.by(
        fighters.map(({ name, speed }) => `${name} has speed ${speed}.`),
        chain,
        relative,
      ),
    ),
    request: "Set the turn order, fastest first.",
    tool: ["set_turn_order", "Set the order in which all the fighters act.", "fighters", names],
    choices: order.toSorted(),
    answer: order,
    wrong: order.toReversed(),
  });
};

const siege: Family = ({ int, by }) => {
  const [blow, mend, nth] = [int(12, 19), int(3, 7), int(3, 4)];
  const strength = blow * int(4, 9) + int(1, blow - 1) + by(0, 0, 90);
  let [left, shots] = [strength, 0];
  while (left > 0) {
    left -= ++shots % nth ? blow : by(blow, blow, 2 * blow);
    if (left > 0) left += by(0, mend, left < strength / 2 ? 2 * mend - 3 : mend);
  }
  return puzzle({
    facts: [
      `The gate has ${strength} strength, and falls at 0 or less.`,
      `Each stone takes ${blow} from it.`,
      ...by(
        [],
        [`After each stone that it survives, the defenders mend ${mend}.`],
        [
          `Stones ${nth}, ${2 * nth}, ${3 * nth} and so on burn, and take double.`,
          `After each stone that it survives, the defenders mend ${mend}, or ${2 * mend - 3} if it is then below half its first strength.`,
        ],
      ),
    ],
    request: "Load the fewest stones that bring the gate down.",
    tool: ["load_stones", "Load the catapult's cart.", "stones", z.int().min(1)],
    answer: shots,
    wrong: shots - 1,
  });
};

export const reasoning: Record<string, Family> = {
  route,
  crafting,
  culprit,
  packing,
  "turn-order": turnOrder,
  siege,
};
