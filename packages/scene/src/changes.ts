import { type Components, type ComponentType, componentTypes } from "./components.ts";
import type { Properties, SceneObject, Stage } from "./stage.ts";

/** New values for an object. Each component counts as a property, so that undo can tell them apart. */
export type Changes = Partial<Properties & Components>;
export type Key = keyof Changes;

export const placementKeys: readonly Key[] = ["parent", "position", "rotation", "scale"];
export const allKeys: readonly Key[] = [...placementKeys, "color", "visible", "tags", ...componentTypes];

export const keysOf = (changes: Changes): Key[] => Object.keys(changes) as Key[];
const isComponent = (key: Key): key is ComponentType => componentTypes.includes(key as ComponentType);

/** A copy of an object's values as they are now. */
export function read(object: SceneObject, keys: readonly Key[]): Changes {
  const copy = (key: Key) => {
    if (isComponent(key)) return object.components[key];
    if (key === "tags") return [...object.tags];
    if (key !== "position" && key !== "scale" && key !== "rotation") return object[key];
    const { x, y, z } = object[key];
    return key === "rotation" ? { x, y, z, w: object.rotation.w } : { x, y, z };
  };
  return Object.fromEntries(keys.map((key) => [key, copy(key)]));
}

export function write(stage: Stage, object: SceneObject, changes: Changes): void {
  const properties = Object.entries(changes).filter(([key]) => !isComponent(key as Key));
  if (properties.length > 0) stage.update(object, Object.fromEntries(properties));
  for (const key of keysOf(changes)) if (isComponent(key)) stage.setComponent(object, key, changes[key]);
}

export function differingKeys(object: SceneObject, expected: Changes): Key[] {
  const now = read(object, keysOf(expected));
  return keysOf(expected).filter((key) =>
    key === "parent"
      ? now.parent !== expected.parent
      : JSON.stringify(now[key]) !== JSON.stringify(expected[key]),
  );
}
