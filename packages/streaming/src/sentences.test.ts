import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createNarrationFilter, createSentenceSplitter } from "./index.ts";

function split(chunks) {
  const splitter = createSentenceSplitter();
  const events = [...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.end()];
  const of = (type) => events.filter((event) => event.type === type).map((event) => event.text);
  return { text: of("text").join(""), sentences: of("sentence") };
}

test.each([
  ["Aye. What now? Go!", ["Aye.", "What now?", "Go!"]],
  [
    "Ask Mr. Pell for 2.5 kg, e.g. iron. So do I. Good.",
    ["Ask Mr. Pell for 2.5 kg, e.g. iron.", "So do I.", "Good."],
  ],
  ['"Run!" she said. "Now." Well... maybe not.', ['"Run!" she said.', '"Now."', "Well... maybe not."]],
  ["いらっしゃい。「剣か？」はい", ["いらっしゃい。", "「剣か？」", "はい"]],
  ["aye. sure. go on", ["aye.", "sure.", "go on"]],
  ["Wares\n1. Axe\n2. Bow", ["Wares", "1. Axe", "2. Bow"]],
])("%j", (text, sentences) => {
  expect(split([text])).toEqual({ text, sentences });
});

test("any split gives the same sentences, and loses no text", () => {
  const parts = fc.array(fc.constantFrom("Aye", "no", "Mr", "J", ".", "!", " ", "\n", '"', "。", "3", "😀"), {
    size: "medium",
  });
  return fc.assert(
    fc.property(parts, (chunks) => {
      const whole = split([chunks.join("")]);
      expect(split(chunks)).toEqual(whole);
      expect(whole.text.trimEnd()).toBe(chunks.join("").trimEnd());
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["*sighs* Fine. (to herself) Take it. [nods]", "Fine. Take it. "],
  ["That is **mine**, and 2 * 3 < 7. I <3 it.", "That is mine, and 2 * 3 < 7. I <3 it."],
  ["Go. *turns away and", "Go. "],
])("narration goes from %j", (text, spoken) => {
  const filter = createNarrationFilter();
  expect([...text].map((character) => filter.push(character)).join("") + filter.end()).toBe(spoken);
});
