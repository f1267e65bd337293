import type { SchemaSource } from "@coreai/core";
import { isObject } from "@coreai/tools";
import { z } from "zod";
import { type ActionDefinition, type SceneAction, sceneAction } from "../action.ts";
import type { Draft } from "../editor.ts";
import type { Vector } from "../space/vector.ts";

/** One of the scene's own actions, which may use more than the game's can. */
export type BuiltIn = SceneAction<Draft>;
export const builtIn: <Source extends SchemaSource>(definition: ActionDefinition<Source, Draft>) => BuiltIn =
  sceneAction;

/** Models and scripts also write `{ x, y, z }`, which may come wrapped in a list. */
function inOrder(written: unknown): unknown {
  const fields = Array.isArray(written) && written.length === 1 ? written[0] : written;
  return isObject(fields) ? [fields.x, fields.y, fields.z] : written;
}

/** Its length is checked and not shown, which saves ten tokens at each use. */
export const vector: z.ZodType<Vector> = z.preprocess(
  inOrder,
  z.array(z.number()).refine(({ length }) => length === 3, "Give three numbers, as [x, y, z]"),
) as z.ZodType as z.ZodType<Vector>;

/** Throws unless exactly one of these is given, or with `optional` none. */
export function oneOf(fields: Record<string, unknown>, optional = false): void {
  const given = Object.values(fields).filter((value) => value !== undefined).length;
  if (given > 1 || (given === 0 && !optional))
    throw new Error(`Give ${given ? "only " : ""}one of: ${Object.keys(fields).join(", ")}.`);
}
