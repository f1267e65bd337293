import { createMemoryStore, createRuntime } from "@coreai/core";
import { scriptedBackend } from "@coreai/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { fighter, suffer } from "./combat.ts";
import { openSmithy } from "./smithy.ts";
import { watchOver } from "./watch.ts";

const player = { player: "player" };

function open({ order = {}, stats = { damage: 9, power: 3 }, code = "burn(3)", store } = {}) {
  const backend = scriptedBackend(({ output, tools, messages }) => {
    if (output) return JSON.stringify(stats);
    if (messages.findLast(({ role }) => role !== "note").role === "tool") return "There.";
    if (tools[0].name === "run_lua")
      return code instanceof Error ? code : { calls: [{ name: "run_lua", input: { code } }] };
    const input = { material: "iron", essence: "fire crystal", ...order };
    return order ? { calls: [{ name: "craft_weapon", input }] } : "I recall.";
  });
  const smithy = openSmithy({ backend, store, retry: { attempts: 1 } });
  onTestFinished(() => smithy.ai.dispose());
  return { ...smithy, backend };
}

test("the sword arrives as its ingredients go, burns in a fight, and is remembered after a restart", async () => {
  const store = createMemoryStore();
  const first = open({ store });
  await first.brynn.ask("Forge me a sword.");
  await first.brynn.reset();
  await first.ai.dispose();

  const { brynn, forge, inventory, backend } = open({ store, order: null });
  await brynn.ask("What did you forge for me?");
  expect(JSON.stringify(backend.requests[0].messages)).toContain("I forged the Flame Sword");
  const changed = inventory.contentsOf(player).flatMap(({ item, count }) => (count === 1 ? item : []));
  expect(changed).toEqual(["iron", "fire crystal", "Flame Sword"]);
  const troll = fighter("The troll", 30);
  await forge.strike(forge.weaponsOf("player")[0], fighter("The hero", 10), troll);
  suffer(troll);
  expect(troll.health).toBe(30 - 9 - 3);
});

test.each([
  ["a mix that cannot be", { order: { material: "oak" } }],
  ["stats out of bounds", { stats: { damage: 999, power: 3 } }],
  ["Lua that fails", { code: "burn(3) explode()" }],
  ["Lua that does nothing", { code: "local x = 1" }],
  ["Lua that does too much", { code: "for i = 1, 50 do burn(8) end" }],
  ["Lua of another element", { code: "heal(3)" }],
  ["a model that fails", { code: new Error("down") }],
])("%s costs the player nothing", async (_, options) => {
  const { brynn, inventory } = open(options);
  const before = inventory.contentsOf(player);
  expect((await brynn.ask("Forge me a sword.")).calls[0].outcome.status).toBe("failed");
  expect(inventory.contentsOf(player)).toEqual(before);
});

test("the game master is asked only when the hero is in danger, and its potion heals", async () => {
  const backend = scriptedBackend([
    { calls: [{ name: "spawn", input: { shape: "potion", near: "hero" } }] },
    "Drink.",
  ]);
  const ai = createRuntime({ backend });
  onTestFinished(() => ai.dispose());
  const hero = fighter("The hero", 100);
  const { tick } = watchOver(ai, hero, () => {});
  tick(5);
  hero.health = 20;
  await vi.waitUntil(() => tick(0.5) ?? hero.health === 70, { interval: 5 });
  expect(backend.requests[0].messages.at(-1).role).not.toBe("tool");
  expect(JSON.stringify(backend.requests[0].messages)).toContain("only 20 health");
});
