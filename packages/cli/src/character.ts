import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { AgentDefinition, Json } from "@coreai/core";
import { projectDefaults } from "./manifest.ts";

/** What a character module exports. */
export interface Character {
  default: AgentDefinition;
  lore?: string;
  /** A line about the game, shown at the start and whenever it changes. */
  status?(): string;
  /** The game's own state, which is kept beside the conversation. */
  capture?(): Json;
  restore?(state: Json): void;
}

const traveller: Character = {
  default: {
    id: "traveller",
    instructions: "You are a weary traveller at a campfire. You speak in one or two short sentences.",
  },
};

/** The given module, or the one that `coreai.character` names in `package.json`, or a plain character. */
export async function loadCharacter(given: string | undefined): Promise<Character & { path?: string }> {
  const path = given ?? (await projectDefaults()).character;
  if (path === undefined) return traveller;
  if (!existsSync(path)) throw new Error(`There is no character at ${path}. Check the path.`);

  const character: Partial<Character> = await import(pathToFileURL(path).href);
  if (typeof character.default?.instructions !== "string") {
    throw new Error(`${path} must export an agent definition as its default, with an id and instructions.`);
  }
  return { ...(character as Character), path };
}
