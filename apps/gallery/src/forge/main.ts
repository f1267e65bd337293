import { armyOf } from "../mods/arena/battle.ts";
import { field } from "../mods/arena/units.ts";
import { showChat, showMods } from "../mods/panel.ts";
import { announce, play, write } from "../mods/stage.ts";
import { createWorkshop } from "../mods/workshop.ts";
import { find } from "../shell/element.ts";
import { openFrame } from "../shell/frame.ts";
import { examples, firstExamples, starter } from "./examples.ts";
import { createForge } from "./game.ts";
import { colosseum } from "./scenery.ts";
import { smith } from "./smith.ts";

const { ai, prepare } = await openFrame();
const forge = createForge(announce, () => workshop.noticeSoon());
const workshop = createWorkshop(forge.lua, examples);

showMods(workshop, starter);
showChat(ai, ai.agent(smith(workshop)), workshop, [
  "Give me three archers.",
  "Send five skeletons against me.",
  "Drop a meteor every 4 seconds.",
  "I want a giant knight.",
  "Undo that.",
]);

const invitation = find(".invitation", HTMLElement);
find(".invitation button", HTMLButtonElement).onclick = async () => {
  for (const name of firstExamples) await workshop.run(name, examples[name] as string);
  announce("Click the arena for a meteor");
};
workshop.onChange((name) => {
  if (name) invitation.hidden = true;
});

const [blue, red, wins] = [
  find("dd.blue", HTMLElement),
  find("dd.red", HTMLElement),
  find("dd.gold", HTMLElement),
];
const view = play(forge, colosseum, () => {
  write(blue, armyOf(forge.battle, "blue").length);
  write(red, armyOf(forge.battle, "red").length);
  write(wins, `${forge.wins.blue}–${forge.wins.red}`);
});
const canvas = find("canvas", HTMLCanvasElement);
canvas.onclick = (event) => forge.lua.emit("click", view.pointAt(event));
canvas.onkeydown = ({ key }) => {
  const { x, y } = armyOf(forge.battle, "red")[0] ?? { x: field.width / 2, y: field.depth / 2 };
  if (key === "Enter") forge.lua.emit("click", { x, y });
};

await prepare();
