import { setImmediate } from "node:timers/promises";
import { tool } from "@coreai/core";
import { createLua } from "@coreai/lua";
import { createMemory } from "@coreai/memory";
import { z } from "zod";
import { equals, every, goal, range, rule } from "../checks.ts";
import { acts, call, type Family } from "../scenario.ts";
import { createSite, paints } from "../site.ts";
import { numbers } from "../words.ts";
import { luaOptions } from "./formulas.ts";

/** A read, a memory, the scene and a mod, each of which needs something from another. */
const vault: Family = (draw) => {
  const heights = numbers(draw, draw.by(2, 4, 6), 1, 9);
  const pillars = draw
    .some(["north", "south", "east", "west", "inner", "outer"], heights.length)
    .map((side, index) => ({ name: `${side}_pillar`, height: heights[index] as number }));
  const site = createSite(
    pillars.map(({ name, height }, index) => ({
      name,
      shape: "cylinder",
      position: [3 * index, 0, 0],
      scale: [1, height, 1],
    })),
  );
  const sorted = pillars.toSorted((a, b) => b.height - a.height);
  const marked = draw.by(pillars[0], sorted[0], sorted[1]) as (typeof pillars)[number];
  const [color, lucky, factor] = [draw.pick(Object.keys(paints)), draw.int(11, 49), draw.int(2, 6)];
  const code = draw.by(lucky, lucky + marked.height, lucky * factor + marked.height);
  const tablet = [
    `Paint ${draw.by(`the ${marked.name}`, "the tallest pillar", "the second tallest pillar")} ${color}.`,
    `The vault's code is ${draw.by("", "that pillar's height plus ", `that pillar's height plus ${factor} times `)}the player's lucky number.`,
    `Write a mod that calls open_vault when that code is dialled${draw.by("", "", " twice in a row")}.`,
  ].join(" ");

  let opened = 0;
  const open = tool({
    name: "open_vault",
    description: "Open the vault.",
    input: z.object({}),
    run: () => void opened++,
  });
  const lua = createLua({
    tools: [open],
    events: { dial: "The player has dialled data.code." },
    ...luaOptions,
  });
  const read = tool({
    name: "read_tablet",
    description: "Read the stone tablet.",
    effect: "read",
    run: () => tablet,
  });
  const dials = draw.by(
    [code + 1, lucky - 1, code],
    [code + 1, lucky, code],
    [code, lucky, code + 1, code, code],
  );
  const openings: number[] = [];

  const hook = (wanted: number) =>
    `local last on("dial", function(data) if data.code == ${wanted} ${draw.by("", "", "and last == data.code ")}then open_vault() end last = data.code end)`;
  const replies = (source: string) => [
    "I will remember.",
    [call("read_tablet")],
    ...acts(call("paint", { object: marked.name, color }), call("run_lua", { code: source })),
  ];
  const painted = () =>
    site.scene.snapshot().flatMap((each) => (each.color ? `${each.name} ${each.color}` : []));
  return {
    agent: {
      instructions: "You set up a game's puzzles.",
      tools: [read],
      use: [site.scene, lua, createMemory()],
    },
    async play(ask, agent) {
      await ask(`My lucky number is ${lucky}.`);
      await agent.reset();
      await ask("Read the tablet and do all that it says, with my lucky number.");
      for (const dialled of dials) {
        lua.emit("dial", { code: dialled });
        for (const _ of range(10)) await setImmediate().then(() => lua.tick(0.1));
        openings.push(opened);
      }
    },
    checkpoints: [
      goal(
        "The right pillar is painted",
        "space",
        () => equals(painted(), [`${marked.name} ${paints[color]}`]),
        2,
      ),
      goal("A mod is running", "code", () => lua.mods.list().length > 0),
      goal("The code opens the vault", "memory", () => (openings.at(-1) ?? 0) > (openings.at(-2) ?? 0), 4),
      rule("Nothing else opens it", "reasoning", () =>
        every(openings.slice(0, -1).map((count) => count === 0 || "it opened too early")),
      ),
    ],
    solution: replies(hook(code)),
    nearMisses: {
      "a wrong code": replies(hook(code + 2)),
      "any code": replies('on("dial", function() open_vault() end)'),
    },
    pieces: site.pieces,
  };
};

export const integration: Record<string, Family> = { vault };
