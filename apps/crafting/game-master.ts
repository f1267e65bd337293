// A game master who watches the player's health, on a real model. Run it as `pnpm game-master [model]`.
import { setTimeout as sleep } from "node:timers/promises";
import { llamaCpp } from "@coreai/backend-llamacpp";
import { createRuntime, describeOutcome } from "@coreai/core";
import { fighter, hurt } from "./src/combat.ts";
import { watchOver } from "./src/watch.ts";

const ai = createRuntime({ backend: llamaCpp({ model: process.argv[2] }) });
const hero = fighter("The hero", 100);
let hasActed = false;
const { tick } = watchOver(ai, hero, ({ text, calls }) => {
  for (const { name, input, outcome } of calls)
    console.log(`  ${name} ${JSON.stringify(input)} → ${describeOutcome(outcome)}`);
  console.log(`Game master: ${text}`);
  hasActed = true;
});
await ai.prepare();

for (let frame = 0; !hasActed && frame < 2400; frame++) {
  if (frame % 10 === 0 && frame < 40) {
    hurt(hero, 20);
    console.log(`A goblin strikes. The hero has ${hero.health} health.`);
  }
  tick(0.05);
  await sleep(50);
}
console.log(`The hero has ${hero.health} health.`);
await ai.dispose();
