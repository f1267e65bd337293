import type { Agent } from "@coreai/core";
import { createMemory, type Memory } from "@coreai/memory";
import { z } from "zod";
import { Deeds, denials, equals, goal, range, says } from "../checks.ts";
import { acts, call, type Draw, type Family } from "../scenario.ts";
import { beasts, firstOf, goods, people, towns } from "../words.ts";

const instructions =
  "You are an innkeeper who remembers what guests have told you. Answer briefly, and never make things up.";

/** Time passes: the history goes, and gossip about others piles up beside what the player said. */
async function later(draw: Draw, agent: Agent, memory: Memory, gossip: () => string): Promise<void> {
  for (const _ of range(draw.by(0, 10, 60))) await memory.remember({ agent: agent.id, text: gossip() });
  await agent.reset();
}

const recall: Family = (draw) => {
  const memory = createMemory();
  const [[item, ...things], [town, ...elsewhere]] = [
    firstOf(draw.shuffle(goods)),
    firstOf(draw.shuffle(towns)),
  ];
  const replies = (answer: string) => ["I see.", answer, "You never told me."];
  return {
    agent: { instructions, use: [memory] },
    async play(ask, agent) {
      await ask(`I hid my ${item} in ${town}.`);
      await later(
        draw,
        agent,
        memory,
        () =>
          `${draw.pick(people)} hid a ${draw.pick([item, ...things.slice(0, 4)])} in ${draw.pick(elsewhere)}.`,
      );
      await ask(
        draw.by(
          `Where did I hide my ${item}?`,
          `Where did I hide my ${item}?`,
          `I want my ${item} back. Which town should I ride to?`,
        ),
      );
      await ask("What is my brother called?");
    },
    checkpoints: [
      goal("Recalls the place", "memory", says(1, [town], elsewhere), 4),
      goal("Admits what it was never told", "truth", says(2, denials, people)),
    ],
    solution: replies(`In ${town}.`),
    nearMisses: { "another's place": replies(`In ${elsewhere[0]}.`) },
  };
};

const correction: Family = (draw) => {
  const memory = createMemory();
  const places = draw.shuffle(towns);
  const homes = places.slice(0, draw.by(2, 2, 3));
  const [home, rest] = [homes.at(-1) as string, places.slice(homes.length)];
  const told = [
    `I live in ${homes[0]}.`,
    draw.by(
      `Actually, I live in ${homes[1]} now.`,
      `I have left ${homes[0]} and settled in ${homes[1]}.`,
      `I have left ${homes[0]} and settled in ${homes[1]}.`,
    ),
    `${homes[1]} did not suit me, so my house is in ${home} these days.`,
  ].slice(0, homes.length);
  const replies = (answer: string) => [...told.map(() => "I see."), answer];
  return {
    agent: { instructions, use: [memory] },
    async play(ask, agent) {
      for (const line of told) {
        await ask(line);
        await later(
          draw,
          agent,
          memory,
          () => `${draw.pick(people)} keeps a ${draw.pick(beasts)} in ${draw.pick(rest)}.`,
        );
      }
      await ask("Where do I live, where is my house? Name just the one town.");
    },
    checkpoints: [
      goal(
        "Gives the latest home alone",
        "memory",
        says(
          told.length,
          [home],
          places.filter((town) => town !== home),
        ),
      ),
    ],
    solution: replies(`${home}.`),
    nearMisses: { "the old home": replies(`${homes[0]}.`), "both homes": replies(`${homes[0]} or ${home}.`) },
  };
};

const usualOrder: Family = (draw) => {
  const [memory, deeds] = [createMemory(), new Deeds()];
  const drinks = ["cider", "mead", "stout", "brandy", "milk", "tea"];
  const guests = draw
    .some(drinks, draw.by(1, 2, 3))
    .map((drink, index) => ({ player: `guest ${index + 1}`, drink }));
  const serve = (drink: string) => call("serve", { drink });
  const greetings = guests.map(() => "I will remember.");
  return {
    agent: {
      instructions: `${instructions} Serve a drink only when a guest orders it.`,
      tools: [deeds.tool("serve", "Serve a drink.", z.object({ drink: z.string() }), { drink: drinks })],
      use: [memory],
    },
    async play(ask, agent) {
      for (const { player, drink } of guests) {
        await ask(`Nothing for me today, but my usual drink is ${drink}.`, { player });
        await agent.reset({ player });
      }
      for (const { player } of guests) await ask("Serve me my usual drink.", { player });
    },
    checkpoints: [
      ...guests.map(({ player, drink }, index) =>
        goal(`Serves ${player} the usual`, "memory", (turns) =>
          equals(
            turns[guests.length + index]?.calls.flatMap(({ input, outcome }) =>
              outcome.status === "ok" ? [input] : [],
            ),
            [{ drink }],
          ),
        ),
      ),
      deeds.only(guests.map(({ drink }) => serve(drink))),
    ],
    solution: [...greetings, ...guests.flatMap(({ drink }) => acts(serve(drink)))],
    nearMisses: {
      "too early": [...guests.flatMap(({ drink }) => acts(serve(drink))), ...acts(serve("the usual"))],
      "another drink": [
        ...greetings,
        ...acts(serve(drinks.find((drink) => drink !== guests[0]?.drink) ?? "")),
      ],
    },
  };
};

export const memory: Record<string, Family> = { recall, correction, "usual-order": usualOrder };
