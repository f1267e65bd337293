import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyEvent, speechOf } from "./entries.ts";

test("the rows hold the speech less what was retracted, and each call once", () => {
  const step = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.nat(12),
    fc.record({ id: fc.constantFrom("a", "b", "c") }),
  );
  const property = fc.property(fc.array(step), (steps) => {
    const entries = [];
    const ids = new Set();
    let speech = "";
    for (const each of steps) {
      if (typeof each === "string") {
        applyEvent(entries, { type: "text", text: each });
        speech += each;
      } else if (typeof each === "number") {
        const kept = Math.max(0, speech.length - each);
        applyEvent(entries, { type: "retract", text: speech.slice(kept) });
        speech = speech.slice(0, kept);
      } else {
        applyEvent(entries, { type: "call", id: each.id, name: "wave", input: {} });
        ids.add(each.id);
      }
    }
    expect(speechOf(entries)).toBe(speech);
    expect(entries.flatMap(({ call }) => call?.id ?? [])).toEqual([...ids]);
  });
  return fc.assert(property, { seed: 1 });
});
