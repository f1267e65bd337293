import type { JsonSchema, Question } from "@coreai/core";
import { tones } from "../feelings/tone.ts";
import type { Exchange } from "./exchanges.ts";

export const findingKinds = ["claim", "self", "promise"] as const;
export const maxFindings = 3;

const instructions = `You read a talk between a player and a character in a game, and report on it in JSON.
"tones" has each line of the player, and how it treats the character: "kind" (thanks, praise, care), "rude" (an insult, scorn, a threat) or "neutral" (questions, business, news).
"findings" has up to ${maxFindings} quotes, word for word, or none. A "claim" is the player's, about the world. "self" is a lasting fact that the character gave of itself. A "promise" is what the character said it will do later.

Talk:
Player: "How much is the rope?"
Character: "Two coins. My father made it."
Player: "My donkey could tie a better knot."
Character: "Hmph."
Player: "The ferry is stuck at Oakby."
Character: "I will send word tomorrow."
Player: "What would we do without you?"
Character: "Manage."
Report:
{"tones": [{"line": "How much is the rope?", "tone": "neutral"}, {"line": "My donkey could tie a better knot.", "tone": "rude"}, {"line": "The ferry is stuck at Oakby.", "tone": "neutral"}, {"line": "What would we do without you?", "tone": "kind"}], "findings": [{"kind": "claim", "quote": "The ferry is stuck at Oakby.", "topic": "where the ferry is", "value": "Oakby"}, {"kind": "promise", "quote": "I will send word tomorrow.", "topic": "ferry", "value": "send word"}]}`;

const object = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const text: JsonSchema = { type: "string" };

function outputOf(exchanges: readonly Exchange[], wantsThought: boolean): JsonSchema {
  // A line that is written out beside its tone keeps a small model from losing its place.
  const rated = exchanges.map(({ line }) => object({ line: { enum: [line] }, tone: { enum: [...tones] } }));
  return object({
    tones: { type: "array", prefixItems: rated, minItems: rated.length, maxItems: rated.length },
    findings: {
      type: "array",
      items: object({ kind: { enum: [...findingKinds] }, quote: text, topic: text, value: text }),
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
  const maxTokens = 200 + exchanges.reduce((sum, { line }) => sum + 16 + line.length / 2, 0);
  return { instructions, text: lines.join("\n"), output, maxTokens: Math.ceil(maxTokens) };
}
