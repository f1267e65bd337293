import { isObject } from "./json.ts";
import type { JsonSchema } from "./json-schema.ts";

const types = ["string", "number", "integer", "boolean", "object", "array", "null"];
/** Keywords that constrain a value, and that nothing here would check. */
const unchecked = /^(patternProperties|dependent[A-Z]\w+|dependencies|unevaluated\w+|contains|\$dynamicRef)$/;
const maxNodes = 10_000;

/**
 * Checks a schema and returns the form that models are shown: references written out, and no
 * bookkeeping. Throws an `Error` that says which part cannot be expressed.
 */
export function normalizeSchema(root: JsonSchema): JsonSchema {
  let nodes = 0;

  function visit(node: unknown, path: string, references: readonly string[]): JsonSchema {
    if (node === true) return {};
    if (node === false) return { not: {} };
    if (!isObject(node)) throw new Error(`${path} is not a schema`);
    if (++nodes > maxNodes) throw new Error(`it has more than ${maxNodes} parts`);
    const { $ref, $schema, $id, $defs, definitions, ...schema } = node as JsonSchema;

    if (typeof $ref === "string") {
      if (references.includes($ref)) throw new Error(`${path} refers to itself; give it a fixed depth`);
      return {
        ...visit(lookUp(root, $ref), path, [...references, $ref]),
        ...visit(schema, path, references),
      };
    }
    const unknownType = [schema.type ?? []].flat().find((type) => !types.includes(type));
    if (unknownType !== undefined) {
      throw new Error(`${path} has the type "${unknownType}"; use one of ${types.join(", ")}`);
    }
    for (const keyword of ["required", "enum"]) {
      if (keyword in schema && !Array.isArray(schema[keyword]))
        throw new Error(`${path}.${keyword} is not a list`);
    }
    if (typeof schema.pattern === "string") new RegExp(schema.pattern, "u");
    // zod bounds every integer by the safe range, which tells a model nothing and costs it 40 tokens.
    if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
    if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;

    for (const [keyword, value] of Object.entries(schema)) {
      if (unchecked.test(keyword)) throw new Error(`"${keyword}" is not supported`);
      if (keyword === "properties" && isObject(value)) {
        const fields = Object.entries(value).map(([key, field]) => [
          key,
          visit(field, `${path}.${key}`, references),
        ]);
        schema.properties = Object.fromEntries(fields);
      } else if (/^(anyOf|oneOf|allOf|prefixItems)$/.test(keyword) && Array.isArray(value)) {
        schema[keyword] = value.map((branch) => visit(branch, path, references));
      } else if (
        /^(items|additionalProperties|propertyNames|not|if|then|else)$/.test(keyword) &&
        typeof value !== "boolean"
      ) {
        schema[keyword] = visit(value, `${path}.${keyword}`, references);
      }
    }
    return schema;
  }

  return visit(root, "the schema", []);
}

function lookUp(root: JsonSchema, reference: string): unknown {
  const [document, ...keys] = reference.split("/");
  let node: unknown = document === "#" ? root : undefined;
  for (const key of keys) {
    node = isObject(node)
      ? node[decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~")]
      : undefined;
  }
  if (node === undefined) throw new Error(`the reference "${reference}" is not inside the schema`);
  return node;
}
