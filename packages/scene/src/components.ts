import { z } from "zod";
import { color } from "./color.ts";

export interface Components {
  /** It falls and can be pushed. `bounce` is from 0 to 1. */
  readonly body?: { mass: number; gravity: boolean; bounce: number };
  /** Bodies do not pass through it. */
  readonly collider?: { hull: "cuboid" | "round" | "mesh" };
  readonly light?: { beam: "point" | "spot" | "sun"; color: string; intensity: number; range: number };
  readonly audio?: { sound: string; volume: number; loop: boolean };
  readonly camera?: { fov: number };
  readonly text?: { text: string; color: string };
  readonly particles?: { effect: "sparks" | "smoke" | "fire" | "snow"; density: number; color?: string };
  readonly trail?: { color: string; seconds: number };
}

export type ComponentType = keyof Components;
export type NewComponents = { [Type in ComponentType]?: Partial<Components[Type]> };

const between = (least: number, most: number, usual: number) =>
  z.number().min(least).max(most).default(usual);

/** The settings of each component, with their bounds and defaults. */
export const componentSchemas: Record<ComponentType, z.ZodObject> = {
  body: z.strictObject({
    mass: between(0.01, 10_000, 1),
    gravity: z.boolean().default(true),
    bounce: between(0, 1, 0),
  }),
  collider: z.strictObject({ hull: z.enum(["cuboid", "round", "mesh"]).default("cuboid") }),
  light: z.strictObject({
    beam: z.enum(["point", "spot", "sun"]).default("point"),
    color: color.prefault("white"),
    intensity: between(0, 10, 1),
    range: between(0.1, 1000, 12),
  }),
  audio: z.strictObject({ sound: z.string(), volume: between(0, 1, 1), loop: z.boolean().default(true) }),
  camera: z.strictObject({ fov: between(10, 120, 60) }),
  text: z.strictObject({ text: z.string().min(1).max(200), color: color.prefault("white") }),
  particles: z.strictObject({
    effect: z.enum(["sparks", "smoke", "fire", "snow"]).default("sparks"),
    density: z.int().min(1).max(500).default(60),
    color: color.optional(),
  }),
  trail: z.strictObject({ color: color.prefault("white"), seconds: between(0.1, 10, 1) }),
};

export const componentTypes = Object.keys(componentSchemas) as ComponentType[];
