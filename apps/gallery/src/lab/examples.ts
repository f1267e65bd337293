import type { Extension, Tool } from "@coreai/core";

/** Kinds of request that a small model gets wrong without an example. A larger one is not shown them. */
const examples: Record<string, Tool["examples"]> = {
  spawn: {
    "Build a house.": { shape: "house" },
    "Add a green cube.": { shape: "cube", color: "green" },
    "Build a blue wall 5 long and 3 high.": {
      shape: "cube",
      color: "blue",
      layout: "wall",
      count: 5,
      rows: 3,
    },
  },
  destroy: { "Remove the vase.": { object: "vase" } },
  undo: { "Undo it.": {} },
};

/** It changes the scene and makes no copy, since Lua knows its scene by identity. */
export function addExamples(scene: Extension): void {
  const tools = scene.tools?.map((each) => ({
    ...each,
    examples: { ...each.examples, ...examples[each.name] },
  }));
  Object.assign(scene, { tools });
}
