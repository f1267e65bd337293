import type { LlamaModel } from "node-llama-cpp";
import type { LlamaCppOptions } from "./options.ts";

export interface ContextPlan {
  /** The most tokens in one prompt and its reply. */
  window: number;
  /** The size that the context starts at. */
  firstSize: number;
  concurrency: number;
  sequences: number;
  tokenBytes: number;
}

const windowsBytes = 1.5e9;
const firstBytes = 3e8;

/** `lanes` is the number of prompts that the dialect keeps for one conversation. */
export async function planContext(
  model: LlamaModel,
  lanes: number,
  expectedTokens: number,
  options: LlamaCppOptions,
): Promise<ContextPlan> {
  const { llama, fileInsights, gpuLayers: modelGpuLayers } = model;
  const window = options.contextTokens ?? Math.min(model.trainContextSize, 8192 / lanes);
  const bytesOf = (contextSize: number) => {
    const settings = { contextSize, modelGpuLayers, swaFullCache: true, includeGraphOverhead: false };
    const { cpuRam, gpuVram } = fileInsights.estimateContextResourceRequirements(settings);
    return cpuRam + gpuVram;
  };
  const tokenBytes = Math.max(1, (bytesOf(2048) - bytesOf(1024)) / 1024);
  const room = llama.gpu ? Math.min(windowsBytes, (await llama.getVramState()).free / 2) : windowsBytes;
  const fitting = Math.floor(room / (tokenBytes * window));

  // Replies in the background have sequences of their own, and never push the player's conversation out.
  const concurrency = options.concurrency ?? Math.max(1, Math.min(4, fitting - lanes));
  const sequences = concurrency + lanes - (llama.gpu && fitting <= lanes ? 1 : 0);
  // A GPU's memory is taken at once, before the game fills it.
  const small =
    256 * Math.ceil(Math.max(512, expectedTokens + 192, firstBytes / sequences / tokenBytes - 255) / 256);
  return {
    window,
    firstSize: llama.gpu ? window : Math.min(window, small),
    concurrency,
    sequences,
    tokenBytes,
  };
}
