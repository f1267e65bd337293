import type { JsonSchema } from "@coreai/core";
import { compileSchema, isObject } from "@coreai/tools";

/**
 * A schema that `tool()` takes, for one that it refuses. Each field that is at fault keeps only its
 * type and description. The server still checks the whole input.
 */
export function loosen(schema: JsonSchema): JsonSchema {
  const { $defs, definitions, properties, required } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => {
    const { $ref, ...own } = isObject(field) ? field : ({} as JsonSchema);
    const { type, description } = { ...targetOf(schema, $ref), ...own };
    const tries = [field, { type, description }, { description }];
    const usable = tries.flatMap((each) => {
      try {
        const probe = {
          type: "object",
          properties: { field: JSON.parse(JSON.stringify(each)) },
          $defs,
          definitions,
        };
        return compileSchema(probe, name).json.properties?.field ?? [];
      } catch {
        return [];
      }
    });
    return [name, usable[0] ?? {}];
  });
  return {
    type: "object",
    properties: Object.fromEntries(fields),
    ...(Array.isArray(required) && { required }),
    // What was dropped may have named further fields.
    additionalProperties: true,
  };
}

function targetOf(root: JsonSchema, reference: unknown): JsonSchema {
  const keys = typeof reference === "string" ? reference.split("/").slice(1) : ["$ref"];
  const found = keys.reduce<unknown>((node, key) => (isObject(node) ? node[key] : undefined), root);
  return isObject(found) ? found : {};
}
