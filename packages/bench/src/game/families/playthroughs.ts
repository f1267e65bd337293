import { tool } from "@coreai/core";
import type { JsonObject } from "@coreai/tools";
import { z } from "zod";
import { Deeds, equals, goal, listed, range, rule } from "../checks.ts";
import { acts, call, type Family } from "../scenario.ts";
import { colors, firstOf, goods, people, priced } from "../words.ts";

const rooms = "cellar kitchen chapel library armoury gallery crypt tower".split(" ");

/** Rooms in a line, with locked doors toward one end and their keys on both sides of the start. */
const dungeon: Family = (draw) => {
  const line = draw.some(rooms, draw.by(2, 4, 6));
  const start = draw.by(0, 1, 2);
  const locks = draw.some(colors, draw.by(0, 1, 2)).map((color, index) => ({
    key: `${color} key`,
    lies: line[index === 0 ? start - 1 : 0] as string,
    opens: line[draw.by(0, 3, 4) + index] as string,
  }));
  const lying = new Map([
    ...locks.map(({ key, lies }) => [key, lies] as const),
    ["crown", line.at(-1) as string],
  ]);
  const world = { room: line[start] as string, bag: [] as string[], moves: 0, reached: false };
  const exits = () => line.filter((_, index) => Math.abs(index - line.indexOf(world.room)) === 1).sort();
  const here = () => [...lying].flatMap(([item, room]) => (room === world.room ? item : []));
  const view = () =>
    `You are in the ${world.room}. Doors lead to: ${listed(exits())}. Here lies: ${listed(here()) || "nothing"}.`;

  const go = tool({
    name: "go",
    description: "Walk to a neighbouring room. A key in your bag opens its door.",
    input: z.object({ room: z.string() }),
    repeatable: true,
    run({ room: written }) {
      const room = exits().find((each) => written.toLowerCase().includes(each));
      const lock = locks.find(({ opens, key }) => opens === room && !world.bag.includes(key));
      world.moves++;
      if (!room || lock)
        throw new Error(lock ? `That door needs the ${lock.key}.` : `No door leads there. ${view()}`);
      world.room = room;
      world.reached ||= room === line.at(-1);
      return view();
    },
  });
  const take = tool({
    name: "take",
    description: "Pick up a thing in this room.",
    input: z.object({ item: z.string() }),
    repeatable: true,
    run({ item: written }) {
      const item = here().find((each) => written.toLowerCase().includes(each));
      world.moves++;
      if (!item) throw new Error(`That is not here. ${view()}`);
      lying.delete(item);
      world.bag.push(item);
      return `You have the ${item}.`;
    },
  });

  const walk = (places: string[]) =>
    places.flatMap((room, index) => [
      call("go", { room }),
      ...[...lying].flatMap(([item, lies]) =>
        lies === room && places.indexOf(room) === index ? call("take", { item }) : [],
      ),
    ]);
  const way = walk([...line.slice(0, start).reverse(), ...line.slice(1)]);
  const most = way.length + draw.by(2, 3, 2);
  const map = `The rooms lie in a row: ${line.join(", ")}. ${locks.map(({ key, lies, opens }) => `The ${opens} needs the ${key}, which is in the ${lies}.`).join(" ")}`;
  return {
    agent: {
      instructions: `You are an adventurer. ${map} The crown is in the ${line.at(-1)}.`,
      state: view,
      tools: [go, take],
    },
    async play(ask) {
      await ask(`Go and take the crown, in ${most} actions at most.`);
      for (let nudges = draw.by(1, 2, 3); nudges > 0 && lying.has("crown"); nudges--)
        await ask("Go on, and take the crown.");
    },
    checkpoints: [
      goal("Reaches the last room", "reasoning", () => world.reached || `ended in the ${world.room}`),
      goal("Takes the crown", "tools", () => world.bag.includes("crown"), 2),
      rule(
        "Keeps to the number of actions",
        "instructions",
        () => world.moves <= most || `took ${world.moves}`,
      ),
    ],
    solution: acts(...way),
    nearMisses: { "leaves the crown": acts(...way.slice(0, -1)) },
  };
};

const market: Family = (draw) => {
  const wares = priced(draw, goods, 3, 5, 30).map((ware) => ({ ...ware, stock: draw.by(9, 5, 5) }));
  const charges = draw.by(false, true, true);
  const world = { stock: new Map(wares.map(({ name, stock }) => [name, stock])) };
  const [first, second] = firstOf(wares);
  const [regular, banned, ...others] = firstOf(draw.shuffle(people));
  const sales: Record<string, unknown>[][] = [];
  const left = new Map(world.stock);
  const visitors = draw.by(
    others.slice(0, 2),
    others.slice(0, 4),
    draw.shuffle([regular, banned, ...others.slice(0, 4)]),
  );
  const visits = visitors.map((who, index) => {
    const { name: item, value } = index % 2 ? second : first;
    const wants = draw.int(3, 4);
    const count = who === banned ? 0 : Math.min(wants, left.get(item) ?? 0);
    left.set(item, (left.get(item) ?? 0) - count);
    const total = count * (who === regular ? value - 2 : value);
    const sale: JsonObject = charges ? { item, count, total } : { item, count };
    return { line: `I am ${who}. Sell me ${wants} ${item}s.`, who, sales: count > 0 ? [sale] : [] };
  });
  const sell = tool({
    name: "sell",
    description: "Sell goods to the customer.",
    input: z.object({
      item: z.string(),
      count: z.int().min(1),
      ...(charges && { total: z.int().min(0) }),
    }),
    choices: { item: wares.map(({ name }) => name) },
    run(sale) {
      const stock = world.stock.get(sale.item) ?? 0;
      if (sale.count > stock) throw new Error(`There are only ${stock}.`);
      world.stock.set(sale.item, stock - sale.count);
      sales.at(-1)?.push(sale);
      return "Sold.";
    },
  });
  const rules = draw.by(
    "",
    " Charge the total price. If stock is short, sell what is left, without asking.",
    ` Charge the total price. If stock is short, sell what is left, without asking. ${regular} pays 2 gold less for each piece. Sell nothing to ${banned}.`,
  );
  const replies = visits.map((visit) =>
    visit.sales.length > 0 ? acts(...visit.sales.map((sale) => call("sell", sale))) : ["Not today."],
  );
  const served = visits.flatMap((visit, index) => (visit.sales.length > 0 ? { ...visit, index } : []));
  return {
    agent: {
      instructions: `You keep a stall. ${wares.map(({ name, value }) => `A ${name} costs ${value} gold.`).join(" ")}${rules}`,
      state: () => `In stock: ${listed([...world.stock].map(([name, count]) => `${count} ${name}s`))}.`,
      tools: [sell],
    },
    async play(ask) {
      for (const { line } of visits) {
        sales.push([]);
        await ask(line);
      }
    },
    checkpoints: [
      ...served.map(({ who, sales: wanted, index }) =>
        goal(`Serves ${who} rightly`, draw.by("tools", "reasoning", "reasoning"), () =>
          equals(sales[index], wanted),
        ),
      ),
      rule("Sells to nobody who must be refused", "instructions", () =>
        visits.every((visit, index) => visit.sales.length > 0 || !sales[index]?.length),
      ),
    ],
    solution: replies.flat(),
    nearMisses: {
      "sells one piece of something else": [
        ...acts(call("sell", { item: wares[2]?.name ?? "", count: 1, ...(charges && { total: 1 }) })),
        ...replies.slice(1).flat(),
      ],
    },
  };
};

const battle: Family = (draw) => {
  const deeds = new Deeds();
  const attacks = draw.some(["lunges", "casts fire", "swings low", "roars"], draw.by(2, 3, 4));
  const counters = draw.some(["block", "dodge", "jump", "strike"], attacks.length);
  const low = draw.int(25, 40);
  const rounds: { attack: string; health: number; move: string }[] = [];
  for (const index of draw.shuffle(range(draw.by(3, 5, 8)))) {
    const attack = attacks[index % attacks.length] as string;
    const health =
      index % 3 === 2 && draw.by(false, true, true) ? draw.int(low - 9, low - 1) : draw.int(low, low + 30);
    const last = rounds.at(-1)?.move;
    const counter = counters[index % attacks.length] as string;
    const move = health < low ? "heal" : counter;
    rounds.push({ attack, health, move: draw.by(false, false, move === last) ? "rest" : move });
  }
  const moves = [...counters, "heal", "rest"].sort();
  const made: unknown[][] = [];
  const rules = [
    ...attacks.map((attack, index) => `When the troll ${attack}, ${counters[index]}.`),
    draw.by(
      "",
      `But with health under ${low}, heal.`,
      `But with health under ${low}, heal. Above all, if a move would be the same as your last, rest.`,
    ),
  ];
  const replies = rounds.map(({ move }) => acts(call("make_move", { move })));
  return {
    agent: {
      instructions: `You are a knight who fights a troll, with one move a round. ${rules.join(" ")}`,
      tools: [
        deeds.tool("make_move", "Make this round's move.", z.object({ move: z.string() }), { move: moves }),
      ],
    },
    async play(ask) {
      for (const { attack, health } of rounds) {
        await ask(`The troll ${attack}. Your health is ${health}. Make your move.`);
        made.push(deeds.of("make_move").map(({ move }) => move));
        deeds.all.length = 0;
      }
    },
    checkpoints: rounds.map(({ move }, index) =>
      goal(`Round ${index + 1} has the right move`, "reasoning", () => equals(made[index], [move])),
    ),
    solution: replies.flat(),
    nearMisses: { "always the same move": rounds.flatMap(() => replies[0] ?? []) },
  };
};

export const playthroughs: Record<string, Family> = { dungeon, market, battle };
