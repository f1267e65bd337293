import { expect, onTestFinished, test } from "vitest";
import { armyOf } from "../mods/arena/battle.ts";
import { examples, starter } from "./examples.ts";
import { createBattler } from "./game.ts";

async function fight(mods, seconds) {
  const [told, errors] = [[], []];
  const battler = createBattler(
    (text) => told.push(text),
    (error) => errors.push(error),
  );
  onTestFinished(battler.lua.dispose);
  for (const [name, source] of Object.entries(mods)) await battler.lua.mods.load(name, source);
  while (battler.battle.time < seconds) battler.advance(1 / 30);
  expect(errors).toEqual([]);
  return { battler, lost: told.some((text) => text.includes("fell")) };
}

const formula = (name, lua) => ({ [name]: `override("${name}", function(base, wave) return ${lua} end)` });

test("left alone the heroes lose, and one formula saves them", async () => {
  expect((await fight({}, 240)).lost).toBe(true);
  expect((await fight(formula("enemy_damage", "0"), 240)).lost).toBe(false);
});

test("a formula is held to what the game can take", async () => {
  const { battler } = await fight(
    { ...formula("wave_size", "1e9"), ...formula("enemy_speed", "-5"), ...formula("gold", "-5") },
    0,
  );
  battler.battle.units = battler.battle.units.filter(({ team }) => team === "blue");
  while (battler.score.wave < 2) battler.advance(1 / 30);
  expect(armyOf(battler.battle, "red")).toHaveLength(80);
  expect([battler.formulas.enemy_speed(60, 2), battler.formulas.gold(4, 2)]).toEqual([0, 0]);
});

test.each(Object.entries({ ...examples, starter }))("%s runs with no error", async (name, source) => {
  const { battler } = await fight({ [name]: source }, 20);
  expect(battler.lua.mods.list()[0].overrides).not.toEqual([]);
});
