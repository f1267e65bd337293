// The crafting story, on a real model. Run it as `pnpm story [model] [what the player asks for]`.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { llamaCpp } from "@coreai/backend-llamacpp";
import { describeOutcome } from "@coreai/core";
import { sqliteStore } from "@coreai/store/sqlite";
import { fighter, hurt, suffer } from "./src/combat.ts";
import { openSmithy, type Smithy } from "./src/smithy.ts";

const [model, order = "Can you make me a weapon from iron and a fire crystal?"] = process.argv.slice(2);
const folder = await mkdtemp(join(tmpdir(), "crafting-"));
const tell = (text: string) => console.log(`  ${text}`);

async function launch(): Promise<Smithy> {
  const smithy = openSmithy(
    { backend: llamaCpp({ model }), store: sqliteStore(join(folder, "game.sqlite")) },
    tell,
  );
  tell("The model is loading.");
  await smithy.ai.prepare();
  return smithy;
}

async function say({ brynn }: Smithy, line: string): Promise<void> {
  console.log(`\nYou: ${line}`);
  const { text, calls } = await brynn.ask(line);
  for (const { outcome } of calls) tell(describeOutcome(outcome));
  console.log(`Brynn: ${text}`);
}

function showBag({ inventory }: Smithy): void {
  const stacks = inventory.contentsOf({ player: "player" });
  tell(`Your bag: ${stacks.map(({ item, count }) => `${count} ${item}`).join(", ")}`);
}

async function fight({ forge }: Smithy): Promise<void> {
  const [weapon] = forge.weaponsOf("player");
  if (!weapon) return tell("You have no weapon to fight with.");
  console.log(`\nA troll attacks. The Lua of your ${weapon.name} is: ${weapon.effect}`);
  const [hero, troll] = [fighter("The hero", 40), fighter("The troll", 30)];
  while (hero.health > 0 && troll.health > 0) {
    const blow = await forge.strike(weapon, hero, troll);
    const { log, canAct } = suffer(troll);
    if (canAct) hurt(hero, 6);
    tell(`${[...blow, ...log].join(" ")} (hero ${hero.health}, troll ${troll.health})`);
  }
}

const first = await launch();
await say(first, order);
showBag(first);
await fight(first);
await first.ai.dispose();

console.log("\nThe game is closed, and opened again.");
const second = await launch();
showBag(second);
await say(second, "Do you remember what you forged for me?");
await second.ai.dispose();
await rm(folder, { recursive: true });
