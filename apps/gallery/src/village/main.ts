import type { CoreAIBubble } from "@coreai/chat-ui";
import { createMemory } from "@coreai/memory";
import { createForge } from "crafting";
import { element, find } from "../shell/element.ts";
import { openFrame } from "../shell/frame.ts";
import { lore, smith } from "./cast.ts";
import { createFeelings, showFeelings } from "./feelings.ts";
import { Game } from "./game.ts";
import { showProgress, showRoster, toast } from "./hud.ts";
import { listenToKeys } from "./keyboard.ts";
import { createGoods, createPeople, type Person, purse } from "./people.ts";
import { quickLoad, quickSave } from "./quick-save.ts";
import { createView } from "./view.ts";
import { newWorld } from "./world.ts";

const world = newWorld();
const { ai, prepare } = await openFrame({
  lore,
  clock: () => world.seconds * 1000,
  // Crafting asks two more agents.
  limits: { toolMs: 180_000 },
});
const memory = createMemory({ tools: false });
const personality = createFeelings(ai);
const goods = createGoods();
const forge = createForge(ai, { inventory: goods, memory, onStage: toast });
const people = createPeople(ai, { goods, memory, personality, craft: forge.craft });

const leave = element("button", { slot: "actions", onclick: () => game.talk.end() }, "Leave");
const chat = element("coreai-chat", { hidden: true }, leave);
const bubbles = new Map(people.map((person) => [person, element("coreai-bubble", { name: person.name })]));
const bubbleOf = (person: Person) => bubbles.get(person) as CoreAIBubble;
const sign = element("coreai-bubble", { className: "sign" });
find("canvas", HTMLCanvasElement).after(sign, ...bubbles.values());
find("main", HTMLElement).append(chat);

const game = new Game({ ai, world, goods, forge, people, memory, chat, sign, bubbleOf });
const draw = createView(game, world, bubbles, sign);
showRoster(people, (person) => game.visit(person));
const explain = showFeelings(personality, find("coreai-overlay", HTMLElement));

const report = (error: Error) => toast(error.message);
const save = () => void quickSave(ai, world).then(() => toast("Saved"), report);
const load = () =>
  void quickLoad(ai, world).then(() => {
    game.restart();
    toast("Loaded");
  }, report);
const act = () => game.prospect?.act();
find("#save", HTMLElement).onclick = save;
find("#load", HTMLElement).onclick = load;
find("#attack", HTMLElement).onclick = () => game.attack();
find(".prompt", HTMLElement).onclick = act;
const heldDirection = listenToKeys({
  KeyE: act,
  Enter: act,
  Escape: () => game.talk.end(),
  F5: save,
  F9: load,
});

let last = performance.now();
requestAnimationFrame(function frame(now) {
  // A hidden tab pauses the game.
  const seconds = Math.max(0, Math.min((now - last) / 1000, 0.25));
  last = now;
  game.update(seconds, heldDirection());
  draw(seconds);
  if (game.talk.partner) explain(game.talk.partner);
  showProgress(goods.contentsOf(purse), world.rumours);
  requestAnimationFrame(frame);
});

// The others are warmed up as the player walks to them.
game.mayBark = await prepare(["Wren", smith]);
