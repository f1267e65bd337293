import { expect, onTestFinished, test } from "vitest";
import { armyOf } from "../mods/arena/battle.ts";
import { examples, starter } from "./examples.ts";
import { createForge } from "./game.ts";

async function forgeWith(mods, seconds) {
  const errors = [];
  const forge = createForge(
    () => {},
    (error) => errors.push(error),
  );
  onTestFinished(forge.lua.dispose);
  for (const [name, source] of Object.entries(mods)) await forge.lua.mods.load(name, source);
  const seen = new Set();
  while (forge.battle.time < seconds) {
    forge.advance(1 / 30);
    for (const { team, look } of forge.battle.units) seen.add(`${team} ${look}`);
  }
  return { forge, errors, seen };
}

test("the examples run together with no error", async () => {
  const { forge, errors, seen } = await forgeWith({ ...examples, starter }, 60);
  forge.lua.emit("click", { x: 500, y: 100 });
  expect(errors).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining(["blue knight", "blue mage", "blue skeleton", "red goblin", "red slime"]),
  );
});

test("a mod that asks for units and meteors without end gets a bounded number", async () => {
  const flood = 'on("tick", function() spawn("bat", "red", 40) for i = 1, 100 do meteor(0, 0) end end)';
  const { forge, errors } = await forgeWith({ flood }, 2);
  expect(armyOf(forge.battle, "red").length).toBeLessThanOrEqual(80);
  expect(forge.battle.effects.length).toBeLessThanOrEqual(400);
  expect(errors).toEqual([]);
});
