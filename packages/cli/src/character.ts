import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { type Bindings, bindCharacter, type Character } from "@coreai/characters";
import { readCharacter } from "@coreai/characters/node";
import { type AgentDefinition, type Json, tool } from "@coreai/core";
import { createMemory } from "@coreai/memory";
import { createSkills, type Skill } from "@coreai/skills";
import { readSkills } from "@coreai/skills/node";
import { isObject, messageOf } from "@coreai/tools";
import { projectDefaults } from "./manifest.ts";

/** What a game's module may export. */
export interface Game extends Pick<Bindings, "tools" | "state"> {
  skills?: readonly Skill[];
  /** A line about the game, shown at the start and whenever it changes. */
  status?(): string;
  /** The game's own state. `chat` keeps it between launches, and `test` goes back to it before each run. */
  capture?(): Json;
  restore?(state: Json): void;
}

/** A character, ready to talk to. */
export interface Part {
  definition: AgentDefinition;
  name: string;
  game: Game;
  greeting?: string;
  notices?: string[];
}

const traveller = {
  id: "traveller",
  instructions: "You are a weary traveller at a campfire. You speak in one or two short sentences.",
};

export const isModule = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

async function importModule<T>(path: string, what: string): Promise<T> {
  if (!existsSync(path)) throw new Error(`There is no ${what} at ${path}. Check the path.`);
  return import(pathToFileURL(path).href).catch((cause: unknown) => {
    throw new Error(`${path} could not be loaded: ${messageOf(cause)}`, { cause });
  });
}

/** The given module, or the project's if the character lies in its folder. A character's file never chooses code. */
export async function loadGame(character: string, given: string | undefined): Promise<Game> {
  const { game } = await projectDefaults();
  const way = game === undefined ? ".." : relative(dirname(game), character);
  const path = given ?? (way.startsWith("..") || isAbsolute(way) ? undefined : game);
  if (path === undefined) return {};
  const { tools, ...rest } = await importModule<Game>(path, "game module");
  if (!Object.values(tools ?? []).every(isObject))
    throw new Error(`${path} must export "tools" as a list of tools.`);
  return { ...rest, tools: Object.values(tools ?? []).map((each) => ("schema" in each ? each : tool(each))) };
}

/** Skills come from the game, and from a `skills` folder beside the character or beside its folder. */
export async function bindingsOf(
  character: Character,
  path: string,
  { tools, state, skills = [] }: Game,
): Promise<Bindings> {
  const personality = character.personality && (await import("@coreai/personality")).createPersonality();
  if (!character.skills?.length) return { tools, state, personality };
  const folder = [join(dirname(path), "skills"), join(dirname(path), "..", "skills")].find((each) =>
    existsSync(each),
  );
  const written = folder ? await readSkills(folder, { tools }) : [];
  return { tools, state, personality, skills: createSkills([...skills, ...written]) };
}

/** A character's file, or a module whose default export is an agent definition, or a plain character. */
export async function loadPart(path: string | undefined, gamePath: string | undefined): Promise<Part> {
  if (path === undefined) return { definition: traveller, name: "Traveller", game: {} };
  if (isModule(path)) {
    const {
      default: definition,
      lore,
      ...game
    } = await importModule<Game & { default?: AgentDefinition; lore?: string }>(path, "character");
    if (typeof definition?.instructions !== "string")
      throw new Error(`${path} must export an agent definition as its default, with an id and instructions.`);
    return {
      definition: { lore, ...definition },
      name: String(definition.id).replace(/^./, (letter) => letter.toUpperCase()),
      game,
    };
  }
  const character = await readCharacter(path);
  const game = await loadGame(path, gamePath);
  const definition = bindCharacter(character, {
    ...(await bindingsOf(character, path, game)),
    use: [createMemory()],
  });
  return { definition, game, name: character.name, greeting: character.greeting, notices: character.notices };
}
