import { z } from "zod";
import type { NewObject } from "../data.ts";
import type { Editor } from "../editor.ts";
import { subtreeOf } from "../space/walk.ts";
import type { SceneObject } from "../stage.ts";
import { type BuiltIn, builtIn } from "./fields.ts";

/** The objects of a scene, parents first, or a function that builds it. */
export type Level = readonly NewObject[] | ((edit: Editor) => void);

export function build(edit: Editor, level: Level): void {
  if (typeof level === "function") level(edit);
  else for (const object of level) edit.spawn(object);
}

function clear(edit: Editor, objects: readonly SceneObject[]): void {
  for (const object of objects.toReversed()) {
    if (!subtreeOf(object).some((each) => each.protected)) edit.destroy(object);
    else if (!object.protected) clear(edit, object.children);
  }
}

export function loadAction(scenes: Readonly<Record<string, Level>>): BuiltIn {
  return builtIn({
    name: "load_scene",
    description: "Go to another scene or level. It replaces all that is not protected.",
    input: z.object({ scene: z.string() }),
    choices: { scene: Object.keys(scenes) },
    run({ scene }, edit) {
      clear(edit, edit.stage.roots);
      edit.asGame(() => build(edit, scenes[scene] ?? []));
      return { scene, objects: edit.stage.count };
    },
  });
}
