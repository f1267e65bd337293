import type { BackendRequest, ToolSpec } from "@coreai/core";
import { isNumeric } from "./hints.ts";
import { listedValues, nameInWords } from "./words.ts";

// Each token between the player's line and a call's last value is time that the player waits.
// So `sell_item(item="axe", count=2)` is written `sell("axe", count=2)`.

/** The tools that every line of a conversation is shown with. */
export function fixedTools({ tools, deferred }: BackendRequest): ToolSpec[] {
  return tools.filter((tool) => !deferred?.likely.includes(tool));
}

/** Whether it takes more than listed values and one number. A tool with examples of its own is left to them. */
export function isOpen(tool: ToolSpec): boolean {
  const free = Object.entries(tool.input.properties ?? {}).filter(([field]) => !listedValues(tool, field));
  const [[, only] = []] = free;
  return !tool.examples && (free.length > 1 || (only !== undefined && !isNumeric(only)));
}

/** Whether a character is taught its open tools by us. A game that has examples of its own is left to them. */
export function needsOpenPrimer(fixed: readonly ToolSpec[]): boolean {
  return fixed.some(isOpen) && !fixed.some((tool) => tool.examples);
}

/** The first word of a fixed tool's name, if it takes input and no other name starts with that word. */
export function shortName(tool: ToolSpec, tools: readonly ToolSpec[]): string {
  const [word = ""] = nameInWords(tool.name).split(" ");
  const isShared = tools.some(({ name }) => name !== tool.name && name.toLowerCase().startsWith(word));
  const isFixed = tools.some(({ name }) => name === tool.name);
  return !isFixed || bareField(tool) === undefined || isShared || word === "none" ? tool.name : word;
}

/** The field that is written with no key: the first, if it is a required string that cannot be taken for another. */
export function bareField(tool: ToolSpec): string | undefined {
  const { input } = tool;
  if (isOpen(tool) && Object.keys(input.properties ?? {}).length > 1) return undefined;
  const [field, schema] = Object.entries(input.properties ?? {})[0] ?? [];
  return schema?.type === "string" && input.required?.includes(field as string) ? field : undefined;
}

export function keyOf(tool: ToolSpec, field: string): string {
  return field === bareField(tool) ? "" : `${field}=`;
}

/** A call up to the end of its last value. */
export function openCall(
  tool: ToolSpec,
  tools: readonly ToolSpec[],
  fields: readonly [string, unknown][],
): string {
  const written = fields.map(([field, value]) => keyOf(tool, field) + JSON.stringify(value));
  return `${shortName(tool, tools)}(${written.join(", ")}`;
}
