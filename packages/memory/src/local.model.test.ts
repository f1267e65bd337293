import { expect, test } from "vitest";
import { createMemory } from "./index.ts";
import { localEmbedder } from "./local.ts";

test("the real MiniLM finds a memory that shares no word with the question", async () => {
  const memory = createMemory({ embedder: localEmbedder() });
  for (const text of [
    "Thunderstorms make me tremble.",
    "My uncle brews cider.",
    "I lost my boots in the swamp.",
  ])
    await memory.remember({ agent: "brynn", text });
  const [best] = await memory.recall({ agent: "brynn", query: "What happened to my footwear?" });
  expect(best.text).toBe("I lost my boots in the swamp.");
});
