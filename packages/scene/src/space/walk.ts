import type { SceneObject } from "../stage.ts";
import { type Matrix, matrixOf } from "./transform.ts";

/** Visits parents before their children. `outer` is the parent's world matrix. `false` skips the children. */
export function walk(
  objects: readonly SceneObject[],
  visit: (object: SceneObject, outer: Matrix | undefined) => unknown,
  outer?: Matrix,
): void {
  for (const object of objects) {
    if (visit(object, outer) === false) continue;
    const { children } = object;
    if (children.length > 0) walk(children, visit, matrixOf(object, outer));
  }
}

/** The object and all that is below it, parents first. */
export function subtreeOf(object: SceneObject): SceneObject[] {
  const all = [object];
  for (const { children } of all) for (const child of children) all.push(child);
  return all;
}

/** The object and all that is above it. */
export function lineOf(object: SceneObject | undefined): SceneObject[] {
  return object ? [object, ...lineOf(object.parent)] : [];
}
