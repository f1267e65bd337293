import { tool } from "@coreai/core";
import { createLua, type Lua, type LuaOptions } from "@coreai/lua";
import { z } from "zod";
import { advance, armyOf, createBattle, dropMeteor, enlist, mend } from "../mods/arena/battle.ts";
import { field, looks, type Team, teams } from "../mods/arena/units.ts";
import type { Game } from "../mods/stage.ts";

export interface Forge extends Game {
  lua: Lua;
  wins: Record<Team, number>;
}

const secondsBetweenRounds = 2.5;
const team = z.enum(teams);
const optional = (least: number, most: number) => z.number().min(least).max(most).optional();
const place = { x: optional(0, field.width), y: optional(0, field.depth) };

/** Two keeps and nothing else: whatever happens between them, a mod has asked for. */
export function createForge(announce: (text: string) => void, onError: LuaOptions["onError"]): Forge {
  const battle = createBattle();
  const wins = { blue: 0, red: 0 };
  let nextRoundAt: number | undefined;

  const spawn = tool({
    name: "spawn",
    description: "Put units in the arena. Blue is the player. What is left out comes from the look.",
    input: z.object({
      look: z.enum(looks),
      team: team.default("blue"),
      count: z.int().min(1).max(40).default(1),
      health: optional(1, 100_000),
      attack: optional(0, 100_000),
      speed: optional(0, 500),
      range: optional(0, field.width),
      size: optional(0.4, 3),
      ...place,
    }),
    run({ look, team, count, ...given }) {
      for (let made = 0; made < count; made++) enlist(battle, look, team, given);
    },
  });
  const meteor = tool({
    name: "meteor",
    description: `Drop a meteor, on a red unit if no place is given. x runs to ${field.width} and y to ${field.depth}.`,
    input: z.object({ ...place, damage: z.number().min(0).default(45) }),
    run({ x, y, damage }) {
      const foes = armyOf(battle, "red");
      const aim = foes[Math.floor(Math.random() * foes.length)] ?? {
        x: field.width * 0.7,
        y: field.depth / 2,
      };
      dropMeteor(battle, { x: x ?? aim.x, y: y ?? aim.y }, damage);
    },
  });
  const heal = tool({
    name: "heal",
    description: "Heal every unit of a team.",
    input: z.object({ team: team.default("blue"), amount: z.number().min(0).default(20) }),
    run({ team, amount }) {
      for (const unit of armyOf(battle, team)) mend(battle, unit, amount);
    },
  });
  const say = tool({
    name: "announce",
    description: "Show a few words.",
    input: z.object({ text: z.string().max(80) }),
    run: ({ text }) => announce(text),
  });
  const events = {
    death: "A unit has died: data.look, data.team, data.size, data.x, data.y.",
    click: "The player has clicked the arena at data.x, data.y.",
  };
  const lua = createLua({ tools: [spawn, meteor, heal, say], events, onError });

  function beginRound() {
    nextRoundAt = undefined;
    battle.units = [];
    for (const each of teams) enlist(battle, "keep", each, { bornAt: -1 });
  }
  beginRound();

  return {
    battle,
    lua,
    wins,
    advance(seconds) {
      if (nextRoundAt !== undefined && battle.time >= nextRoundAt) beginRound();
      lua.tick(seconds);
      for (const { look, team, size, x, y } of advance(battle, seconds)) {
        if (look !== "keep") lua.emit("death", { look, team, size, x, y });
        else if (nextRoundAt === undefined) {
          wins[team === "red" ? "blue" : "red"]++;
          announce(team === "red" ? "The red keep falls!" : "Your keep has fallen");
          nextRoundAt = battle.time + secondsBetweenRounds;
        }
      }
    },
  };
}
