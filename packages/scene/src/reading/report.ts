import { head } from "@coreai/tools";
import { colorInWords } from "../color.ts";
import { positionOf, sizeOf, wholeBoundsOf } from "../space/transform.ts";
import { rounded, toDegrees, toVector, type Vector } from "../space/vector.ts";
import { lineOf } from "../space/walk.ts";
import type { SceneObject } from "../stage.ts";

// What a model is told of one object.

/** A game's own name may be of any length, and must not start a line of a note. */
export const nameOf = ({ name }: SceneObject): string => head(name, 64).replace(/\s+/g, " ");

/** Such as "red cube", or "group of 20 cube". */
export function kindOf({ shape, color, children, visible }: SceneObject): string {
  const [piece] = children;
  const look = `${visible ? "" : "hidden "}${color ? `${colorInWords(color)} ` : ""}`;
  if ((shape !== "empty" && shape !== "group") || !piece) return look + shape;
  const isUniform = children.every((child) => child.shape === piece.shape);
  return `${look}group of ${children.length}${isUniform && piece.shape !== "empty" ? ` ${piece.shape}s` : ""}`;
}

export function brief(object: SceneObject): { object: string; kind: string; position: Vector } {
  return { object: object.name, kind: kindOf(object), position: rounded(positionOf(object)) };
}

export function transformOf(object: SceneObject): { rotation: Vector; scale: Vector } {
  return { rotation: rounded(toDegrees(object.rotation)), scale: rounded(toVector(object.scale), 3) };
}

export function details(object: SceneObject): object {
  const { parent, tags, components } = object;
  return {
    ...brief(object),
    ...transformOf(object),
    size: rounded(sizeOf(wholeBoundsOf(object))),
    ...(parent && { parent: parent.name }),
    ...(tags.length > 0 && { tags: tags.slice(0, 16) }),
    ...(lineOf(object).some((each) => each.protected) && { protected: true }),
    ...components,
  };
}
