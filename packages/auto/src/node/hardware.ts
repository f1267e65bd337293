import { createRequire } from "node:module";
import { availableParallelism, cpus, totalmem } from "node:os";
import { pathToFileURL } from "node:url";

export interface Hardware {
  platform: string;
  cpu: string;
  cores: number;
  memoryBytes: number;
  /** As llama.cpp finds it. */
  gpu?: { api: string; name: string; memoryBytes: number };
}

interface Llama {
  gpu: string | false;
  getGpuDeviceNames(): Promise<string[]>;
  getVramState(): Promise<{ total: number }>;
  dispose(): Promise<void>;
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

/** Loads the local backend's own copy of llama.cpp, and so rejects where that cannot run. */
export async function findGpu(): Promise<Hardware["gpu"]> {
  const path = createRequire(import.meta.resolve("@coreai/backend-llamacpp")).resolve("node-llama-cpp");
  const { getLlama } = await import(pathToFileURL(path).href);
  const llama: Llama = await getLlama({
    build: "never",
    skipDownload: true,
    progressLogs: false,
    logger() {},
  });
  try {
    if (!llama.gpu) return undefined;
    const [names, { total }] = await Promise.all([llama.getGpuDeviceNames(), llama.getVramState()]);
    return { api: llama.gpu, name: names.join(", "), memoryBytes: total };
  } finally {
    await llama.dispose();
  }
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
