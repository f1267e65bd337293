import { isObject, type Json, type JsonSchema } from "@coreai/tools";
import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { findName, nearName, suggest } from "./names.ts";

// Schemas that take a value as a writer would put it.

/** Keys match in any case and with any separators, and an empty one is left out. `others` lets keys pass that are no slip. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  others?: "ignored",
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  return z.preprocess((value, context) => {
    if (!isObject(value)) return value;
    const found = new Map<string, unknown>();
    for (const [written, item] of Object.entries(value)) {
      const key = findName(written, keys);
      const complain = (message: string) => context.addIssue({ code: "custom", path: [written], message });
      if (key === undefined) {
        if (!others || isSlip(written, keys, Object.keys(value)))
          complain(`"${written}" is not a key here. ${suggest(written, keys)}`);
      } else if (found.has(key)) complain(`"${key}" is given twice.`);
      else if (item !== null || mustBeFilled.has(shape[key] ?? {})) found.set(key, item);
      // A file of nothing but wrong keys must be refused quickly too.
      if (context.issues.length > 5) break;
    }
    return Object.fromEntries(found);
  }, z.strictObject(shape));
}

/** Beside other programs' keys, a slip is at most two letters off a key that is missing. */
function isSlip(written: string, keys: readonly string[], given: readonly string[]): boolean {
  const meant = nearName(written, keys);
  return meant !== undefined && !findName(meant, given) && distance(written.toLowerCase(), meant) <= 2;
}

const mustBeFilled = new WeakSet<object>();

/** A key that may be left out, but not left empty: that would silently drop a condition or a check. */
export function filled<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T>> {
  const optional = schema.optional();
  mustBeFilled.add(optional);
  return optional;
}

/** A list of words or names, which may also be written with commas and no brackets. */
export function commaList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const items = (value: unknown) =>
    typeof value === "string" ? value.split(/,(?!\d{3}\b)/).filter((each) => each.trim()) : value;
  return z.preprocess(items, list(item));
}

/** A bare number counts as text. */
export function text(): z.ZodType<string> {
  const error = ({ input }: { input?: unknown }) =>
    input === undefined
      ? undefined
      : input === null
        ? "This is empty."
        : 'This must be text. Put it in quotes if it has a ":" or starts with a bracket.';
  return z.preprocess(
    (value) => (/number|boolean/.test(typeof value) ? String(value) : value),
    z.string({ error }).trim().min(1, "This is empty."),
  );
}

/** One item may stand alone, and an empty one is left out. */
export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  const items = (value: unknown) => (Array.isArray(value) ? value : [value]).filter((each) => each !== null);
  return z.preprocess(
    (value) => (value === undefined || value === null ? value : items(value)),
    z.array(item, { error: ({ input }) => (input === null ? "This is empty." : undefined) }),
  );
}

/** Any value of a document. */
export const json = z.unknown() as z.ZodType<Json>;

export function keyword<const Word extends string>(...words: Word[]): z.ZodType<Word> {
  const error = ({ input }: { input?: unknown }) =>
    `This cannot be ${JSON.stringify(input)}. ${suggest(String(input), words)}`;
  return z.preprocess(
    (value) => findName(String(value), words) ?? value,
    z.enum(words, { error }),
  ) as z.ZodType<Word>;
}

const shorthands = new WeakSet<object>();

/** A text stands for an object with only this key. */
export function shorthand<T>(key: string, schema: z.ZodType<T>): z.ZodType<T> {
  const either = z.preprocess((value) => (typeof value === "object" ? value : { [key]: value }), schema);
  shorthands.add(either);
  return either;
}

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    override({ zodSchema, jsonSchema }) {
      if (!shorthands.has(zodSchema)) return;
      // Keywords for objects do not apply to a string.
      Object.assign(jsonSchema, { type: ["object", "string"] });
    },
  }) as JsonSchema;
}
