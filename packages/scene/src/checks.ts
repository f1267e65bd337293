import { type Changes, placementKeys, read } from "./changes.ts";
import type { SceneLimits } from "./limits.ts";
import { type Matrix, matrixOf, worldMatrixOf } from "./space/transform.ts";
import { perAxis, rounded, toVector } from "./space/vector.ts";
import { lineOf, subtreeOf, walk } from "./space/walk.ts";
import type { Properties, SceneObject, Stage } from "./stage.ts";

const leastScale = 0.001;

export function checkUnprotected(object: SceneObject, whole: boolean): void {
  const guarded = [...lineOf(object), ...(whole ? subtreeOf(object) : [])].find((each) => each.protected);
  if (guarded === object) throw new Error(`"${object.name}" is protected, and cannot be changed.`);
  if (guarded) throw new Error(`"${object.name}" is joined to "${guarded.name}", which is protected.`);
}

export function checkLights(stage: Stage, { lights }: SceneLimits): void {
  let count = 0;
  walk(stage.roots, ({ components }) => void (components.light && count++));
  if (count >= lights) throw new Error(`The scene may have ${lights} lights. Remove one first.`);
}

/** Throws unless the object and all that is below it would be within the limits after these changes. */
export function checkPlace(object: SceneObject, changes: Changes, limits: SceneLimits): void {
  const next = { ...read(object, placementKeys), ...changes } as Properties;
  if (changes.scale && !toVector(changes.scale).every((side) => side >= leastScale))
    throw new Error(`A scale must be at least ${leastScale} on each axis.`);
  const { min, max } = limits.bounds;

  function check({ name, children }: SceneObject, world: Matrix, depth: number): void {
    const position = perAxis((axis) => world[12 + axis] as number);
    if (
      !position.every((value, axis) => value >= (min[axis] ?? 0) - 1e-9 && value <= (max[axis] ?? 0) + 1e-9)
    )
      throw new Error(`"${name}" would be at [${rounded(position)}]. Stay between [${min}] and [${max}].`);
    if (
      !perAxis((axis) => Math.hypot(...world.slice(4 * axis, 4 * axis + 3))).every(
        (side) => side <= limits.scale + 1e-9,
      )
    )
      throw new Error(`"${name}" would be too large. A scale may be at most ${limits.scale}.`);
    if (depth > limits.depth) throw new Error(`"${name}" would have over ${limits.depth} parents above it.`);
    for (const child of children) check(child, matrixOf(child, world), depth + 1);
  }
  check(object, matrixOf(next, next.parent && worldMatrixOf(next.parent)), lineOf(next.parent).length);
}
