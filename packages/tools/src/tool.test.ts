import { expect, expectTypeOf, test } from "vitest";
import { z } from "zod";
import { indexTools, tool } from "./index.ts";

const base = { name: "sell", description: "Sell.", run: () => null };

test("a zod schema types the input, and a model is shown its input side", () => {
  const sell = tool({
    ...base,
    input: z.object({ item: z.string(), quantity: z.int().min(1).default(1) }),
    run: (input) => expectTypeOf(input).toEqualTypeOf<{ item: string; quantity: number }>(),
  });
  expect(sell.input).toEqual({
    type: "object",
    properties: { item: { type: "string" }, quantity: { type: "integer", minimum: 1, default: 1 } },
    required: ["item"],
  });
  expect(sell.effect).toBe("write");
});

test("references are written out", () => {
  const input = {
    type: "object",
    properties: { at: { $ref: "#/$defs/x" } },
    $defs: { x: { type: "number" } },
  };
  expect(tool({ ...base, input }).input).toEqual({ type: "object", properties: { at: { type: "number" } } });
});

const tree = z.object({
  get children() {
    return z.array(tree);
  },
});

test.each([
  [{ name: "sell item" }, /needs a name/],
  [{ description: undefined }, /needs a description/],
  [{ run: undefined }, /needs a run function/],
  [{ effect: "delete" }, /Use "read", "write" or "dangerous"/],
  [{ input: z.object({ when: z.date() }) }, /"sell" cannot be shown to a model: Date/],
  [{ input: tree }, /refers to itself/],
  [{ input: z.string() }, /needs an object/],
  [{ input: { type: "object", properties: { n: { type: "int" } } } }, /n has the type "int"/],
  [{ input: { type: "object", properties: { n: { $ref: "other.json" } } } }, /not inside the schema/],
  [{ input: { type: "object", properties: { n: { pattern: "(" } } } }, /regular expression/],
  [
    { input: z.object({ item: z.string() }), choices: { itme: [] } },
    /choices for "itme", but its fields are: item/,
  ],
])("a faulty definition is refused with its fix: %#", (fault, message) => {
  expect(() => tool({ ...base, ...fault })).toThrow(message);
});

test("two tools of one name are refused", () => {
  expect(() => indexTools([tool(base), tool(base)], "Brynn")).toThrow('Brynn has two tools named "sell"');
});
