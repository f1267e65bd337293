import type { Runtime, TurnResult } from "@coreai/core";
import { createTrigger, creator } from "@coreai/roles";
import { createScene, memoryStage, positionOf, type Scene, type SceneObject } from "@coreai/scene";
import { type Fighter, hurt } from "./combat.ts";

const lowShare = 0.3;
const reach = 3;

/** A game master who is asked only when the hero is in danger. `tick` is the game's frame. */
export function watchOver(
  ai: Runtime,
  hero: Fighter,
  onResult: (result: TurnResult<unknown>) => void,
): { scene: Scene; tick(seconds: number): void } {
  const scene = createScene({
    stage: memoryStage({ prefabs: { potion: { size: [0.3, 0.5, 0.3] }, goblin: {}, chest: {} } }),
    objects: [{ shape: "capsule", name: "hero", position: [12, 0, 7], protected: true }],
    apply: "tick",
  });
  const master = ai.agent(creator({ scene, id: "master" }));
  let time = 0;
  const trigger = createTrigger(master, {
    clock: () => time,
    everyMs: 500,
    cooldownMs: 10_000,
    when: () => hero.health > 0 && hero.health < lowShare * hero.maxHealth,
    line: () => `The hero has only ${hero.health} health left. Drop a potion near the hero.`,
    request: { tools: ["spawn"], toolChoice: "required" },
    onResult,
  });

  function drinkPotions(): void {
    const [x, , z] = positionOf(scene.stage.get("hero") as SceneObject);
    for (const object of scene.stage.roots.filter(({ shape }) => shape === "potion")) {
      if (Math.hypot(object.position.x - x, object.position.z - z) > reach) continue;
      scene.edit((edit) => edit.destroy(object));
      hurt(hero, -hero.maxHealth / 2);
    }
  }

  return {
    scene,
    tick(seconds) {
      time += 1000 * seconds;
      drinkPotions();
      scene.tick(seconds);
      trigger.tick();
    },
  };
}
