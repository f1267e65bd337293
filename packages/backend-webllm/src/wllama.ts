import { type Backend, CoreAIError } from "@coreai/core";
import { absolute, type BrowserOptions, checkCount, spawnedBackend } from "./spawn.ts";
import type { WllamaSettings } from "./wllama/load.ts";

export type { BrowserOptions };

export interface WllamaOptions extends BrowserOptions {
  /** The URL of a GGUF file, or `smollm2-360m` (the default) or `smollm2-1.7b`. */
  model?: string | URL;
  /** Defaults to half the cores. A page that is not cross-origin isolated has one. */
  threads?: number;
  /** Where `wllama.wasm` is served, for a bundler that does not copy it. */
  wasmURL?: string | URL;
}

const onHub = (size: string, quantisation: string) =>
  `https://huggingface.co/HuggingFaceTB/SmolLM2-${size}-Instruct-GGUF/resolve/main/smollm2-${size.toLowerCase()}-instruct-${quantisation}.gguf`;
const shortNames = new Map([
  ["smollm2-360m", onHub("360M", "q8_0")],
  ["smollm2-1.7b", onHub("1.7B", "q4_k_m")],
]);

/** Runs a GGUF model on the CPU, in a worker. Nothing is downloaded or loaded until it is first used. */
export function wllama(options: WllamaOptions = {}): Backend {
  const { model = "smollm2-360m", contextTokens = 4096, threads, wasmURL } = options;
  const url = shortNames.get(String(model).toLowerCase()) ?? String(model);
  if (!/\.gguf(\?.*)?$/.test(url)) {
    const names = [...shortNames.keys()].join(" or ");
    throw new CoreAIError("bad-request", `"model" must be a URL that ends in .gguf, or ${names}.`);
  }
  checkCount("contextTokens", contextTokens, 256);
  checkCount("threads", threads, 1);

  const start = () => new Worker(new URL("./wllama-worker.js", import.meta.url), { type: "module" });
  const settings = (): WllamaSettings => ({
    url: absolute(url),
    wasmURL: wasmURL && absolute(wasmURL),
    contextTokens,
    threads,
  });
  return spawnedBackend("wllama", options.worker ?? start, settings);
}
