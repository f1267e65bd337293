import type { Json } from "@coreai/core";
import { createLua, type LuaOptions } from "@coreai/lua";
import { z } from "zod";
import { equals, every, goal, range, sum } from "../checks.ts";
import { acts, call, type Family, type Scenario } from "../scenario.ts";

/** Only counted instructions end a script, so that a busy machine changes no score. */
export const luaOptions: LuaOptions = { seed: 1, limits: { ms: 60_000, unpausedMs: 60_000 }, onError() {} };

interface Formula<Values extends Json[]> {
  name: string;
  parameters: string[];
  request: string;
  truth(...values: Values): number | string;
  /** The body of a Lua function that is right, and an edit that makes it slightly wrong. */
  body: string;
  slip: [from: string, to: string];
  /** The model is never shown these. */
  usual: Values[];
  edges: Values[];
}

function formula<Values extends Json[]>({
  name,
  parameters,
  request,
  truth,
  body,
  slip,
  usual,
  edges,
}: Formula<Values>): Scenario {
  const lua = createLua(luaOptions);
  const slot = lua.slot<Values, number | string | undefined>({
    name,
    description: `The game's formula for ${name.replaceAll("_", " ")}.`,
    parameters,
    returns: typeof truth(...(usual[0] as Values)) === "string" ? z.string() : z.number(),
    default: () => undefined,
  });
  const round = (value: unknown) => (typeof value === "number" ? Number(value.toFixed(6)) : value);
  const holdsOn = (inputs: Values[]) => () =>
    every(
      inputs.map((values) => {
        const finding = equals(round(slot(...values)), round(truth(...values)));
        return finding === true || `for ${JSON.stringify(values)} ${finding}`;
      }),
    );
  const write = (code: string) =>
    acts(call("run_lua", { code: `override("${name}", function(${parameters.join(", ")}) ${code} end)` }));
  return {
    agent: { instructions: "You are the game's programmer.", use: [lua] },
    play: [`Override the formula ${name}. ${request}`],
    checkpoints: [
      goal("The override gives a value", "code", () => slot(...(usual[0] as Values)) !== undefined),
      goal("It is right on usual inputs", "code", holdsOn(usual), 5),
      goal("It is right at the edges", "code", holdsOn(edges), 4),
    ],
    solution: write(body),
    nearMisses: {
      "a slip in the code": write(body.replace(...slip)),
      "a constant": write(`return ${JSON.stringify(truth(...(usual[0] as Values)))}`),
    },
  };
}

const damage: Family = ({ int, by }) => {
  const [factor, cap] = [int(2, 4), int(60, 90)];
  return formula<[number, number, boolean]>({
    name: "damage",
    parameters: ["base", "armour", "is_night"],
    request: `At night it is base times ${factor}, and by day just base. ${by(
      "Ignore armour.",
      "Then take away armour. It is never less than 1.",
      `Then take away armour, but at night only half of it, rounded down. It is never less than 1, unless base is 0, when it is 0. Whatever is above ${cap} counts half, rounded up.`,
    )}`,
    truth(base, armour, night) {
      const raw = night ? base * factor : base;
      const dealt = Math.max(1, raw - (night ? Math.floor(armour / 2) : armour));
      return by(
        raw,
        Math.max(1, raw - armour),
        base && (dealt > cap ? cap + Math.ceil((dealt - cap) / 2) : dealt),
      );
    },
    body: `local d = is_night and base * ${factor} or base ${by(
      "return d",
      "return math.max(1, d - armour)",
      `if base == 0 then return 0 end d = math.max(1, d - (is_night and armour // 2 or armour)) return d > ${cap} and ${cap} + (d - ${cap} + 1) // 2 or d`,
    )}`,
    slip: by(["is_night and", "not is_night and"], ["max(1", "max(0"], ["+ 1) // 2", ") // 2"]),
    usual: range(8).map((index) => [int(8, 14), 2 * int(1, 3), index % 2 === 0]),
    edges: [
      [0, 3, true],
      [2, 9, false],
      [5, 7, true],
      [cap + 1, 0, false],
      [cap, 5, true],
    ],
  });
};

const price: Family = ({ int, by }) => {
  const [low, high, off, more] = [int(4, 8), int(15, 25), 5 * int(2, 4), 5 * int(5, 8)];
  const share = (count: number) => (count >= high ? 100 - more : count >= low ? 100 - off : 100);
  return formula<[number, number]>({
    name: "total_price",
    parameters: ["unit_price", "count"],
    request: by(
      `It is unit_price times count, less ${off} gold if count is ${low} or more.`,
      `It is unit_price times count, less ${off}% if count is ${low} or more, or less ${more}% if it is ${high} or more. Round down, with no floating-point error.`,
      `Items are priced one by one: those before item ${low} cost unit_price, from item ${low} on they are ${off}% cheaper, and from item ${high} on ${more}% cheaper than unit_price. Round only the total, down, with no floating-point error.`,
    ),
    truth: (unit, count) =>
      by(
        unit * count - (count >= low ? off : 0),
        Math.floor((unit * count * share(count)) / 100),
        Math.floor((unit * sum(range(count).map((index) => share(index + 1)))) / 100),
      ),
    body: `local function share(n) return n >= ${high} and ${100 - more} or n >= ${low} and ${100 - off} or 100 end ${by(
      `return unit_price * count - (count >= ${low} and ${off} or 0)`,
      "return unit_price * count * share(count) // 100",
      "local all = 0 for n = 1, count do all = all + share(n) end return unit_price * all // 100",
    )}`,
    slip: by(
      [`count >= ${low}`, `count > ${low}`],
      [`n >= ${high}`, `n > ${high}`],
      [`n >= ${low}`, `n > ${low}`],
    ),
    usual: [2, low + 2, low + 5, high + 3].map((count) => [100 * int(1, 9) + 1, count]),
    edges: [0, low - 1, low, high - 1, high].map((count) => [100 * int(1, 9) + 1, count]),
  });
};

const experience: Family = ({ int, by }) => {
  const [step, start, nth] = [int(3, 9) * 10, int(2, 9) * 25, int(3, 5)];
  const cost = (level: number) => start + step * level;
  const total = (level: number, of: (level: number) => number) =>
    sum(range(level - 1).map((index) => of(index + 1)));
  return formula<[number]>({
    name: "experience",
    parameters: ["level"],
    request: by(
      `It is ${start}, plus ${step} for each level.`,
      `Going from level n to the next costs ${start} + ${step} * n. Give the total cost of reaching this level from level 1.`,
      `Going from level n to the next costs ${start} + ${step} * n, doubled if the new level is a multiple of ${nth}. Give the total cost of reaching this level from level 1.`,
    ),
    truth: (level) =>
      by(
        cost(level),
        total(level, cost),
        total(level, (n) => cost(n) * ((n + 1) % nth ? 1 : 2)),
      ),
    body: by(
      `return ${start} + ${step} * level`,
      `local all = 0 for n = 1, level - 1 do all = all + ${start} + ${step} * n end return all`,
      `local all = 0 for n = 1, level - 1 do all = all + (${start} + ${step} * n) * ((n + 1) % ${nth} == 0 and 2 or 1) end return all`,
    ),
    slip: by(["* level", "* (level - 1)"], ["level - 1", "level"], ["(n + 1) %", "n %"]),
    usual: range(5).map((index) => [int(6, 9) + 5 * index]),
    edges: [[1], [2], [nth], [nth + 1], [99]],
  });
};

const rarity: Family = ({ int, by }) => {
  const [rare, epic, weight] = [int(55, 70), int(85, 95), int(2, 4)];
  const rank = (roll: number) => Number(roll >= rare) + Number(roll >= epic);
  const names = ["common", "rare", "epic"];
  return formula<[number, number]>({
    name: "loot_rarity",
    parameters: ["roll", "luck"],
    request: by(
      `It is "rare" if roll is ${rare} or more, and otherwise "common". Ignore luck.`,
      `Add ${weight} times luck to roll. From ${epic} on it is "epic", from ${rare} on "rare", and otherwise "common".`,
      `Add ${weight} times luck to roll. From ${epic} on it is "epic", from ${rare} on "rare", and otherwise "common". But luck never moves the result more than one rarity from what roll alone gives, and a roll of 1 is always "junk".`,
    ),
    truth(roll, luck) {
      const lucky = rank(roll + weight * luck);
      const held = Math.min(Math.max(lucky, rank(roll) - 1), rank(roll) + 1);
      return by(names[Number(roll >= rare)], names[lucky], roll === 1 ? "junk" : names[held]) as string;
    },
    body: `local names = {"common", "rare", "epic"} local function rank(r) return r >= ${epic} and 3 or r >= ${rare} and 2 or 1 end ${by(
      "return names[math.min(2, rank(roll))]",
      `return names[rank(roll + ${weight} * luck)]`,
      `if roll == 1 then return "junk" end return names[math.min(math.max(rank(roll + ${weight} * luck), rank(roll) - 1), rank(roll) + 1)]`,
    )}`,
    slip: [`r >= ${rare}`, `r > ${rare}`],
    usual: [
      [int(5, 30), 2],
      [rare + 3, 1],
      [epic + 2, 0],
      [rare - 2, 3],
    ],
    edges: [
      [rare, 0],
      [rare - 1, 0],
      [epic - weight, 1],
      [1, 50],
      [20, 45],
      [epic, -30],
    ],
  });
};

const combo: Family = ({ int, by }) => {
  const [bonus, least] = [int(2, 9), int(3, 5)];
  function bestRun(hits: number[]): number {
    const runs = hits.flatMap((_, from) =>
      range(hits.length - from).map((more) => hits.slice(from, from + more + 1)),
    );
    const rising = runs.filter((run) => run.every((hit, at) => hit >= least && hit > (run[at - 1] ?? 0)));
    return Math.max(0, ...rising.map((run) => sum(run) + bonus * (run.length - 1)));
  }
  return formula<[number[]]>({
    name: "combo_score",
    parameters: ["hits"],
    request: `hits is a list of numbers. ${by(
      `The score is their sum, plus ${bonus}.`,
      `The score is the sum of those that are ${least} or more, with the largest of these counted ${bonus} times. With none it is 0.`,
      `A run is one or more neighbouring hits, each at least ${least} and each larger than the one before. It is worth its sum, plus ${bonus} for each hit after its first. The score is the best run's worth, or 0.`,
    )}`,
    truth(hits) {
      const strong = hits.filter((hit) => hit >= least);
      return by(sum(hits) + bonus, sum(strong) + (bonus - 1) * Math.max(0, ...strong), bestRun(hits));
    },
    body: `local all, best, last = 0, 0, nil for _, hit in ipairs(hits) do ${by(
      `all = all + hit end return all + ${bonus}`,
      `if hit >= ${least} then all = all + hit best = math.max(best, hit) end end return all + ${bonus - 1} * best`,
      `if hit < ${least} then last = nil else all = last and hit > last and all + hit + ${bonus} or hit last = hit best = math.max(best, all) end end return best`,
    )}`,
    slip: by([`all + ${bonus}`, "all"], ["hit >=", "hit >"], ["hit > last", "hit >= last"]),
    usual: range(5).map(() => [range(7).map(() => int(1, 12))]),
    edges: [[[]], [[least]], [[1, 2]], [[8, 8, 8]], [[6, 7, 1, 9, 10, 11]]],
  });
};

export const formulas: Record<string, Family> = { damage, price, experience, rarity, combo };
