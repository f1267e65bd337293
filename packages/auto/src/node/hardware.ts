import { availableParallelism, cpus, totalmem } from "node:os";

export interface Hardware {
  platform: string;
  cpu: string;
  cores: number;
  memoryBytes: number;
  /** As llama.cpp finds it. */
  gpu?: { api: string; name: string; memoryBytes: number };
}

export function readHardware(): Hardware {
  return {
    platform: `${process.platform} ${process.arch}, Node ${process.versions.node}`,
    cpu: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
    // A container may allow less than the machine has.
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
  };
}

/** The best local model that leaves about half of the memory to the game. */
export function modelThatFits({ memoryBytes, gpu }: Pick<Hardware, "memoryBytes" | "gpu">): {
  model: string;
  why: string;
} {
  if (gpu && gpu.memoryBytes >= 7e9) return { model: "qwen3.5-4b", why: "the GPU has room for it" };
  if (memoryBytes >= 4e9) return { model: "qwen3.5-2b", why: "a larger one wants a GPU with 8 GB" };
  return { model: "smollm2-360m", why: "memory is short, and a server would serve a game better" };
}
