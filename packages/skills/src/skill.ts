import { CoreAIError, type Tool } from "@coreai/core";
import { type Recipe, recipeTool } from "./recipe.ts";

export interface Skill {
  name: string;
  /** One line for the catalogue: what it is for. */
  description: string;
  /** What the character reads when the skill is loaded. */
  instructions?: string;
  tools?: readonly Tool[];
  recipes?: readonly Recipe[];
}

/** A skill whose recipes have become tools. */
export type ReadySkill = Required<Omit<Skill, "recipes">>;

export function readySkills(skills: readonly Skill[]): ReadySkill[] {
  const fault = (text: string) => new CoreAIError("bad-request", text);
  if (!Array.isArray(skills)) throw fault("createSkills takes a list of skills.");
  const names = new Set<string>();
  const all = (skills as readonly Skill[]).flatMap((skill) => skill?.tools ?? []);

  return (skills as readonly Skill[]).map((skill) => {
    const { name, description, instructions = "", tools = [], recipes = [] } = skill ?? {};
    if (
      ![name, description, instructions].every((text) => typeof text === "string") ||
      !/^\S.{0,63}$/.test(name)
    )
      throw fault(
        `The skill "${name}" needs a short "name" and a "description", and its "instructions" must be text.`,
      );
    if (names.size === names.add(name.toLowerCase()).size)
      throw fault(`There are two skills named "${name}". Rename one of them.`);
    if (!tools.every((each) => each?.schema))
      throw fault(`The skill "${name}" has a tool that was not made by tool().`);
    return {
      name,
      description,
      instructions: instructions.trim(),
      tools: [...tools, ...recipes.map((recipe) => recipeTool(recipe, all))],
    };
  });
}
