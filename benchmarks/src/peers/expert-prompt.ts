import type { Character, SceneTool, Setup } from "@coreai/bench";
import type { Json, JsonSchema } from "@coreai/core";
import { describeSchema, valuesOf } from "@coreai/tools";
import { systemOf } from "./prompt.ts";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

export const replyOf = (say: string, actions: Json[] = []): string => JSON.stringify({ actions, say });

/** An action's fields stand beside its name, which is the fewest tokens. */
export function replySchema(tools: readonly SceneTool[]): JsonSchema {
  const actions = tools.map(({ name, input }) => ({
    type: "object",
    properties: { name: { const: name }, ...input?.properties },
    required: ["name", ...(input?.required ?? [])],
  }));
  const list =
    tools.length > 0 ? { items: { anyOf: actions }, maxItems: 8 } : { items: { type: "null" }, maxItems: 0 };
  return {
    type: "object",
    properties: { actions: { type: "array", ...list }, say: { type: "string" } },
    required: ["actions", "say"],
  };
}

/** The system prompt, and example turns made from the tools, without which a small model seldom acts. */
export function openingOf(setup: Setup, character: Character): Message[] {
  const { tools } = character;
  if (tools.length === 0) return [{ role: "system", content: systemOf(setup, character) }];
  const rule =
    'Reply in JSON. "actions" holds only what the player asks for right now, and is empty for talk. "say" is your speech.';
  const content = `${systemOf(setup, character)}\nYour actions:\n${tools.map(signature).join("\n")}\n${rule}`;
  const [first = "weather", second = first] = tools
    .flatMap((tool) => Object.values(tool.choices ?? {}))
    .flatMap((values) => values.at(-1) ?? []);
  const examples = [
    ["Hello there.", replyOf("Hello.")],
    ...tools.map(example),
    [`I once heard a story about the ${first}.`, replyOf("Is that so?")],
    [`Never mind the ${second}, I don't need that.`, replyOf("As you wish.")],
  ];
  return [
    { role: "system", content },
    ...examples.flatMap(([line = "", reply = ""]): Message[] => [
      { role: "user", content: line },
      { role: "assistant", content: reply },
    ]),
  ];
}

function signature({ name, description, input, choices }: SceneTool): string {
  const fields = Object.entries(input?.properties ?? {}).map(
    ([field, schema]) =>
      `${field}: ${choices?.[field]?.map((value) => JSON.stringify(value)).join(" | ") ?? describeSchema(schema, true)}${schema.description ? ` /* ${schema.description} */` : ""}`,
  );
  return `${name}(${fields.join(", ")}) - ${description}`;
}

function example({ name, input, choices, effect }: SceneTool): string[] {
  const fields = (input?.required ?? []).map((field) => {
    const schema = input?.properties?.[field] ?? {};
    return [field, (choices?.[field] ?? valuesOf(schema))?.at(-1) ?? (schema.type === "string" ? "that" : 2)];
  });
  const words = [name.replaceAll("_", " "), ...fields.map(([, value]) => value)].join(" ");
  return [
    `Please ${words}.`,
    replyOf(effect === "read" ? "Let me see." : "Done.", [{ name, ...Object.fromEntries(fields) }]),
  ];
}
