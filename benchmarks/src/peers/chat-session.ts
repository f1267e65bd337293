import type { Session, Setup } from "@coreai/bench";
import type { Json } from "@coreai/core";
import { createLock } from "@coreai/tools";
import {
  type ChatHistoryItem,
  type ChatSessionModelFunction,
  getLlama,
  LlamaChatSession,
  LlamaLogLevel,
} from "node-llama-cpp";
import { createLineWriter, keyOf, schemaOf, systemOf, tokensFor } from "./prompt.ts";

/** node-llama-cpp's chat session on one sequence. Only its threads are set, since its default stalls on few cores. */
export async function chatSession(setup: Setup): Promise<Session> {
  const { threads } = setup;
  const llama = await getLlama({ build: "never", maxThreads: threads, logLevel: LlamaLogLevel.error });
  const model = await llama.loadModel({ modelPath: setup.model });
  const sequence = (await model.createContext({ threads, contextSize: { max: 8192 } })).getSequence();
  const session = new LlamaChatSession({ contextSequence: sequence });
  const histories = new Map<string, ChatHistoryItem[]>();
  const lineOf = createLineWriter();
  const lock = createLock();

  return {
    tokens: async () => sequence.tokenMeter.usedInputTokens + sequence.tokenMeter.usedOutputTokens,
    stop: () => llama.dispose(),
    async stage(place, before) {
      const lines = before.map(
        ({ speaker, text }): ChatHistoryItem =>
          speaker === "player" ? { type: "user", text } : { type: "model", response: [text] },
      );
      histories.set(keyOf(place), lines);
    },
    async play(turn) {
      const functions = turn.character.tools.map((tool): [string, ChatSessionModelFunction] => [
        tool.name,
        {
          description: tool.description,
          params: schemaOf(tool) as never,
          handler: (input) => turn.act(tool.name, (input ?? {}) as Json).result,
        },
      ]);
      const release = await lock(turn.ambient);
      try {
        session.setChatHistory([
          { type: "system", text: systemOf(setup, turn.character) },
          ...(histories.get(keyOf(turn)) ?? []),
        ]);
        await session.prompt(lineOf(turn), {
          functions: functions.length > 0 ? Object.fromEntries(functions) : undefined,
          maxTokens: tokensFor(setup, turn),
          budgets: { thoughtTokens: 0 },
          signal: turn.ambient,
          onTextChunk: turn.say,
        });
        if (!turn.ambient) histories.set(keyOf(turn), session.getChatHistory().slice(1));
      } finally {
        release();
      }
    },
  };
}
