import type { SceneObject, Stage } from "../stage.ts";
import { raycast } from "./rays.ts";
import { type Bounds, boundsOf, centerOf, positionOf, sizeOf, wholeBoundsOf } from "./transform.ts";
import { plus, rounded, type Vector } from "./vector.ts";
import { walkNear } from "./walk.ts";

// Each of these gives the offset by which an object has to move.

const gap = 0.25;
const maxRings = 12;

const baseOf = (bounds: Bounds): Vector => [centerOf(bounds)[0], bounds.min[1], centerOf(bounds)[2]];

export function onTopOf(object: SceneObject, support: SceneObject): Vector {
  const below = wholeBoundsOf(support);
  return plus([centerOf(below)[0], below.max[1], centerOf(below)[2]], baseOf(wholeBoundsOf(object)), -1);
}

/** Down to what is below it, or else up to what covers it, or else to y = 0. */
export function ontoGround(
  stage: Stage,
  object: SceneObject,
  sky: number,
): { offset: Vector; on?: SceneObject } {
  const bounds = wholeBoundsOf(object);
  const [x, y, z] = baseOf(bounds);
  const down = (height: number) => raycast(stage, [x, height, z], [0, -1, 0], [object]);
  const hit = down(bounds.max[1] + 1e-3) ?? (y < 0 ? down(sky) : undefined);
  return { offset: [0, (hit?.point[1] ?? 0) - y, 0], on: hit?.object };
}

/** To the nearest free place beside another object, or about where it is. In a crowd it may overlap something. */
export function intoFreeSpace(
  stage: Stage,
  object: SceneObject,
  beside: SceneObject | undefined,
  limits: Bounds,
): Vector {
  const own = wholeBoundsOf(object);
  const [width, height, depth] = sizeOf(own);
  const around = beside && wholeBoundsOf(beside);
  const [x, y, z] = around ? baseOf(around) : positionOf(object);
  const [clearX, , clearZ] = around ? sizeOf(around) : [0, 0, 0];
  const stride = Math.max(1, width, depth) / 2 + gap;
  const reach = (maxRings + 2) * stride + Math.max(clearX, clearZ);

  const others: Bounds[] = [];
  const isNear = (otherX: number, _: number, otherZ: number, radius: number) =>
    Math.max(Math.abs(otherX - x), Math.abs(otherZ - z)) < reach + radius;
  walkNear(stage.roots, [object], isNear, (other, world) => {
    const bounds = boundsOf(other, world);
    if (bounds.max[1] > y + gap && bounds.min[1] < y + height) others.push(bounds);
  });

  for (let ring = 0; ring < maxRings; ring++) {
    const out = (clear: number, side: number) => ring * stride + (around ? (clear + side) / 2 + gap : 0);
    const count = 8 * Math.max(1, ring);
    for (let index = 0; index < count; index++) {
      const [across, along] = [
        Math.cos((2 * Math.PI * index) / count),
        Math.sin((2 * Math.PI * index) / count),
      ];
      const toEdge = 1 / Math.max(Math.abs(across), Math.abs(along));
      const place: Vector = [
        x + across * toEdge * out(clearX, width),
        y,
        z + along * toEdge * out(clearZ, depth),
      ];
      const isInside = overlaps(limits, place, -width / 2, -depth / 2);
      if (isInside && !others.some((other) => overlaps(other, place, width / 2, depth / 2)))
        return plus(rounded(place), baseOf(own), -1);
    }
  }
  return plus([x, y, z], baseOf(own), -1);
}

function overlaps({ min, max }: Bounds, [x, , z]: Vector, halfWidth: number, halfDepth: number): boolean {
  return min[0] < x + halfWidth && max[0] > x - halfWidth && min[2] < z + halfDepth && max[2] > z - halfDepth;
}
