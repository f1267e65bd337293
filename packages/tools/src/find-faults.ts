import { canonicalJson, isObject, type Json } from "./json.ts";
import { childOf, type JsonSchema, typeOf } from "./json-schema.ts";

// Validators that work without `eval` weigh half as much as all of core, mostly for references and
// formats. References are gone by now, and `format` is only an annotation in JSON Schema 2020-12.

export type Path = readonly (string | number)[];

type Test<Value> = (value: Value, limit: never) => boolean;

const numberTests: Record<string, Test<number>> = {
  minimum: (value, limit) => value >= limit,
  maximum: (value, limit) => value <= limit,
  exclusiveMinimum: (value, limit) => value > limit,
  exclusiveMaximum: (value, limit) => value < limit,
  multipleOf: (value, limit) => Math.abs(value / limit - Math.round(value / limit)) < 1e-9,
};
const stringTests: Record<string, Test<string>> = {
  minLength: (value, limit) => [...value].length >= limit,
  maxLength: (value, limit) => [...value].length <= limit,
  pattern: (value, limit) => new RegExp(limit, "u").test(value),
};
const arrayTests: Record<string, Test<Json[]>> = {
  minItems: (value, limit) => value.length >= limit,
  maxItems: (value, limit) => value.length <= limit,
  uniqueItems: (value, limit) => !limit || new Set(value.map(canonicalJson)).size === value.length,
};
const objectTests: Record<string, Test<object>> = {
  minProperties: (value, limit) => Object.keys(value).length >= limit,
  maxProperties: (value, limit) => Object.keys(value).length <= limit,
  propertyNames: (value, schema) => Object.keys(value).every((key) => fits(key, schema)),
};
const anyTests: Record<string, Test<Json>> = {
  type: (value, types) =>
    [types].flat().some((type) => type === typeOf(value) || (type === "integer" && Number.isInteger(value))),
  const: (value, wanted) => canonicalJson(value) === canonicalJson(wanted),
  enum: (value, listed: Json[]) => listed.map(canonicalJson).includes(canonicalJson(value)),
  anyOf: (value, branches: JsonSchema[]) => branches.some((branch) => fits(value, branch)),
  oneOf: (value, branches: JsonSchema[]) => branches.filter((branch) => fits(value, branch)).length === 1,
  allOf: (value, branches: JsonSchema[]) => branches.every((branch) => fits(value, branch)),
  not: (value, schema) => !fits(value, schema),
};
const testsByType: Record<string, Record<string, Test<never>>> = {
  number: numberTests,
  string: stringTests,
  array: arrayTests,
  object: objectTests,
};

const fits = (value: Json, schema: JsonSchema | boolean): boolean =>
  typeof schema === "boolean" ? schema : findFaults(value, schema).length === 0;

/** The places where a value breaks a normalized JSON Schema. A missing field is such a place. */
export function findFaults(value: Json, schema: JsonSchema, path: Path = []): Path[] {
  const tests = Object.entries({ ...anyTests, ...testsByType[typeOf(value)] });
  const condition = "if" in schema ? schema[fits(value, schema.if as JsonSchema) ? "then" : "else"] : true;
  const broken = tests.some(
    ([keyword, test]) => schema[keyword] !== undefined && !test(value as never, schema[keyword] as never),
  );
  if (broken || !fits(value, (condition ?? true) as JsonSchema | boolean)) return [path];

  if (Array.isArray(value)) {
    const isSurplus = (index: number) => (schema.items as unknown) === false && !schema.prefixItems?.[index];
    return value.flatMap((item, index) =>
      isSurplus(index) ? [path] : findFaults(item, childOf(schema, index), [...path, index]),
    );
  }
  if (!isObject(value)) return [];
  const missing =
    schema.required?.filter((key) => !Object.hasOwn(value, key)).map((key) => [...path, key]) ?? [];
  const isSurplus = (key: string) =>
    schema.additionalProperties === false && !Object.hasOwn(schema.properties ?? {}, key);
  const wrong = Object.entries(value).flatMap(([key, item]) =>
    isSurplus(key) ? [path] : findFaults(item, childOf(schema, key), [...path, key]),
  );
  return [...missing, ...wrong];
}
