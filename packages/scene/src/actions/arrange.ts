import { quat } from "gl-matrix";
import { z } from "zod";
import { color, colorInWords } from "../color.ts";
import { toName } from "../names.ts";
import { brief, transformOf } from "../reading/report.ts";
import { intoFreeSpace, onTopOf, ontoGround } from "../space/placement.ts";
import { positionOf, wholeBoundsOf } from "../space/transform.ts";
import { fromDegrees, perAxis, plus, toVector } from "../space/vector.ts";
import { lineOf, subtreeOf } from "../space/walk.ts";
import { type BuiltIn, builtIn, change, factors, guideNamed, oneOf, vector } from "./fields.ts";

const object = z.string();
const maxTags = 8;

export const move: BuiltIn = builtIn({
  name: "move",
  description: "Move an object. Give one of the places.",
  input: z.object({
    object,
    position: vector.optional(),
    offset: change.optional(),
    on: object.optional(),
    near: object.optional(),
  }),
  examples: {
    "Lift the desk by 4.": { object: "desk", offset: [0, 4, 0] },
    "Move the vase next to the desk.": { object: "vase", near: "desk" },
  },
  run({ object: name, position, offset, on, near }, edit) {
    oneOf({ position, offset, on: on || undefined, near: near || undefined });
    const moved = edit.get(name);
    const guide = guideNamed(edit, on || near);
    if (lineOf(guide).includes(moved))
      throw new Error(`"${guide?.name}" moves with it. Name another object.`);
    if (guide)
      edit.move(
        moved,
        on ? onTopOf(moved, guide) : intoFreeSpace(edit.stage, moved, guide, edit.host.limits.bounds),
      );
    else if (position) edit.move(moved, plus(position, positionOf(moved), -1));
    else edit.move(moved, offset ?? [0, -wholeBoundsOf(moved).min[1], 0]);
    return brief(moved);
  },
});

export const paint: BuiltIn = builtIn({
  name: "paint",
  description: "Change an object's color.",
  input: z.object({ object, color }),
  examples: { "Make the desk purple.": { object: "desk", color: "purple" } },
  run({ object: name, color }, edit) {
    const painted = edit.get(name);
    const parts = subtreeOf(painted).filter(({ box }) => box);
    if (parts.length === 0) throw new Error(`"${painted.name}" has no surface to paint.`);
    for (const part of painted.box ? [painted] : parts) edit.update(part, { color });
    return { object: painted.name, color: colorInWords(parts[0]?.color ?? color) };
  },
});

export const destroy: BuiltIn = builtIn({
  name: "destroy",
  description: "Remove or delete an object.",
  input: z.object({ object }),
  run({ object: name }, edit) {
    const destroyed = edit.get(name);
    const below = subtreeOf(destroyed).length - 1;
    edit.destroy(destroyed);
    return { object: destroyed.name, destroyed: true, ...(below > 0 && { pieces: below }) };
  },
});

export const arranging: readonly BuiltIn[] = [
  builtIn({
    name: "rotate",
    description: "Turn, spin or tilt an object by some degrees, or set its whole rotation.",
    input: z.object({
      object,
      degrees: z.number().optional(),
      axis: z.enum(["x", "y", "z"]).default("y"),
      rotation: change.optional(),
    }),
    examples: { "Turn the desk 30 degrees.": { object: "desk", degrees: 30 } },
    run({ object: name, degrees, axis, rotation }, edit) {
      oneOf({ degrees, rotation });
      const turned = edit.get(name);
      const turn = fromDegrees(rotation ?? perAxis((each) => ("xyz"[each] === axis ? (degrees ?? 0) : 0)));
      const [a, b] = [turn, rotation ? fromDegrees([0, 0, 0]) : turned.rotation];
      const [x = 0, y = 0, z = 0, w = 1] = quat.multiply([], [a.x, a.y, a.z, a.w], [b.x, b.y, b.z, b.w]);
      edit.change(turned, { rotation: { x, y, z, w } });
      return { object: turned.name, rotation: transformOf(turned).rotation };
    },
  }),
  builtIn({
    name: "resize",
    description: "Make an object bigger or smaller, twice or half its size, by a factor. Or set its scale.",
    input: z.object({ object, factor: z.number().positive().optional(), scale: factors.optional() }),
    examples: { "Make the desk three times as big.": { object: "desk", factor: 3 } },
    run({ object: name, factor, scale }, edit) {
      oneOf({ factor, scale });
      const resized = edit.get(name);
      edit.update(resized, { scale: scale ?? plus([0, 0, 0], toVector(resized.scale), factor) });
      return { object: resized.name, scale: transformOf(resized).scale };
    },
  }),
  builtIn({
    name: "set_parent",
    description: "Attach an object to a parent, which it then moves with. With no parent, detach it.",
    input: z.object({ object, parent: object.optional() }),
    run({ object: name, parent }, edit) {
      const child = edit.get(name);
      edit.setParent(child, parent || undefined);
      return { object: child.name, parent: child.parent?.name ?? null };
    },
  }),
  ...[true, false].map((visible) =>
    builtIn({
      name: visible ? "show" : "hide",
      description: visible ? "Make a hidden object visible again." : "Make an object invisible.",
      input: z.object({ object }),
      run({ object: name }, edit) {
        const shown = edit.get(name);
        edit.update(shown, { visible });
        const cover = lineOf(shown.parent).find((each) => !each.visible);
        return {
          object: shown.name,
          visible: shown.visible && !cover,
          ...(cover && { hidden_by: cover.name }),
        };
      },
    }),
  ),
  builtIn({
    name: "set_tag",
    description: "Give an object a tag, or take it away.",
    input: z.object({ object, tag: z.string().min(1), remove: z.boolean().default(false) }),
    run({ object: name, tag, remove }, edit) {
      const tagged = edit.get(name);
      const others = tagged.tags.filter((each) => each.toLowerCase() !== toName(tag).toLowerCase());
      if (!remove && others.length >= maxTags)
        throw new Error(`An object may have ${maxTags} tags. Remove one first.`);
      edit.change(tagged, { tags: remove || !toName(tag) ? others : [...others, toName(tag)] });
      return { object: tagged.name, tags: [...tagged.tags] };
    },
  }),
  builtIn({
    name: "place_on_ground",
    description: "Lower a floating object until it rests on what is below.",
    input: z.object({ object }),
    run({ object: name }, edit) {
      const placed = edit.get(name);
      const { offset, on } = ontoGround(edit.stage, placed, edit.host.limits.bounds.max[1]);
      edit.move(placed, offset);
      return { ...brief(placed), ...(on && { on: on.name }) };
    },
  }),
];
