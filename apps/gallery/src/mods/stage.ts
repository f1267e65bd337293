import { element, find } from "../shell/element.ts";
import type { Battle } from "./arena/battle.ts";
import type { Scenery } from "./arena/scenery.ts";
import { createView, type View } from "./arena/view.ts";

export interface Game {
  battle: Battle;
  advance(seconds: number): void;
}

const longestStep = 1 / 30;
const longestFrame = 0.1;
const fastForward = 3;

/** Sets an element's text, and leaves the page alone if it is the same, as in most frames. */
export function write(target: Element, value: string | number): void {
  if (target.textContent !== String(value)) target.textContent = String(value);
}

/** Shows a few words over the arena for a moment. */
export function announce(text: string): void {
  find(".herald", HTMLElement).replaceChildren(element("span", {}, text));
}

function toggle(name: string, className: string): HTMLButtonElement {
  const button = element("button", { className, ariaLabel: name, title: name, ariaPressed: "false" });
  button.onclick = () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
  };
  return button;
}

/** Runs a game on the page's stage, with buttons to pause and hurry it. `onFrame` updates the rest of the page. */
export function play(game: Game, scenery: Scenery, onFrame: () => void): View {
  const view = createView(find(".stage canvas", HTMLCanvasElement), scenery);
  const [pause, hurry] = [toggle("Pause", "pause"), toggle("Fast forward", "hurry")];
  find(".stage", HTMLElement).append(element("div", { className: "pace" }, pause, hurry));

  let drawn = 0;
  let before = performance.now();
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const pace = pause.ariaPressed === "true" ? 0 : hurry.ariaPressed === "true" ? fastForward : 1;
    const seconds = pace * Math.min(longestFrame, Math.max(0, now - before) / 1000);
    before = now;
    const steps = Math.ceil(seconds / longestStep);
    for (let step = 0; step < steps; step++) game.advance(seconds / steps);
    // A paused game is drawn again only when a unit has joined it.
    if (steps > 0 || game.battle.units.length !== drawn) view.draw(game.battle);
    drawn = game.battle.units.length;
    onFrame();
  });
  return view;
}
