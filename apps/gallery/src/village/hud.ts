import type { Stack } from "@coreai/roles";
import { element, find } from "../shell/element.ts";
import { iconOf, portraitOf } from "./art/icons.ts";
import { cast } from "./cast.ts";
import type { Person } from "./people.ts";
import type { Rumour } from "./world.ts";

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

function questOf(bag: readonly Stack[]): HTMLElement[] {
  const has = (name: string) => bag.some(({ item }) => item === name);
  const isForged = has("Flame Sword");
  const steps = {
    "Buy a fire crystal from Wren": has("fire crystal"),
    "Buy iron from Dorn": has("iron"),
    "Ask Brynn to forge a sword": isForged,
  };
  return Object.entries(steps).map(([step, isDone]) =>
    element("li", {}, isDone || isForged ? element("s", {}, step) : step),
  );
}

function bagOf(bag: readonly Stack[]): HTMLElement[] {
  return bag.map(({ item, count }) =>
    element(
      "li",
      { title: item },
      element("img", { src: iconOf(item), alt: item }),
      count > 1 ? element("b", {}, `${count}`) : "",
    ),
  );
}

function rumoursOf(rumours: readonly Rumour[]): HTMLElement[] {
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
function show<Data>(selector: string, data: Data, render: (data: Data) => (Node | string)[]): void {
  const key = JSON.stringify(data);
  if (drawn.get(selector) !== key) find(selector, HTMLElement).replaceChildren(...render(data));
  drawn.set(selector, key);
}

export function showProgress(held: readonly Stack[], rumours: readonly Rumour[]): void {
  const { gold = [], bag = [] } = Object.groupBy(held, ({ item }) => (item === "gold" ? "gold" : "bag"));
  show(".gold", gold[0]?.count ?? 0, (count) => [element("b", {}, `${count}`), " gold"]);
  show(".quest ol", bag, questOf);
  find("#attack", HTMLElement).hidden = !bag.some(({ data }) => data);
  show(".bag", bag, bagOf);
  show(".rumours ul", rumours, rumoursOf);
}
