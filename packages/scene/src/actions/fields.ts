import type { SchemaSource } from "@coreai/core";
import { isObject } from "@coreai/tools";
import { z } from "zod";
import { type ActionDefinition, type SceneAction, sceneAction } from "../action.ts";
import type { Draft } from "../editor.ts";
import type { Vector } from "../space/vector.ts";

import type { SceneObject } from "../stage.ts";

/** One of the scene's own actions, which may use more than the game's can. */
export type BuiltIn = SceneAction<Draft>;
export const builtIn: <Source extends SchemaSource>(definition: ActionDefinition<Source, Draft>) => BuiltIn =
  sceneAction;

/** Its length is checked and not shown, which saves ten tokens at each use. `unsaid` stands for an axis that is left out. */
function vectorOf(unsaid?: number): z.ZodType<Vector> {
  // Models and scripts also write `{ x, y, z }`, or one number for a scale. Either may come wrapped in a list.
  function inOrder(written: unknown): unknown {
    const one = Array.isArray(written) && written.length === 1 ? written[0] : written;
    if (typeof one === "number" && unsaid === 1) return [one, one, one];
    const isPoint = isObject(one) && Object.keys(one).every((key) => /^[xyz]$/.test(key));
    return isPoint ? [one.x ?? unsaid, one.y ?? unsaid, one.z ?? unsaid] : written;
  }
  const three = z.array(z.number()).refine(({ length }) => length === 3, "Give three numbers, as [x, y, z]");
  return z.preprocess(inOrder, three) as z.ZodType as z.ZodType<Vector>;
}

export const length: z.ZodNumber = z.number().refine((value) => value > 0, "It must be above 0");
export const vector: z.ZodType<Vector> = vectorOf();
export const change: z.ZodType<Vector> = vectorOf(0);
export const factors: z.ZodType<Vector> = vectorOf(1);

/** What `on` or `near` names. The ground needs no object. */
export function guideNamed(edit: Draft, name: string | undefined): SceneObject | undefined {
  const ground = /^(?:the )?(ground|floor)$/i.exec(name ?? "")?.[1]?.toLowerCase();
  return !name || (ground && !edit.stage.get(ground)) ? undefined : edit.get(name);
}

/** Throws unless exactly one of these is given, or with `optional` none. */
export function oneOf(fields: Record<string, unknown>, optional = false): void {
  const given = Object.values(fields).filter((value) => value !== undefined).length;
  if (given > 1 || (given === 0 && !optional))
    throw new Error(`Give ${given ? "only " : ""}one of: ${Object.keys(fields).join(", ")}.`);
}
