import { hexOf } from "../color.ts";
import { transformed } from "../space/transform.ts";
import { toVector, type Vector } from "../space/vector.ts";
import { walk } from "../space/walk.ts";
import type { SceneObject, Stage } from "../stage.ts";

export interface Search {
  /** Each word must be in an object's name, shape or tags, or be its colour. */
  query?: string | undefined;
  tag?: string | undefined;
  /** With it the nearest come first. */
  from?: Vector | undefined;
  radius?: number | undefined;
  except?: SceneObject | undefined;
  limit: number;
}

const fillers = /^(the|an?|all|any|every|everything|objects?|things?)$/;

function matcherOf(query: string): (object: SceneObject) => boolean {
  const words =
    query
      .slice(0, 200)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const tests = words
    .filter((word) => !fillers.test(word))
    .map((word) => ({
      pattern: new RegExp(word.replace(/(?<=...)(?:(?<=s|x|ch|sh)es|ies|(?<!s)s)$/, ""), "i"),
      hex: /^\p{L}+$/u.test(word) ? hexOf(word) : undefined,
    }));
  return (object) => {
    for (const { pattern, hex } of tests) {
      // A red_cube that has been painted blue is not red.
      if (hex && object.color ? object.color === hex : pattern.test(object.name)) continue;
      if (!pattern.test(object.shape) && !object.tags.some((tag) => pattern.test(tag))) return false;
    }
    return true;
  };
}

/** Counts every match, and keeps only the first few. */
export function find(
  stage: Stage,
  { query, tag, from, radius = Number.POSITIVE_INFINITY, except, limit }: Search,
): { total: number; first: { object: SceneObject; distance: number }[] } {
  const matches = query ? matcherOf(query) : undefined;
  const wanted = tag?.trim().toLowerCase().replaceAll(" ", "_");
  const hasTag = (each: string) => each === tag || each.toLowerCase() === wanted;
  const first: { object: SceneObject; distance: number }[] = [];
  let total = 0;

  walk(stage.roots, (object, outer) => {
    if (object === except || (wanted && !object.tags.some(hasTag)) || (matches && !matches(object))) return;
    let distance = 0;
    if (from) {
      let { x, y, z } = object.position;
      if (outer) [x, y, z] = transformed(toVector(object.position), outer);
      distance = Math.sqrt((x - from[0]) ** 2 + (y - from[1]) ** 2 + (z - from[2]) ** 2);
      if (distance > radius + 1e-9) return;
    }
    total++;
    if (first.length === limit && distance >= (first[limit - 1]?.distance ?? 0)) return;
    first.splice(first.findLastIndex((other) => other.distance <= distance) + 1, 0, { object, distance });
    first.length = Math.min(first.length, limit);
  });
  return { total, first };
}
