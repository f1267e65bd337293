// What `piper` forks. It is asked to load a voice, and then for one sentence at a time.
import type { Clip } from "../speech.ts";
import { loadModel, type PiperSettings } from "./piper-model.ts";

export type Question = { path: string; settings: PiperSettings } | { text: string };
export interface Answer {
  clip?: Clip;
  error?: string;
}

let synthesize: (text: string) => Promise<Clip>;

async function answer(question: Question): Promise<Answer> {
  try {
    if ("text" in question) return { clip: await synthesize(question.text) };
    synthesize = await loadModel(question.path, question.settings);
    // The first run is the slowest.
    await synthesize("Ready.");
    return {};
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (code === "ERR_MODULE_NOT_FOUND")
      return { error: `Piper needs onnxruntime-node and @echogarden/espeak-ng-emscripten. ${message}` };
    return { error: `Piper could not ${"text" in question ? "speak" : `load ${question.path}`}: ${message}` };
  }
}

// The game may have exited meanwhile, which the callback keeps from being an error.
process.on("message", async (question: Question) => process.send?.(await answer(question), () => {}));
