import { CoreAIError } from "@coreai/core";
import { allKeys, differingKeys, write } from "./changes.ts";
import { beforeEdits } from "./committed.ts";
import { changesOf, dataOf, type ObjectData } from "./data.ts";
import type { Director } from "./director.ts";
import { lineOf, walk } from "./space/walk.ts";
import type { SceneObject, Stage } from "./stage.ts";

function objectsOf(stage: Stage): SceneObject[] {
  const objects: SceneObject[] = [];
  walk(stage.roots, (object) => objects.push(object));
  return objects;
}

/** Every object as JSON, with no half-done work. */
export function snapshotOf({ host: { stage, graveyard }, openEdits }: Director): ObjectData[] {
  const all = new Map<string, ObjectData | undefined>([
    ...graveyard.objects.map((object) => [object.name, { ...dataOf(object), destroyed: true }] as const),
    ...objectsOf(stage).map((object) => [object.name, dataOf(object)] as const),
    ...beforeEdits(openEdits),
  ]);
  return [...all.values()].filter((data) => data !== undefined);
}

const unset = Object.fromEntries(allKeys.map((key) => [key, undefined]));

function checked(snapshot: readonly ObjectData[]): readonly ObjectData[] {
  const isWhole = (data: ObjectData) =>
    typeof data?.name === "string" &&
    [data.position, data.rotation, data.scale, data.tags].every(Array.isArray);
  if (Array.isArray(snapshot) && snapshot.every(isWhole)) return snapshot;
  throw new CoreAIError("bad-request", "This is not a snapshot of a scene. Give what snapshot() returned.");
}

/** Makes a stage as a snapshot has it. An object of the game's own that the snapshot does not know stays. */
export function restore(director: Director, snapshot: readonly ObjectData[]): void {
  const { stage, graveyard } = director.host;
  const wanted = new Map(
    checked(snapshot).map((data) => [
      data.name,
      { data, changes: { ...unset, ...changesOf(data), tags: [...data.tags] } },
    ]),
  );
  function stays(object: SceneObject): boolean {
    const data = wanted.get(object.name)?.data;
    return data ? data.shape === object.shape && !data.destroyed : graveyard.isGames(object);
  }
  function removeOthers(): void {
    const objects = objectsOf(stage);
    for (const object of objects) {
      const parent = wanted.has(object.name) ? wanted.get(object.name)?.data.parent : object.parent?.name;
      if (stays(object) && object.parent && (!stays(object.parent) || object.parent.name !== parent))
        stage.update(object, { parent: undefined });
    }
    for (const object of objects.reverse()) if (!stays(object)) graveyard.remove(object);
  }

  director.reset();
  // First to free the names of what comes back, and then for what came back with it.
  removeOthers();
  graveyard.empty();
  removeOthers();
  const living = [...wanted.values()].filter(({ data }) => !data.destroyed);
  // What the game no longer has keeps its place, for its children.
  for (const { data } of living)
    if (!stage.get(data.name))
      stage.add(data.name, graveyard.isGames(data) ? "empty" : data.shape, data.protected ?? false);
  for (const { data, changes } of living) {
    const object = stage.get(data.name) as SceneObject;
    const parent = data.parent === undefined ? undefined : stage.get(data.parent);
    const all = { ...changes, parent: lineOf(parent).includes(object) ? undefined : parent };
    write(stage, object, Object.fromEntries(differingKeys(object, all).map((key) => [key, all[key]])));
  }
}
