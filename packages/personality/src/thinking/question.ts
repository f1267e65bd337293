import type { JsonSchema, Question } from "@coreai/core";
import type { Tone } from "../feelings/tone.ts";
import type { Exchange } from "./exchanges.ts";

export const findingKinds = ["claim", "self", "promise"] as const;
export const maxFindings = 3;

// Asked for a line's type alone, a small model says "other" too often. Its sentiment, just before, cures that.
const sentiments = ["positive", "neutral", "negative"];
export const lineTypes: Readonly<Record<string, Tone>> = {
  compliment: "kind",
  other: "neutral",
  insult: "rude",
};

const examples = [
  ["How much is the rope?", "neutral", "other"],
  ["My donkey ties a better knot.", "negative", "insult"],
  ["What would we do without you?", "positive", "compliment"],
  ["I'll take two.", "neutral", "other"],
  ["Oh, brilliant. Broken again.", "negative", "insult"],
  ["Wolves ate my sheep.", "neutral", "other"],
  ["Rest a while, I'll row.", "positive", "compliment"],
  ["I have to be in Oakby by noon.", "neutral", "other"],
  ["nice boat mate", "positive", "compliment"],
  ["move it grandpa", "negative", "insult"],
  ["This is for your trouble.", "positive", "compliment"],
  ["Nobody asked for your opinion.", "negative", "insult"],
].map(([line, sentiment, type]) => `{"line": "${line}", "sentiment": "${sentiment}", "type": "${type}"}`);

const instructions = `You read a talk between a player and a character in a game, and report on it in JSON. "lines" has each line of the player, its sentiment toward the character, and whether it is a compliment (or thanks, or care), an insult (or a threat), or other. "findings" has up to ${maxFindings} quotes, word for word, or none: a "claim" of the player's about the world, a lasting fact that the character gave of its "self", or a "promise" of the character's. For example:
{"lines": [${examples.join(", ")}], "findings": [{"kind": "claim", "quote": "Wolves ate my sheep.", "topic": "what ate the sheep", "value": "wolves"}]}`;

const object = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const oneOf = (values: readonly string[]): JsonSchema => ({ type: "string", enum: [...values] });
const text: JsonSchema = { type: "string" };

function outputOf(exchanges: readonly Exchange[], wantsThought: boolean): JsonSchema {
  // A line that is written out beside its tone keeps a small model from losing its place.
  const rated = (lines: string[]) =>
    object({
      line: oneOf(lines),
      sentiment: oneOf(sentiments),
      type: oneOf(Object.keys(lineTypes)),
    });
  const lines = exchanges.map(({ line }) => line);
  return object({
    lines: {
      type: "array",
      prefixItems: lines.map((line) => rated([line])),
      // OpenAI refuses an array with no `items`.
      items: rated([...new Set(lines)]),
      minItems: lines.length,
      maxItems: lines.length,
    },
    findings: {
      type: "array",
      items: object({ kind: oneOf(findingKinds), quote: text, topic: text, value: text }),
      maxItems: maxFindings,
    },
    ...(wantsThought && { thought: text }),
  });
}

/** `topics` are those that it has beliefs on, so that a rival claim is filed under the same one. */
export function questionOn(
  exchanges: readonly Exchange[],
  topics: readonly string[],
  wantsThought: boolean,
): Omit<Question, "scope"> {
  const lines = [
    ...(topics.length > 0
      ? [`Known topics: ${topics.map((topic) => JSON.stringify(topic)).join(", ")}`]
      : []),
    ...(wantsThought
      ? ['Add "thought": one sentence of the character\'s diary, on what it thinks of this player.']
      : []),
    "Talk:",
    ...exchanges.flatMap(({ line, reply }) => [`Player: "${line}"`, `Character: "${reply}"`]),
    "Report:",
  ];
  const output = outputOf(exchanges, wantsThought);
  const maxTokens = 200 + exchanges.reduce((sum, { line }) => sum + 28 + line.length / 2, 0);
  return { instructions, text: lines.join("\n"), output, maxTokens: Math.ceil(maxTokens) };
}
