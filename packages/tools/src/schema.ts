import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { coerce, type ParseValue } from "./coerce.ts";
import { CoreAIError, messageOf } from "./error.ts";
import { findFaults, type Path } from "./find-faults.ts";
import { type Awaitable, head, isObject, type Json } from "./json.ts";
import { childOf, describeSchema, type JsonSchema } from "./json-schema.ts";
import { normalizeSchema } from "./normalize-schema.ts";

/** zod, another library with Standard JSON Schema, or plain JSON Schema. */
export type SchemaSource = (StandardSchemaV1 & StandardJSONSchemaV1) | JsonSchema;

/** The type of a value that passed `Source`. */
export type Infer<Source, Untyped = Json> = Source extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Source>
  : Untyped;

export interface Schema {
  /** The input side, so fields with defaults are optional. */
  readonly json: JsonSchema;
  /** Mends spelling and types. `problem` says, for a model, why that was not enough. */
  coerce(value: Json, parse: ParseValue): { value: Json; problem?: string };
  /** Answers at once, unless the schema itself is asynchronous. */
  validate(value: Json): Awaitable<Validated>;
}

export type Validated = { value: unknown; problem?: undefined } | { problem: string };

const then = <T, Result>(value: Awaitable<T>, next: (value: T) => Result): Awaitable<Result> =>
  value instanceof Promise ? value.then(next) : next(value as T);

type Check = (value: Json) => Awaitable<{ value: unknown } | { faults: { path: Path; reason?: string }[] }>;

const compiled = new WeakMap<object, Schema>();

/** Throws `bad-request` for a schema that cannot be shown to a model. `owner` names it in the message. */
export function compileSchema(source: SchemaSource, owner: string): Schema {
  try {
    const schema = compiled.get(source) ?? compile(source);
    compiled.set(source, schema);
    return schema;
  } catch (cause) {
    const advice =
      "Use strings, numbers, booleans, enums, lists and objects, and convert them in your own code.";
    throw new CoreAIError(
      "bad-request",
      `${owner} cannot be shown to a model: ${messageOf(cause)}. ${advice}`,
      {
        cause,
      },
    );
  }
}

function compile(source: SchemaSource): Schema {
  const standard = (source as Partial<StandardSchemaV1 & StandardJSONSchemaV1>)["~standard"];
  if (standard && !standard.jsonSchema)
    throw new Error("its library writes no JSON Schema (zod does from 4.2)");
  const json = normalizeSchema(
    standard?.jsonSchema.input({ target: "draft-2020-12" }) ?? (source as JsonSchema),
  );
  const check = standard ? standardCheck(standard) : jsonSchemaCheck(json);

  return {
    json,
    coerce(written, parse) {
      const strays: string[] = [];
      const value = coerce(written, json, parse, strays);
      if (strays.length === 0) return { value };
      return { value, problem: `${show(strays[0])} is not a field here. Expected ${describeSchema(json)}.` };
    },
    validate: (value) =>
      then(check(value), (result) => {
        if ("value" in result) return result;
        const problems = result.faults.map(({ path, reason }) => explain(json, value, path, reason));
        return { problem: [...new Set(problems)].slice(0, 3).join(" ") };
      }),
  };
}

function standardCheck(standard: StandardSchemaV1.Props): Check {
  return (value) =>
    then(standard.validate(value), (result) => {
      if (!result.issues) return { value: result.value };
      return {
        faults: result.issues.map(({ path = [], message }) => ({
          path: path.map((part) => (isObject(part) ? part.key : part)) as Path,
          reason: message,
        })),
      };
    });
}

function jsonSchemaCheck(schema: JsonSchema): Check {
  return (value) => {
    const faults = findFaults(value, schema).map((path) => ({ path }));
    return faults.length > 0 ? { faults } : { value };
  };
}

function explain(root: JsonSchema, input: Json, path: Path, reason: string | undefined): string {
  const name = path.join(".") || "The input";
  const expected = describeSchema(path.reduce(childOf, root));
  const found = path.reduce<unknown>((value, key) => (value as Record<string, unknown> | null)?.[key], input);
  if (found === undefined) return `${name} is missing. Expected ${expected}.`;
  return `${name} cannot be ${show(found)}. ${reason?.replace(/\.$/, "") ?? `Expected ${expected}`}.`;
}

/** A model's value, quoted and short enough to hand back to it. */
export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 80 ? `${head(text, 80)}…` : text;
}
