import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileSchema } from "./index.ts";

const small = fc.integer({ min: 0, max: 3 });
const key = fc.constantFrom("a", "b", "c");
const { value, schema } = fc.letrec((tie) => {
  const deeper = { maxDepth: 2 };
  const list = fc.array(tie("schema"), { minLength: 1, maxLength: 2 });
  const keywords = {
    type: fc.constantFrom("string", "integer", "number", "array", "object", ["null", "boolean"]),
    enum: fc.array(fc.oneof(small, key), { minLength: 1, maxLength: 3 }),
    const: tie("value"),
    pattern: key,
    multipleOf: fc.constantFrom(0.5, 2),
    uniqueItems: fc.boolean(),
    required: fc.uniqueArray(key),
    ...Object.fromEntries(
      ["minimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems", "maxProperties"].map(
        (name) => [name, small],
      ),
    ),
  };
  const nested = {
    properties: fc.dictionary(key, tie("schema"), { noNullPrototype: true }),
    ...Object.fromEntries(
      ["items", "additionalProperties", "not", "if", "else", "propertyNames"].map((name) => [
        name,
        fc.oneof(tie("schema"), fc.boolean()),
      ]),
    ),
    ...Object.fromEntries(["anyOf", "oneOf", "allOf", "prefixItems"].map((name) => [name, list])),
  };
  const some = (from) =>
    fc
      .array(fc.oneof(...Object.entries(from).map(([name, limit]) => fc.tuple(fc.constant(name), limit))), {
        maxLength: 3,
      })
      .map(Object.fromEntries);
  return {
    value: fc.oneof(
      deeper,
      fc.oneof(small, key, fc.constantFrom(null, true, 1.5, "", "ab😀")),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { noNullPrototype: true }),
    ),
    schema: fc.oneof(deeper, some(keywords), some(nested), some({ ...keywords, ...nested })),
  };
});

test("plain JSON Schema is judged as a full validator judges it", () => {
  const property = fc.asyncProperty(schema, fc.array(value, { minLength: 5 }), async (source, values) => {
    const reference = new Validator(structuredClone(source), "2020-12");
    for (const each of values) {
      expect((await compileSchema(source, "It").validate(each)).problem === undefined).toBe(
        reference.validate(each).valid,
      );
    }
  });
  return fc.assert(property, { seed: 1, numRuns: 1500 });
});

test("a keyword that would go unchecked is refused", () => {
  expect(() => compileSchema({ type: "array", contains: { const: 1 } }, "It")).toThrow(
    /"contains" is not supported/,
  );
  expect(compileSchema({ properties: { contains: { type: "string" } } }, "It").json).toBeDefined();
});
