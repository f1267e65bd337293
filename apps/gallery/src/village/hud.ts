import { element, find } from "../shell/element.ts";
import { iconOf, portraitOf } from "./art/icons.ts";
import { cast } from "./cast.ts";
import type { Person } from "./people.ts";
import type { World } from "./world.ts";

export function toast(text: string): void {
  find(".toast", HTMLElement).replaceChildren(element("p", {}, text));
}

/** A button for each villager, which walks there. It also makes the game playable without the picture. */
export function showRoster(people: readonly Person[], visit: (person: Person) => void): void {
  const buttons = people.map((person) => {
    const title = `${person.name}, ${person.trade.toLowerCase()}`;
    const portrait = element("img", { src: portraitOf(person.look), alt: "" });
    return element(
      "button",
      { title, ariaLabel: `Go to ${title}`, onclick: () => visit(person) },
      portrait,
      person.name,
    );
  });
  find(".roster", HTMLElement).append(...buttons);
}

function questOf({ bag }: World): HTMLElement[] {
  const isForged = "Flame Sword" in bag;
  const steps = {
    "Buy iron from Dorn": bag.iron,
    "Buy a fire crystal from Wren": bag["fire crystal"],
    "Ask Brynn to forge it": isForged,
  };
  return Object.entries(steps).map(([step, isDone]) =>
    element("li", {}, isDone || isForged ? element("s", {}, step) : step),
  );
}

function bagOf({ bag }: World): HTMLElement[] {
  return Object.entries(bag)
    .filter(([, count]) => count > 0)
    .map(([item, count]) =>
      element(
        "li",
        { title: item },
        element("img", { src: iconOf(item), alt: item }),
        count > 1 ? element("b", {}, `${count}`) : "",
      ),
    );
}

function rumoursOf({ rumours }: World): HTMLElement[] {
  return rumours.slice(0, 2).map(({ caption, knownBy }) => {
    const latest = `${knownBy.at(-1)} ${knownBy.length > 1 ? "has heard" : "knows"}`;
    return element(
      "li",
      {},
      element("p", {}, caption),
      element("small", {}, `${latest} · ${knownBy.length} of ${cast.length}`),
    );
  });
}

const drawn = new Map<string, string>();

/** Cheap enough for every frame: a part is made again only when what it shows has changed. */
export function showWorld(world: World): void {
  const parts: [string, unknown, (world: World) => (Node | string)[]][] = [
    [".gold", world.gold, ({ gold }) => [element("b", {}, `${gold}`), " gold"]],
    [".quest ol", world.bag, questOf],
    [".bag", world.bag, bagOf],
    [".rumours ul", world.rumours, rumoursOf],
  ];
  for (const [selector, source, render] of parts) {
    const key = JSON.stringify(source);
    if (drawn.get(selector) !== key) find(selector, HTMLElement).replaceChildren(...render(world));
    drawn.set(selector, key);
  }
}
