import { CoreAIError } from "@coreai/core";
import { fill, placeholdersIn, suggest } from "@coreai/documents";
import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { McpService } from "../service.ts";
import type { ServedRecipe, ServedSkill } from "./options.ts";

const invalid = (message: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, message);

function parametersOf({ steps }: ServedRecipe): string[] {
  const values = steps.flatMap(({ input = {} }) => Object.values(input));
  return [...new Set(values.flatMap((value) => placeholdersIn(JSON.stringify(value))))];
}

/** Each recipe as a prompt that asks for its steps. */
export function promptsOf(skills: readonly ServedSkill[]): Pick<McpService, "listPrompts" | "getPrompt"> {
  const recipes = [...new Set(skills.flatMap((skill) => skill.recipes ?? []))];
  const names = recipes.map(({ name }) => name);
  const twin = names.find((name, index) => names.indexOf(name) < index);
  if (twin)
    throw new CoreAIError("bad-request", `There are two recipes named "${twin}". Rename one of them.`);

  return {
    listPrompts: async () =>
      recipes.map((recipe) => ({
        name: recipe.name,
        description: recipe.description,
        arguments: parametersOf(recipe).map((name) => ({
          name,
          description: recipe.parameters?.[name],
          required: true,
        })),
      })),
    async getPrompt({ name, arguments: values = {} }) {
      const recipe = recipes[names.indexOf(name)];
      if (!recipe) throw invalid(`There is no prompt ${JSON.stringify(name)}. ${suggest(name, names)}`);
      const missing = parametersOf(recipe).find((parameter) => !Object.hasOwn(values, parameter));
      if (missing) throw invalid(`The prompt "${name}" needs the argument "${missing}".`);
      const steps = recipe.steps.map(
        ({ tool, input = {} }, index) => `${index + 1}. ${tool} ${JSON.stringify(fill(input, values))}`,
      );
      const text = [recipe.description, "Call these tools in order, and stop if one fails:", ...steps].join(
        "\n",
      );
      return {
        description: recipe.description,
        messages: [{ role: "user", content: { type: "text", text } }],
      };
    },
  };
}
