import type { Character, Place, SceneTool, Setup, Turn } from "@coreai/bench";
import type { JsonSchema } from "@coreai/core";

// What the peers tell the model. They get the same lore, state and lists of values as CoreAI.

export const keyOf = ({ character, conversation }: Place): string => `${character.id} ${conversation}`;

export const systemOf = ({ lore }: Setup, { instructions }: Character): string =>
  `${lore}\n${instructions}`.trim();

/** The state goes with the line, so that the prompt only grows, and only when it has changed. */
export function createLineWriter(): (turn: Turn) => string {
  const told = new Map<string, string | undefined>();
  return (turn) => {
    const isNews = turn.state !== undefined && told.get(keyOf(turn)) !== turn.state;
    told.set(keyOf(turn), turn.state);
    return isNews ? `(${turn.state})\n${turn.text}` : turn.text;
  };
}

/** The live choices are described and not enforced, since a forced value buys the wrong thing. */
export function schemaOf({ input = {}, choices = {} }: SceneTool): JsonSchema {
  const fields = Object.entries(input.properties ?? {}).map(([field, schema]) => [
    field,
    choices[field] ? { ...schema, description: `One of: ${choices[field].join(", ")}.` } : schema,
  ]);
  return { ...input, type: "object", properties: Object.fromEntries(fields) };
}

/** For a peer with one limit for calls and speech together. */
export function tokensFor({ maxTokens }: Setup, { character }: Turn): number {
  return maxTokens + (character.tools.length > 0 ? 40 : 0);
}
