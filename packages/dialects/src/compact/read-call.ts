import type { Json, ToolSpec } from "@coreai/core";
import { parseCalls } from "@coreai/streaming";
import { childOf, isObject } from "@coreai/tools";
import type { Followed } from "../decoder.ts";
import type { Grounds } from "./grounds.ts";
import { isNumeric } from "./hints.ts";
import { bareField, isOpen, shortName } from "./shorthand.ts";
import { listedValues, nameInWords, namesOnlyTheKind, resolveValue } from "./words.ts";

export interface DecidedCall {
  name: string;
  /** JSON, or the model's text where that could not be read. */
  input: string;
}

/** What the examples write for a value that the player has not given. */
const blank = "?";
/** A value that nobody said is still implied if the model is this sure of it, as "full power" implies 100. */
const sure = 0.45;
const sureOfAnOption = 0.9;
const maxOffered = 6;

/**
 * `missing` has the required values that the model made up, in words. A made-up optional one is left out.
 * With no `grounds`, as for a character who cannot ask, every value but a blank stands.
 */
export function readCall(
  written: string,
  { whole, likelihoods }: Followed,
  tools: { current: readonly ToolSpec[]; shown: readonly ToolSpec[] },
  grounds: Grounds | undefined,
): { call: DecidedCall; missing: string[] } {
  const short = /^[\w-]*/.exec(written)?.[0] ?? "";
  const tool = tools.current.find((each) => shortName(each, tools.shown) === short);
  const name = tool?.name ?? short;
  const bare = tool && bareField(tool);
  const [call] = whole
    ? parseCalls(`${name}(${bare ? `${bare}=` : ""}${written.slice(short.length + 1)}`)
    : [];
  if (!tool || !call || call.fault || !isObject(call.input))
    return { call: { name, input: `{${written}` }, missing: [] };

  const resolve = (value: Json, field: string): Json =>
    Array.isArray(value)
      ? value.map((item) => resolve(item, field))
      : typeof value === "string"
        ? resolveValue(value, tool, field)
        : value;
  const isRequired = (field: string) => tool.input.required?.includes(field);
  const isMadeUp = ([field, value]: [string, Json]) => {
    const listed = listedValues(tool, field);
    if (value === blank) return !listed?.includes(blank);
    if (!grounds || tool.examples || listed?.length === 1) return false;
    const isText = typeof value === "string";
    if (isRequired(field) && isText && namesOnlyTheKind(value, tool, field)) return true;
    // Leaving out a count that was given in another language would do the wrong thing, and ask nothing.
    if (!isRequired(field) && !isOpen(tool)) return false;
    const least = !isRequired(field) && (isText || grounds.isUsed) ? sureOfAnOption : sure;
    return (likelihoods.get(field) ?? 1) < least && !grounds.gives(value);
  };

  const fields = Object.entries(call.input);
  const madeUp = fields.filter(isMadeUp).map(([field]) => field);
  const kept = fields.flatMap(([field, value]) =>
    madeUp.includes(field) ? [] : [[field, resolve(value, field)]],
  );
  const missing = madeUp.flatMap((field) => (grounds && isRequired(field) ? fieldInWords(tool, field) : []));
  return { call: { name, input: JSON.stringify(Object.fromEntries(kept)) }, missing };
}

/** Begins as the question for it would. */
function fieldInWords(tool: ToolSpec, field: string): string {
  const schema = childOf(tool.input, field);
  const listed = listedValues(tool, field) ?? [];
  const detail = listed.length > 0 && listed.length <= maxOffered ? listed.join(" or ") : schema.description;
  return `${isNumeric(schema) ? "how many" : "which"} ${nameInWords(field)}${detail ? `: ${detail}` : ""}`;
}
