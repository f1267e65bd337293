import { CoreAIError } from "@coreai/core";
import {
  bindTools,
  commaList,
  fields,
  findName,
  type GameTool,
  json,
  list,
  parseDocument,
  suggest,
  text,
  toolEntry,
} from "@coreai/documents";
import { z } from "zod";
import { recipeTool } from "./recipe.ts";
import type { Skill } from "./skill.ts";

export interface SkillFileOptions {
  /** The game's tools, which the file names. */
  tools?: readonly GameTool[];
  /** For messages. */
  file?: string;
}

const step = fields({ tool: text(), input: z.record(z.string(), json).optional() });
const recipe = fields({
  name: text(),
  description: text(),
  steps: list(step),
  parameters: z.record(z.string(), text()).optional(),
});
// Other programs keep their own keys in these files.
const frontMatter = fields(
  {
    name: text(),
    description: text(),
    tools: commaList(toolEntry).optional(),
    recipes: list(recipe).optional(),
  },
  "ignored",
);

/** Reads a `SKILL.md`. Its body is the instructions. Throws `bad-request` with the line of a fault. */
export function parseSkill(
  source: string | Uint8Array,
  { tools: given = [], file = "SKILL.md" }: SkillFileOptions = {},
): Skill {
  const { read, fault, body } = parseDocument(source, file);
  const { name, description, tools: entries = [], recipes: written = [] } = read(frontMatter);
  const tools = bindTools(entries, given, fault);
  const names = tools.map((each) => each.name);

  const recipes = written.map((each, index) => {
    const steps = each.steps.map(({ tool, input }, place) => {
      const found = findName(tool, names);
      if (!found)
        throw fault(
          ["recipes", index, "steps", place],
          `"${tool}" is not among this skill's tools. ${suggest(tool, names)}`,
        );
      return { tool: found, input };
    });
    try {
      recipeTool({ ...each, steps }, tools);
    } catch (error) {
      throw error instanceof CoreAIError ? fault(["recipes", index], error.message) : error;
    }
    return { ...each, steps };
  });
  return { name, description, instructions: body, tools, recipes };
}
