import { z } from "zod";
import { color, colorInWords } from "../color.ts";
import type { Draft } from "../editor.ts";
import { brief } from "../reading/report.ts";
import { primitives } from "../shapes.ts";
import { intoFreeSpace, onTopOf } from "../space/placement.ts";
import { sizeOf, wholeBoundsOf } from "../space/transform.ts";
import { perAxis, type Vector } from "../space/vector.ts";
import type { SceneObject, Stage } from "../stage.ts";
import { type BuiltIn, builtIn, factors, guideNamed, length, oneOf, vector } from "./fields.ts";

const layouts = ["row", "wall", "grid", "ring"] as const;

/** What players call the primitives. A prefab of such a name comes first. */
const everyday: Readonly<Record<string, string>> = {
  box: "cube",
  block: "cube",
  wall: "cube",
  ball: "sphere",
  pillar: "cylinder",
};

interface Layout {
  layout: (typeof layouts)[number];
  count: number;
  rows: number;
  spacing?: number | undefined;
  radius?: number | undefined;
}

/** Where each piece goes about its group's origin. By default the pieces touch. */
function placesOf({ layout, count, rows, spacing, radius }: Layout, [width, height, depth]: Vector) {
  const across = spacing ?? (width || 1);
  const ringRadius =
    radius ?? Math.max(across, across / 2 / Math.tan(Math.PI / Math.max(3, count)) + depth / 2);
  return Array.from({ length: count * rows }, (_, index): { position: Vector; rotation?: Vector } => {
    const [column, row] = [index % count, Math.floor(index / count)];
    const [x, y] = [(column - (count - 1) / 2) * across, row * (height || 1)];
    if (layout === "grid") return { position: [x, 0, (row - (rows - 1) / 2) * (spacing ?? (depth || 1))] };
    if (layout !== "ring") return { position: [x, y, 0] };
    const angle = (2 * Math.PI * column) / count;
    return {
      position: [ringRadius * Math.sin(angle), y, ringRadius * Math.cos(angle)],
      rotation: [0, (360 * column) / count, 0],
    };
  });
}

function spawnPieces(
  edit: Draft,
  whole: { name: string; position: Vector },
  piece: { shape: string; color?: string | undefined; scale?: Vector | undefined },
  layout: Layout,
): SceneObject {
  const { limits, stage } = edit.host;
  const total = layout.count * layout.rows;
  const most = Math.min(limits.pieces, limits.objects - stage.count - 1);
  if (total > most)
    throw new Error(
      `That is ${total} pieces, and there is room for ${Math.max(0, most)}. Use fewer and larger ones.`,
    );
  const group = edit.spawn({ shape: "empty", ...whole });
  const member = (index: number) => ({
    ...piece,
    parent: group.name,
    name: `${group.name.slice(0, 40)}_piece_${index + 1}`,
  });
  const first = edit.spawn(member(0));
  for (const [index, place] of placesOf(layout, sizeOf(wholeBoundsOf(first))).entries()) {
    if (index === 0) edit.update(first, place);
    else edit.spawn({ ...member(index), ...place });
  }
  return group;
}

export function spawnAction(stage: Stage): BuiltIn {
  const shapes = [...new Set([...primitives, ...Object.keys(everyday), ...stage.prefabs])];
  return builtIn({
    name: "spawn",
    description: "Put or build a new thing, or a group of count x rows.",
    input: z.object({
      shape: z.string(),
      color: color.optional(),
      layout: z.enum(layouts).optional(),
      count: z.int().min(1).optional(),
      rows: z.int().min(1).optional(),
      name: z.string().optional(),
      position: vector.optional(),
      on: z.string().optional(),
      near: z.string().optional(),
      scale: factors.optional(),
      spacing: length.optional(),
      radius: length.optional(),
    }),
    choices: { shape: shapes },
    examples: {
      "Add a pink cone.": { shape: "cone", color: "pink" },
      "Put a sphere on the desk.": { shape: "sphere", on: "desk" },
      "Build a wall 7 long and 2 high.": { shape: "cube", layout: "wall", count: 7, rows: 2 },
      "Make a circle of nine cylinders.": { shape: "cylinder", layout: "ring", count: 9 },
    },
    run({ shape, color, scale, name, position, on, near, count = 1, rows, spacing, radius, ...input }, edit) {
      const [support, beside] = [guideNamed(edit, on), guideNamed(edit, near)];
      oneOf({ position, on: support, near: beside }, true);
      const layout =
        input.layout ?? (radius ? "ring" : shape === "wall" ? "wall" : (rows ?? 1) > 1 ? "grid" : "row");
      if (layout === "grid" && !rows) throw new Error("A grid needs rows, and count for the pieces in each.");
      const isGroup = count * (rows ?? 1) > 1;
      if (radius && !isGroup)
        throw new Error("A radius is for a ring, with a count. For one thing's size, give its scale.");
      if (input.layout && !isGroup) throw new Error(`A ${layout} needs a count of its pieces.`);
      const look = color && !colorInWords(color).startsWith("#") ? `${colorInWords(color)} ` : "";
      const named = name ?? look + (!isGroup ? shape : layout === "wall" ? layout : `${shape} ${layout}`);
      const piece = {
        shape: stage.prefabs.includes(shape) ? shape : (everyday[shape] ?? shape),
        color,
        // A plane has no height to scale.
        scale: scale && shape === "plane" ? ([scale[0], scale[1] || 1, scale[2]] as const) : scale,
      };
      const { min, max } = edit.host.limits.bounds;
      const home = perAxis((axis) =>
        axis !== 1 && (min[axis] > 0 || max[axis] < 0)
          ? (min[axis] + max[axis]) / 2
          : Math.min(Math.max(0, min[axis]), max[axis]),
      );
      const whole = { name: named, position: position ?? home };
      const object = isGroup
        ? spawnPieces(edit, whole, piece, { layout, count, rows: rows ?? 1, spacing, radius })
        : edit.spawn({ ...piece, ...whole });
      if (!position)
        edit.move(
          object,
          support ? onTopOf(object, support) : intoFreeSpace(stage, object, beside, { min, max }),
        );
      return brief(object);
    },
  });
}
