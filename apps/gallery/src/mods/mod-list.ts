import { element } from "../shell/element.ts";
import type { Workshop } from "./workshop.ts";

export interface ModList {
  root: HTMLElement;
  /** `own` names the player's new mods, which may never have run. */
  show(selected: string | undefined, own: readonly string[]): void;
}

interface Actions {
  select(name: string): void;
  turn(name: string, on: boolean): void;
}

function originOf({ examples, lua, find }: Workshop, name: string): string {
  const mod = find(name);
  if (!Object.hasOwn(examples, name)) return mod?.author ? "from chat" : "yours";
  return mod && lua.mods.read(name) !== examples[name] ? "edited example" : "example";
}

function createRow(name: string, { select, turn }: Actions) {
  const power = element("input", {
    type: "checkbox",
    role: "switch",
    ariaLabel: name,
    onchange: () => turn(name, power.checked),
  });
  const origin = element("small");
  const button = element("button", { onclick: () => select(name) }, element("span", {}, name), " ", origin);
  return { item: element("li", {}, power, button), power, button, origin };
}

/** Rows are kept and updated, so that the one in use keeps the focus. New ones go on top. */
export function createModList(workshop: Workshop, actions: Actions): ModList {
  const root = element("ul", { ariaLabel: "Mods" });
  const rows = new Map<string, ReturnType<typeof createRow>>();
  return {
    root,
    show(selected, own) {
      const loaded = workshop.lua.mods.list().map(({ name }) => name);
      for (const name of new Set([...Object.keys(workshop.examples).reverse(), ...own, ...loaded])) {
        const row = rows.get(name) ?? createRow(name, actions);
        if (!rows.has(name)) {
          root.prepend(row.item);
          root.scrollTop = 0;
        }
        rows.set(name, row);
        row.power.checked = workshop.find(name)?.status === "running";
        row.button.ariaCurrent = name === selected ? "true" : null;
        row.origin.textContent = row.origin.dataset.origin = originOf(workshop, name);
      }
    },
  };
}
