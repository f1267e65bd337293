import { z } from "zod";
import { describe, outline } from "../reading/describe.ts";
import { find as search } from "../reading/find.ts";
import { brief, details } from "../reading/report.ts";
import { type Hit, raycast } from "../space/rays.ts";
import { centerOf, positionOf, wholeBoundsOf } from "../space/transform.ts";
import { plus, round, rounded } from "../space/vector.ts";
import { type BuiltIn, builtIn, length, oneOf, vector } from "./fields.ts";

const object = z.string();
const listed = 10;
const maxListed = 1000;

export const find: BuiltIn = builtIn({
  name: "find",
  description: "Find or count objects, nearest first.",
  effect: "read",
  input: z.object({
    query: z.string().optional(),
    tag: z.string().optional(),
    near: object.optional(),
    position: vector.optional(),
    radius: length.optional(),
    limit: z.int().optional(),
  }),
  examples: { "How many vases are there?": { query: "vase" } },
  run({ near, position, limit = listed, ...criteria }, edit) {
    oneOf({ near, position }, !criteria.radius);
    const except = near === undefined ? undefined : edit.get(near);
    const from = except ? positionOf(except) : position;
    const { total, first } = search(edit.stage, {
      ...criteria,
      from,
      except,
      limit: Math.min(Math.max(1, limit), maxListed),
    });
    const objects = first.map(({ object, distance }) => ({
      ...brief(object),
      ...(from && { distance: round(distance) }),
    }));
    return { total, objects };
  },
});

const report = ({ object, distance, point }: Hit) => ({
  object: object.name,
  distance: round(distance),
  position: rounded(point),
});

export const looking: readonly BuiltIn[] = [
  builtIn({
    name: "describe_scene",
    description: "Look around: what is in the scene, and where.",
    effect: "read",
    input: z.object({}),
    run: (_, { stage }) => describe(stage, true),
  }),
  builtIn({
    name: "inspect",
    description: "Read an object's position, rotation, scale, size, tags and components.",
    effect: "read",
    input: z.object({ object }),
    run: ({ object: name }, edit) => details(edit.get(name)),
  }),
  builtIn({
    name: "hierarchy",
    description: "List the tree of parents and children, of the scene or one object.",
    effect: "read",
    input: z.object({ object: object.optional() }),
    run: ({ object: name }, edit) => outline(name ? [edit.get(name)] : edit.stage.roots),
  }),
  builtIn({
    name: "raycast",
    description: "Find the first object that a ray from a position hits.",
    effect: "read",
    input: z.object({ position: vector, direction: vector, range: length.optional() }),
    run({ position, direction, range }, { stage }) {
      if (Math.hypot(...direction) === 0)
        throw new Error("A direction cannot be [0, 0, 0]. Down is [0, -1, 0].");
      const hit = raycast(stage, position, direction, [], range);
      return hit ? { hit: true, ...report(hit) } : { hit: false };
    },
  }),
  builtIn({
    name: "line_of_sight",
    description: "Check whether an object can see a target, or what blocks its view.",
    effect: "read",
    input: z.object({ object, target: object }),
    run({ object: name, target }, edit) {
      const [viewer, seen] = [edit.get(name), edit.get(target)];
      const eye = centerOf(wholeBoundsOf(viewer));
      const way = plus(centerOf(wholeBoundsOf(seen)), eye, -1);
      const distance = Math.hypot(...way);
      const hit = distance > 0 ? raycast(edit.stage, eye, way, [viewer, seen], distance) : undefined;
      return { clear: !hit, distance: round(distance), ...(hit && { blocked_by: hit.object.name }) };
    },
  }),
];
