import { isObject, type Json } from "./json.ts";

/** The keywords that CoreAI reads itself. Any others are passed on to the validator and the model. */
export interface JsonSchema {
  type?: string | readonly string[];
  description?: string;
  properties?: Readonly<Record<string, JsonSchema>>;
  required?: readonly string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  prefixItems?: readonly JsonSchema[];
  anyOf?: readonly JsonSchema[];
  oneOf?: readonly JsonSchema[];
  enum?: readonly Json[];
  const?: Json;
  default?: Json;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  minItems?: number;
  maxItems?: number;
  [keyword: string]: unknown;
}

export function branchesOf(schema: JsonSchema): readonly JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
}

/** The only values that a schema allows, where it lists them. */
export function valuesOf(schema: JsonSchema): readonly Json[] | undefined {
  const lists = branchesOf(schema).map(
    (branch) => branch.enum ?? ("const" in branch ? [branch.const] : null),
  );
  return lists.includes(null) ? undefined : (lists.flat() as Json[]);
}

export function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

/** The types that a schema allows. Empty when it allows any. */
export function typesOf(schema: JsonSchema): string[] {
  const types = branchesOf(schema).map(
    (branch) => branch.type ?? valuesOf(branch)?.map(typeOf) ?? (branch.properties && "object"),
  );
  return types.includes(undefined) ? [] : [...new Set(types.flat() as string[])];
}

/** The schema of one property or item. */
export function childOf(schema: JsonSchema, key: string | number): JsonSchema {
  if (typeof key === "number")
    return schema.prefixItems?.[key] ?? (isObject(schema.items) ? schema.items : {});
  if (schema.properties && Object.hasOwn(schema.properties, key)) return schema.properties[key] ?? {};
  return isObject(schema.additionalProperties) ? schema.additionalProperties : {};
}

const limitWords = {
  minimum: "at least",
  exclusiveMinimum: "above",
  maximum: "at most",
  exclusiveMaximum: "below",
  multipleOf: "a multiple of",
  minLength: "length at least",
  maxLength: "length at most",
  minItems: "length at least",
  maxItems: "length at most",
  format: "format",
  pattern: "matching",
};

/** A schema as a short, TypeScript-like type, such as `{ item: string, quantity?: integer (at least 1) }`. */
export function describeSchema(schema: JsonSchema, withDescriptions = false): string {
  const describe = (part: JsonSchema) => describeSchema(part, withDescriptions);
  const comment = ({ description }: JsonSchema) =>
    withDescriptions && description ? ` /* ${description} */` : "";
  const values = valuesOf(schema);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.anyOf ?? schema.oneOf) return branchesOf(schema).map(describe).join(" | ");

  const shapes = typesOf(schema).map((type) => {
    if (type === "array" && schema.prefixItems) return `[${schema.prefixItems.map(describe).join(", ")}]`;
    if (type === "array") return `list of ${describe(childOf(schema, 0))}`;
    if (type !== "object" || !schema.properties) return type;
    const fields = Object.entries(schema.properties).map(
      ([key, field]) =>
        `${key}${schema.required?.includes(key) ? "" : "?"}: ${describe(field)}${comment(field)}`,
    );
    return `{ ${fields.join(", ")} }`;
  });
  const limits = Object.entries(limitWords).flatMap(([keyword, words]) => {
    const limit = schema[keyword];
    // zod spells each format out as a long pattern.
    return limit === undefined || (keyword === "pattern" && schema.format) ? [] : `${words} ${limit}`;
  });
  return (shapes.join(" | ") || "any") + (limits.length > 0 ? ` (${limits.join(", ")})` : "");
}
