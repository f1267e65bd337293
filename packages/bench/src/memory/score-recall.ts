import type { Embedder } from "@coreai/core";
import { createMemory } from "@coreai/memory";
import type { Dialogue } from "./dialogues.ts";

export interface RecallResult {
  question: string;
  category: number;
  /** The share of its evidence that came back. */
  found: number;
  missed: string[];
  ms: number;
}

/** Stores each conversation line by line, and asks its questions. */
export async function scoreRecall(
  dialogues: readonly Dialogue[],
  { embedder, limit = 10 }: { embedder?: Embedder; limit?: number } = {},
): Promise<RecallResult[]> {
  // Memory carries on without an embedder that fails, which would pass for its score.
  await embedder?.embed(["Ready?"], { signal: new AbortController().signal });
  const results: RecallResult[] = [];
  for (const { lines, questions } of dialogues) {
    const memory = createMemory({ embedder });
    const memoryOfLine = new Map<string, string | undefined>();
    for (const { id, ...line } of lines)
      memoryOfLine.set(id, (await memory.remember({ agent: "listener", ...line }))[0]?.id);

    for (const { text: question, category, evidence } of questions) {
      const started = performance.now();
      const recalled = await memory.recall({ agent: "listener", query: question, limit });
      const ms = performance.now() - started;
      const missed = evidence.filter((line) => !recalled.some(({ id }) => id === memoryOfLine.get(line)));
      results.push({ question, category, found: 1 - missed.length / evidence.length, missed, ms });
    }
  }
  return results;
}
