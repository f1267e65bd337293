import { positionOf } from "../space/transform.ts";
import { rounded } from "../space/vector.ts";
import type { SceneObject, Stage } from "../stage.ts";
import { kindOf, nameOf } from "./report.ts";

const maxNamed = 12;
const maxShapes = 5;
const maxLines = 30;
const maxChildren = 8;

function entryOf(object: SceneObject, withPlace: boolean): string {
  const [name, kind] = [nameOf(object), kindOf(object)];
  const place = withPlace ? ` at [${rounded(positionOf(object), 1).join(", ")}]` : "";
  return `${name}${name.replace(/_\d+$/, "") === kind.replaceAll(" ", "_") ? "" : ` (${kind})`}${place}`;
}

/** Names the oldest and the newest of the top objects, and counts the rest by shape. */
export function describe(stage: Stage, withPlaces: boolean): string {
  const { roots } = stage;
  if (roots.length === 0) return "The scene is empty.";
  const hidden = roots.slice(maxNamed / 3, Math.max(maxNamed / 3, roots.length - (2 * maxNamed) / 3));
  const named = [...roots.slice(0, maxNamed / 3), ...roots.slice(maxNamed / 3 + hidden.length)];
  const text = `In the scene: ${named.map((object) => entryOf(object, withPlaces)).join(", ")}.`;
  if (hidden.length === 0) return text;
  const counts = new Map<string, number>();
  for (const { shape } of hidden) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const common = [...counts].sort((a, b) => b[1] - a[1]).slice(0, maxShapes);
  return `${text} And ${hidden.length} more, among them ${common.map(([shape, count]) => `${count} ${shape}`).join(", ")}.`;
}

/** An indented tree of a bounded size. */
export function outline(tops: readonly SceneObject[]): string {
  const lines: string[] = [];
  function list(objects: readonly SceneObject[], indent: string, most: number): void {
    for (const [index, object] of objects.entries()) {
      if (index >= most || lines.length >= maxLines)
        return void lines.push(`${indent}and ${objects.length - index} more`);
      lines.push(indent + entryOf(object, false));
      const isCrowd = tops.length > 1 && object.children.length > maxChildren;
      if (indent.length < 3) list(object.children, `${indent} `, isCrowd ? 2 : maxLines);
    }
  }
  list(tops, "", maxLines);
  return lines.join("\n") || "The scene is empty.";
}
