import type { ToolSpec } from "@coreai/core";
import type { CallFormat } from "./call-formats.ts";
import { json } from "./notation.ts";

const quoted = JSON.stringify;
const hex = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const either = (options: readonly string[]) => `(${options.join(" | ")})`;
const nameCharacters = [..."-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"];

const jsonValue = String.raw`value ::= string | number | "true" | "false" | "null" | "[" (value ("," " "? value)*)? "]" | "{" (member ("," " "? member)*)? "}"
member ::= string ":" " "? value
string ::= "\"" ([^"\\\n] | "\\" [^\n])* "\""
number ::= "-"? [0-9]+ ("." [0-9]+)? ([eE] [+-]? [0-9]+)?`;

/**
 * One call of a Qwen format, between its `open` and its `close`, as GBNF. This is `callSegments` for an
 * engine that samples by itself: the form is fixed, the values are free, and unless `forced` the model may
 * write a name that is not listed, and be refused.
 */
export function callGrammar(format: CallFormat, tools: readonly ToolSpec[], forced: boolean): string {
  const { lead, join, notation, tail } = format;
  const isJson = notation === json;
  const value = isJson ? "value" : `text ${quoted("</parameter>\n")}`;
  const [beforeKey, afterKey] = notation.key("KEY").split("KEY") as [string, string];

  // Fields come in any order, since a fixed one would make the model drop a field that it meant.
  function fields(key: string | undefined, someRequired = false): string {
    const field = `${quoted(beforeKey)} ${key} ${quoted(afterKey)} ${value}`;
    const all = key ? `(${field} (${quoted(notation.between)} ${field})*)${someRequired ? "" : "?"}` : "";
    return `${quoted(join + notation.open)} ${all} ${quoted(notation.close)}`;
  }

  const listed = tools.map(({ name, input }) => {
    const names = Object.keys(input.properties ?? {});
    const keys = names.map((each) => quoted(isJson ? quoted(each).slice(1, -1) : each));
    const isOpen = input.additionalProperties ?? keys.length === 0;
    const all = isOpen ? [...keys, "key"] : keys;
    return `${quoted(name)} ${fields(all.length > 0 ? either(all) : undefined, Boolean(input.required?.length))}`;
  });
  const others = forced ? [] : [`${otherThan(tools.map(({ name }) => name))} ${fields("key")}`];
  return [
    `root ::= ${quoted(lead)} ${either([...listed, ...others])} ${quoted(tail)}`,
    String.raw`key ::= [^"<>\\\n]+`,
    "rest ::= [a-zA-Z0-9_-]*",
    isJson ? jsonValue : `text ::= ${without("</parameter")}`,
  ].join("\n");
}

/** Any name but these. Were they let in too, their own fields would bind nothing. */
function otherThan(names: readonly string[]): string {
  const byFirst = Map.groupBy(names.filter(Boolean), (name) => name[0] as string);
  const free = nameCharacters.filter((character) => !byFirst.has(character));
  const options = [...byFirst].map(
    ([first, group]) => `${quoted(first)} ${otherThan(group.map((name) => name.slice(1)))}`,
  );
  if (free.length > 0) options.push(`[${free.join("").replace("-", "\\-")}] rest`);
  return `${either(options)}${names.includes("") ? "" : "?"}`;
}

/** Any text up to a marker. */
function without(marker: string): string {
  const options = [...marker].map((next, at) => `${quoted(marker.slice(0, at))} [^${hex(next)}]`);
  return `${either(options)}*`;
}
