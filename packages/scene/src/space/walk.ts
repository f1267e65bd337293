import type { Point, SceneObject } from "../stage.ts";
import { type Matrix, matrixOf, transformed } from "./transform.ts";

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

/** Visits what is shown and fills some space, where `mayTouch` passes a ball around it. That spares most a matrix. */
export function walkNear(
  objects: readonly SceneObject[],
  ignored: readonly SceneObject[],
  mayTouch: (x: number, y: number, z: number, radius: number) => boolean,
  visit: (object: SceneObject, world: Matrix) => void,
): void {
  const squared = ({ x, y, z }: Point) => x * x + y * y + z * z;
  walk(objects, (object, outer) => {
    if (!object.visible || ignored.includes(object)) return false;
    const { box, scale, position } = object;
    if (!box) return true;
    let { x, y, z } = position;
    let stretch = squared(scale);
    if (outer) {
      [x, y, z] = transformed([x, y, z], outer);
      let sum = 0;
      for (let index = 0; index < 11; index++) sum += (outer[index] as number) ** 2;
      stretch *= sum;
    }
    if (mayTouch(x, y, z, Math.sqrt(stretch * (squared(box.min) + squared(box.max)))))
      visit(object, matrixOf(object, outer));
    return true;
  });
}
