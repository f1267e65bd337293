export type { Recipe } from "./recipe.ts";
export type { Skill } from "./skill.ts";
export { createSkills, type Skills, type SkillsOptions } from "./skills.ts";
