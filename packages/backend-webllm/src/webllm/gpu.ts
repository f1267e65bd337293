import { CoreAIError } from "@coreai/core";

export interface Gpu {
  hasHalfFloats: boolean;
  maxBufferBytes: number;
  /** Of the whole device, as no browser tells a GPU's. */
  memoryBytes: number;
}

interface Adapter {
  features: ReadonlySet<string>;
  limits: { maxStorageBufferBindingSize: number };
  info?: { isFallbackAdapter?: boolean };
}

interface Device {
  gpu?: { requestAdapter(options: object): Promise<Adapter | null> };
  deviceMemory?: number;
}

/** Throws `model` where there is none that is worth using. */
export async function findGpu(): Promise<Gpu> {
  const { gpu, deviceMemory = 8 } = navigator as Device;
  const adapter = await gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter || adapter.info?.isFallbackAdapter) {
    const why = adapter
      ? "This browser has only a software GPU"
      : gpu
        ? "This browser's WebGPU found no GPU"
        : "This browser has no WebGPU, or the page is not served over HTTPS";
    throw new CoreAIError("model", `${why}, so webLLM() cannot run. wllama() runs without one.`);
  }
  return {
    hasHalfFloats: adapter.features.has("shader-f16"),
    maxBufferBytes: adapter.limits.maxStorageBufferBindingSize,
    // A browser may report 8 for any more than that.
    memoryBytes: deviceMemory < 8 ? deviceMemory * 2 ** 30 : Number.POSITIVE_INFINITY,
  };
}
