import { estimateTokens, type Note, type Scope, type Tool } from "@coreai/core";
import { describeSchema, head, listChoices, offer } from "@coreai/tools";
import type { ReadySkill } from "./skill.ts";

// What a prompt says of skills.

const catalogueTokens = 300;
const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** Names with descriptions where those fit, or else as many names as do. */
export function catalogueOf(skills: readonly ReadySkill[]): string {
  const lines = skills.map(({ name, description }) => `${name}: ${head(oneLine(description), 160)}`);
  const full = ["Skills, which read_skill loads:", ...lines].join("\n");
  if (estimateTokens(full) <= catalogueTokens) return full;
  let left = catalogueTokens;
  const names = skills.flatMap(({ name }) => {
    left -= estimateTokens(`${name}, `);
    return left > 0 ? name : [];
  });
  const more = skills.length - names.length;
  return `Skills, which read_skill loads by name or topic: ${names.join(", ")}${more > 0 ? `, and ${more} more` : ""}.`;
}

function signatureOf({ name, description, input }: Tool): string {
  const takesInput = Object.keys(input.properties ?? {}).length > 0 || input.additionalProperties;
  return oneLine(`${name}${takesInput ? ` ${describeSchema(input, true)}` : ""} - ${description}`);
}

/** The notes of a loaded skill. What changes with the game has its own, so that the rest is not told again. */
export async function notesOf({ name, instructions, tools }: ReadySkill, scope: Scope): Promise<Note[]> {
  const live = await Promise.all(
    tools.map(async (tool) => {
      const spec = await offer(tool, scope);
      if (!spec) return `${tool.name} cannot be used now.`;
      return Object.entries(spec.choices ?? {}).map(
        ([field, values]) => `Available for ${tool.name}, as ${field}: ${listChoices(values)}.`,
      );
    }),
  );
  const changes = tools.some((tool) => tool.when || Object.keys(tool.choices).length > 0);
  return [
    { subject: `skill ${name}`, text: instructions && `Skill ${name}: ${instructions}` },
    {
      subject: `tools ${name}`,
      ofTools: true,
      text: tools.length > 0 ? [`Tools of ${name}, for use_tool:`, ...tools.map(signatureOf)].join("\n") : "",
    },
    {
      subject: `choices ${name}`,
      ofTools: true,
      text: changes ? live.flat().join("\n") || `All tools of ${name} can be used now.` : "",
    },
  ];
}
