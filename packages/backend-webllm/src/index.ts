import { type Backend, CoreAIError } from "@coreai/core";
import type { ModelRecord } from "@mlc-ai/web-llm/lib/config.js";
import { absolute, type BrowserOptions, checkCount, spawnedBackend } from "./spawn.ts";
import { findGpu } from "./webllm/gpu.ts";
import type { WebLLMSettings } from "./webllm/load.ts";

export type { BrowserOptions };

export interface WebLLMOptions extends BrowserOptions {
  /**
   * One of WebLLM's prebuilt models, by its id or by a short name such as `qwen3.5-2b` (the default), or
   * the record of one that you serve yourself.
   */
  model?: string | ModelRecord;
}

/** Runs a model on WebGPU, in a worker. Nothing is downloaded or loaded until it is first used. */
export function webLLM(options: WebLLMOptions = {}): Backend {
  const { model = "qwen3.5-2b", contextTokens } = options;
  if (typeof model !== "string" && !(model?.model && model.model_id && model.model_lib)) {
    const message = '"model" must be a name, or a record with "model", "model_id" and "model_lib".';
    throw new CoreAIError("bad-request", message);
  }
  checkCount("contextTokens", contextTokens, 256);

  const start = () => new Worker(new URL("./webllm-worker.js", import.meta.url), { type: "module" });
  const settings = (): WebLLMSettings => ({
    model:
      typeof model === "string"
        ? model
        : { ...model, model: absolute(model.model), model_lib: absolute(model.model_lib) },
    contextTokens,
  });
  const backend = spawnedBackend("webLLM", options.worker ?? start, settings);
  return {
    ...backend,
    async open(openOptions) {
      // Before the worker, so that a browser with no GPU fetches none of it.
      if (typeof Worker !== "undefined") await findGpu();
      return backend.open(openOptions);
    },
  };
}
