import type { Runtime } from "@coreai/core";
import { type World, worldSchema } from "./world.ts";

const slot = "coreai:village";

/** One save holds the world and all that the villagers have heard, as of one instant. */
export async function quickSave(ai: Runtime, world: World): Promise<void> {
  localStorage.setItem(slot, JSON.stringify(await ai.save({ capture: () => world })));
}

/** A save that is damaged changes nothing. */
export async function quickLoad(ai: Runtime, world: World): Promise<void> {
  const text = localStorage.getItem(slot);
  if (text === null) throw new Error("There is no save yet.");
  let saved: World;
  try {
    // The runtime checks its own part.
    saved = worldSchema.parse(JSON.parse(text).game);
  } catch (cause) {
    throw new Error("The save is damaged.", { cause });
  }
  await ai.load(text);
  Object.assign(world, saved);
}
