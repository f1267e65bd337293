import type { SceneObject, Stage } from "../stage.ts";
import { type Bounds, boundsOf, inverseOf, type Matrix, transformed } from "./transform.ts";
import { perAxis, plus, toPoint, toVector, type Vector } from "./vector.ts";
import { walkNear } from "./walk.ts";

export interface Hit {
  object: SceneObject;
  distance: number;
  point: Vector;
}

const slack = 1e-9;

/** The distances between which a line is inside a box. */
function span(origin: Vector, direction: Vector, { min, max }: Bounds): [number, number] | undefined {
  let [near, far] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const axis of [0, 1, 2] as const) {
    const a = (min[axis] - slack - origin[axis]) / direction[axis];
    const b = (max[axis] + slack - origin[axis]) / direction[axis];
    near = Math.max(near, Math.min(a, b));
    far = Math.min(far, Math.max(a, b));
  }
  return near <= far && far >= 0 ? [near, far] : undefined;
}

/** A ray that starts inside a shape does not hit it. */
function hitShape(object: SceneObject, world: Matrix, origin: Vector, direction: Vector): number | undefined {
  const inverse = inverseOf(world);
  if (!inverse || !object.box) return undefined;
  const start = transformed(origin, inverse);
  const way = plus(transformed(plus(origin, direction), inverse), start, -1);
  if (object.shape !== "sphere")
    return span(start, way, { min: toVector(object.box.min), max: toVector(object.box.max) })?.[0];
  const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const offset = plus(start, [0, -0.5, 0]);
  const [a, b, c] = [dot(way, way), dot(way, offset), dot(offset, offset) - 0.25];
  return (-b - Math.sqrt(b * b - a * c)) / a;
}

/** The first visible object on a ray, other than those in `ignored` and what is below them. */
export function raycast(
  stage: Stage,
  origin: Vector,
  toward: Vector,
  ignored: readonly SceneObject[] = [],
  range: number = Number.POSITIVE_INFINITY,
): Hit | undefined {
  const length = Math.hypot(...toward);
  const direction = perAxis((axis) => toward[axis] / length);
  let first: Hit | undefined;
  function isNear(x: number, y: number, z: number, radius: number): boolean {
    const dx = x - origin[0];
    const dy = y - origin[1];
    const dz = z - origin[2];
    const along = dx * direction[0] + dy * direction[1] + dz * direction[2];
    return dx * dx + dy * dy + dz * dz - along * along <= radius * radius + 1e-6;
  }
  walkNear(stage.roots, ignored, isNear, (object, world) => {
    const limit = first?.distance ?? range;
    if ((span(origin, direction, boundsOf(object, world))?.[0] ?? limit) >= limit) return;
    const distance = stage.hit
      ? stage.hit(object, toPoint(origin), toPoint(direction))
      : hitShape(object, world, origin, direction);
    if (distance !== undefined && distance >= 0 && distance < limit)
      first = { object, distance, point: plus(origin, direction, distance) };
  });
  return first;
}
