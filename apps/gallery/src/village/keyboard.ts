import type { Point } from "./map.ts";

const sides = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
};

/** Runs `actions` by key code, and returns a function that gives the direction that is held, if any. */
export function listenToKeys(actions: Record<string, () => void>): () => Point | undefined {
  const held = new Set<string>();

  function onDown(event: KeyboardEvent): void {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    // The function keys work while the player types, or F5 would reload the page and lose the game.
    const theirs =
      code === "Enter" ? "coreai-chat, coreai-overlay, button, a" : "coreai-chat, coreai-overlay";
    if (!/^F\d/.test(code) && target instanceof Element && target.closest(theirs)) return;
    if (!(code in actions) && !Object.values(sides).flat().includes(code)) return;
    event.preventDefault();
    held.add(code);
    if (!event.repeat) actions[code]?.();
  }
  addEventListener("keydown", onDown, { capture: true });
  addEventListener("keyup", ({ code }) => held.delete(code), { capture: true });
  addEventListener("blur", () => held.clear());

  const pull = (codes: string[]) => Number(codes.some((code) => held.has(code)));
  return () => {
    const direction = { x: pull(sides.right) - pull(sides.left), y: pull(sides.down) - pull(sides.up) };
    return direction.x || direction.y ? direction : undefined;
  };
}
