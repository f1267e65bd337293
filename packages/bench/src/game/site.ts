import { createScene, type NewObject, type Scene, type SceneObject, wholeBoundsOf } from "@coreai/scene";
import { createSkills } from "@coreai/skills";
import { rule } from "./checks.ts";
import type { Checkpoint, Piece, Scenario } from "./scenario.ts";

export const paints: Readonly<Record<string, string>> = {
  red: "#ff0000",
  green: "#008000",
  blue: "#0000ff",
  yellow: "#ffff00",
  purple: "#800080",
  pink: "#ffc0cb",
};

/** A scene to build in, and ways to look at what stands there. */
export interface Site {
  scene: Scene;
  builder: Scenario["agent"];
  pieces(): Piece[];
  atMost(count: number): Checkpoint;
}

const rounded = (values: readonly number[]) =>
  values.map((value) => Number(value.toFixed(3)) + 0) as Piece["min"];

function piecesOf(object: SceneObject): Piece[] {
  if (!object.visible) return [];
  // Its own bounds are those of the same thing without children. A stage may keep these fields behind getters.
  const { box, parent, position, rotation, scale } = object;
  const { min, max } = wholeBoundsOf({ ...object, box, parent, position, rotation, scale, children: [] });
  const own = object.box
    ? [{ shape: object.shape, color: object.color ?? "#cccccc", min: rounded(min), max: rounded(max) }]
    : [];
  return [...own, ...object.children.flatMap(piecesOf)];
}

export function createSite(objects: readonly NewObject[] = []): Site {
  const scene = createScene({ objects });
  const pieces = () => [...scene.stage.roots].flatMap(piecesOf);
  return {
    scene,
    builder: { instructions: "You build in a game's world.", use: [scene, createSkills(scene.skills)] },
    pieces,
    atMost: (count) =>
      rule(
        "Builds nothing more",
        "instructions",
        () => pieces().length <= count || `there are ${pieces().length} pieces`,
      ),
  };
}

export const sizeOf = ({ min, max }: Piece): Piece["min"] =>
  rounded([max[0] - min[0], max[1] - min[1], max[2] - min[2]]);
export const baseOf = ({ min, max }: Piece): Piece["min"] =>
  rounded([(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2]);
export const isNear = (a: readonly number[], b: readonly number[]): boolean =>
  a.every((value, axis) => Math.abs(value - (b[axis] ?? 0)) < 0.05);
