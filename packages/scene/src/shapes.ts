import type { Box } from "./stage.ts";

export const primitives = ["cube", "sphere", "cylinder", "cone", "capsule", "plane", "empty"] as const;
export type Primitive = (typeof primitives)[number];

/** A box that stands on the origin, so that a thing at y = 0 is on the ground at any scale. */
export function standingBox([x, y, z]: readonly [number, number, number]): Box {
  return { min: { x: -x / 2, y: 0, z: -z / 2 }, max: { x: x / 2, y, z: z / 2 } };
}

const unit = standingBox([1, 1, 1]);

export const primitiveBoxes: ReadonlyMap<string, Box | undefined> = new Map(
  Object.entries({
    cube: unit,
    sphere: unit,
    cylinder: unit,
    cone: unit,
    capsule: standingBox([1, 2, 1]),
    plane: standingBox([1, 0, 1]),
    empty: undefined,
  } satisfies Record<Primitive, Box | undefined>),
);
