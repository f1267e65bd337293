import { allKeys, type Changes, differingKeys, keysOf, read } from "./changes.ts";
import { componentTypes } from "./components.ts";
import { dataOf, type ObjectData } from "./data.ts";
import type { Edit } from "./history.ts";
import { subtreeOf } from "./space/walk.ts";
import type { SceneObject } from "./stage.ts";

function dataWith(object: SceneObject, values: Changes): ObjectData {
  const all = { ...read(object, allKeys), ...values };
  const components = Object.fromEntries(
    componentTypes.flatMap((type) => (all[type] ? [[type, all[type]]] : [])),
  );
  const { name, shape } = object;
  return dataOf({
    ...all,
    name,
    shape,
    components,
    protected: object.protected,
    children: [],
    box: undefined,
  } as SceneObject);
}

/** What a save holds, by name, of each object that half-done work has touched: its state before that work. */
export function beforeEdits(edits: readonly Edit[]): Map<string, ObjectData | undefined> {
  const earlier = new Map<SceneObject, Changes>();
  const spawned = new Set<SceneObject>();
  for (const edit of edits.toReversed()) {
    if (edit.type === "other") continue;
    const known = earlier.get(edit.object) ?? {};
    if (edit.type === "spawn") spawned.add(edit.object);
    else if (edit.type === "destroy") {
      for (const below of subtreeOf(edit.object)) earlier.set(below, earlier.get(below) ?? {});
      earlier.set(edit.object, { ...known, parent: edit.parent });
    } else {
      // What another has written since is finished work.
      const taken = differingKeys(edit.object, edit.after);
      const own = keysOf(edit.before).filter((key) => key in known || !taken.includes(key));
      earlier.set(edit.object, {
        ...known,
        ...Object.fromEntries(own.map((key) => [key, edit.before[key]])),
      });
    }
  }
  return new Map([
    ...[...spawned].map(({ name }) => [name, undefined] as const),
    ...[...earlier].flatMap(([object, values]) =>
      spawned.has(object) ? [] : [[object.name, dataWith(object, values)] as const],
    ),
  ]);
}
