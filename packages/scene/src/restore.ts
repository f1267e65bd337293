import { CoreAIError } from "@coreai/core";
import { allKeys, differingKeys, write } from "./changes.ts";
import { changesOf, dataOf, type ObjectData } from "./data.ts";
import type { Director } from "./director.ts";
import { primitiveBoxes } from "./shapes.ts";
import { lineOf, walk } from "./space/walk.ts";
import type { SceneObject, Stage } from "./stage.ts";

function objectsOf(stage: Stage): SceneObject[] {
  const objects: SceneObject[] = [];
  walk(stage.roots, (object) => objects.push(object));
  return objects;
}

/** Every object as JSON, parents first. */
export const snapshotOf = (stage: Stage): ObjectData[] => objectsOf(stage).map(dataOf);

const unset = Object.fromEntries(allKeys.map((key) => [key, undefined]));

/** Makes a stage as a snapshot has it. An object that the stage has no shape for comes back as an empty one. */
export function restore(director: Director, snapshot: readonly ObjectData[]): void {
  const { stage } = director.host;
  const isWhole = (data: ObjectData) =>
    typeof data?.name === "string" &&
    [data.position, data.rotation, data.scale, data.tags].every(Array.isArray);
  if (!Array.isArray(snapshot) || !snapshot.every(isWhole))
    throw new CoreAIError("bad-request", "This is not a snapshot of a scene. Give what snapshot() returned.");
  const wanted = new Map(
    (snapshot as readonly ObjectData[]).map((data) => [
      data.name,
      { data, changes: { ...unset, ...changesOf(data), tags: [...data.tags] } },
    ]),
  );
  const stays = ({ name, shape }: SceneObject) => wanted.get(name)?.data.shape === shape;

  director.reset();
  const objects = objectsOf(stage);
  for (const object of objects) {
    const parent = wanted.get(object.name)?.data.parent;
    if (stays(object) && object.parent && (!stays(object.parent) || object.parent.name !== parent))
      stage.update(object, { parent: undefined });
  }
  for (const object of objects.reverse()) if (!stays(object)) stage.remove(object);
  for (const { name, shape, protected: isProtected = false } of snapshot as readonly ObjectData[]) {
    const isKnown = primitiveBoxes.has(shape) || stage.prefabs.includes(shape);
    if (!stage.get(name)) stage.add(name, isKnown ? shape : "empty", isProtected);
  }
  for (const [name, { data, changes }] of wanted) {
    const object = stage.get(name) as SceneObject;
    const parent = data.parent === undefined ? undefined : stage.get(data.parent);
    const all = { ...changes, parent: lineOf(parent).includes(object) ? undefined : parent };
    write(stage, object, Object.fromEntries(differingKeys(object, all).map((key) => [key, all[key]])));
  }
}
