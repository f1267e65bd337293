import type { Character } from "@coreai/characters";
import { readCharacter } from "@coreai/characters/node";
import { z } from "zod";
import { readJson } from "./read-json.ts";
import { characterOf } from "./run-tests.ts";
import { readScene } from "./scene.ts";

/** A character's file or a scene, which is JSON with `lines`. */
export async function readTested(path: string): Promise<Character> {
  const isScene = await readJson(path, "scene", z.object({ lines: z.array(z.unknown()) }), 5e6).catch(
    () => false,
  );
  return isScene ? characterOf(await readScene(path)) : readCharacter(path);
}
