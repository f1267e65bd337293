import { findFaults } from "./find-faults.ts";
import { isObject, type Json, type JsonObject } from "./json.ts";
import { branchesOf, childOf, type JsonSchema, typeOf, typesOf, valuesOf } from "./json-schema.ts";
import { matchName, matchValue } from "./names.ts";

/** Reads JSON, or something near it. Returns `undefined` for anything else. */
export type ParseValue = (text: string) => Json | undefined;

/**
 * Gives a model's value the types and spellings that the schema asks for, wherever only one reading
 * is possible, and fills in defaults. What stays wrong is left for validation. Keys that the schema
 * lacks are added to `strays` when they may have been meant for a field that is now unset.
 */
export function coerce(value: Json, schema: JsonSchema, parse: ParseValue, strays: string[]): Json {
  const typed = convert(value, typesOf(schema), parse);
  const values = valuesOf(schema);
  if (values) return matchValue(typed, values) ?? typed;
  if (typeof typed !== "object" || typed === null) return typed;

  const branch = pickBranch(typed, schema);
  if (!branch) return typed;
  return Array.isArray(typed)
    ? typed.map((item, index) => coerce(item, childOf(branch, index), parse, strays))
    : coerceObject(typed, branch, parse, strays);
}

function convert(value: Json, types: readonly string[], parse: ParseValue): Json {
  const fits = (item: unknown) =>
    types.includes(typeOf(item)) || (typeof item === "number" && types.includes("integer"));
  if (types.length === 0 || fits(value)) return value;
  if (typeof value === "number" && types.includes("string")) return String(value);
  if (typeof value !== "string") return value;

  if (/^\s*[+-]?\d{1,15}\s*$/.test(value) && fits(0)) return Number(value);
  const parsed = parse(value);
  if (typeof parsed === "string" && parsed !== value) return convert(parsed, types, parse);
  return parsed !== undefined && (parsed === null ? /^(null|None)$/.test(value) : fits(parsed))
    ? parsed
    : value;
}

/** The one branch of a union that a list or object can belong to, by its type and its tags. */
function pickBranch(value: Json[] | JsonObject, schema: JsonSchema): JsonSchema | undefined {
  const ofType = branchesOf(schema).filter((branch) => typesOf(branch).includes(typeOf(value)));
  if (ofType.length === 1 || !isObject(value)) return ofType.length === 1 ? ofType[0] : undefined;
  const tagged = ofType.filter((branch) =>
    Object.entries(branch.properties ?? {}).every(([key, field]) => {
      const tags = valuesOf(field);
      if (!(key in value)) return !branch.required?.includes(key);
      return !tags || matchValue(value[key], tags) !== undefined;
    }),
  );
  return tagged.length === 1 ? tagged[0] : undefined;
}

function coerceObject(
  value: JsonObject,
  schema: JsonSchema,
  parse: ParseValue,
  strays: string[],
): JsonObject {
  const names = Object.keys(schema.properties ?? {});
  const open = !schema.properties || Boolean(schema.additionalProperties ?? schema.allOf);
  const fields = new Map<string, Json>();
  const unknown: string[] = [];

  for (const [written, item] of Object.entries(value)) {
    const match = matchName(written, names);
    // Two spellings of one field are two answers, and we do not pick between them.
    if (match !== undefined && (fields.has(match) || (match !== written && match in value)))
      strays.push(written);
    else if (match === undefined && !open) unknown.push(written);
    else {
      const key = match ?? written;
      const field = childOf(schema, key);
      const coerced = coerce(item, field, parse, strays);
      const types = typesOf(field);
      const meansUnset = coerced === null && types.length > 0 && !types.includes("null");
      if (!meansUnset) fields.set(key, coerced);
    }
  }

  const unset = names.filter((name) => !fields.has(name));
  if (unset.length > 0) strays.push(...unknown);
  for (const name of unset) {
    const field = childOf(schema, name);
    if (field.default === undefined) continue;
    // Schemas from elsewhere have defaults such as "false" or null that their own field refuses. No model could mend that.
    const fallback = convert(structuredClone(field.default), typesOf(field), parse);
    if (findFaults(fallback, field).length === 0) fields.set(name, fallback);
  }
  return Object.fromEntries(fields);
}
