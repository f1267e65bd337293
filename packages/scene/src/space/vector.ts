import { quat } from "gl-matrix";
import type { Point, Quaternion } from "../stage.ts";

/** `[x, y, z]`, as models, Lua and saves have it. */
export type Vector = readonly [x: number, y: number, z: number];
export type Axis = 0 | 1 | 2;

export const toPoint = ([x, y, z]: Vector): Point => ({ x, y, z });
export const toVector = ({ x, y, z }: Point): Vector => [x, y, z];
export const perAxis = (valueOn: (axis: Axis) => number): Vector => [valueOn(0), valueOn(1), valueOn(2)];
export const plus = (a: Vector, b: Vector, times = 1): Vector => perAxis((axis) => a[axis] + b[axis] * times);
export const round = (value: number, digits = 2): number => Number(value.toFixed(digits)) + 0;
export const rounded = (vector: Vector, digits = 2): Vector => perAxis((axis) => round(vector[axis], digits));

/** Degrees of pitch, yaw and roll. Yaw is outermost, so that it always turns about the upright axis. */
export function fromDegrees(degrees: Vector): Quaternion {
  const [x = 0, y = 0, z = 0, w = 1] = quat.fromEuler([0, 0, 0, 1], ...degrees, "yxz");
  return { x, y, z, w };
}

export function toDegrees({ x, y, z, w }: Quaternion): Vector {
  const sine = 2 * (w * x - y * z);
  const radians: Vector =
    Math.abs(sine) > 1 - 1e-12
      ? [(Math.sign(sine) * Math.PI) / 2, Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z)), 0]
      : [
          Math.asin(sine),
          Math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y)),
          Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z)),
        ];
  return perAxis((axis) => (radians[axis] * 180) / Math.PI);
}
