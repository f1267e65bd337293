import { type Agent, type Backend, createRuntime, type OnProgress, type Runtime } from "@coreai/core";
import { createMemory, type Memory } from "@coreai/memory";
import { createPersonality, type Personality } from "@coreai/personality";

export interface Inn {
  ai: Runtime;
  personality: Personality;
  memory: Memory;
  marta: Agent;
  /** The same character, with no personality. */
  plain: Agent;
  /** Lets the game's time pass. */
  pass(ms: number): void;
}

export const definition = {
  id: "marta",
  instructions: "You are Marta, who keeps the inn at Emberfall.",
  maxSentences: 1,
  seed: 1,
} as const;

/** It never thinks by itself here, so that each part decides when, at the default rate. */
export async function openInn(backend: Backend, onProgress?: OnProgress): Promise<Inn> {
  let time = 0;
  const ai = createRuntime({ backend, clock: () => time });
  const personality = createPersonality({ thinking: { idleMs: Number.POSITIVE_INFINITY } });
  const memory = createMemory();
  const marta = ai.agent({ ...definition, use: [personality, memory] });
  const plain = ai.agent({ ...definition, id: "plain", use: [memory] });
  await ai.prepare({ onProgress });
  return {
    ai,
    personality,
    memory,
    marta,
    plain,
    pass(ms) {
      time += ms;
    },
  };
}
