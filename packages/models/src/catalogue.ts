export interface CatalogueEntry {
  /** A short name that works wherever a model is asked for. */
  alias: string;
  source: string;
  /** On disk, roughly. */
  gigabytes: number;
  note: string;
}

export const defaultModel = "unsloth/Qwen3.5-2B-GGUF:Q4_K_M";
/** Used when the hub refuses the default. */
export const standbyModel = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

export const catalogue: readonly CatalogueEntry[] = [
  { alias: "qwen3.5-2b", source: defaultModel, gigabytes: 1.3, note: "the default" },
  { alias: "qwen3.5-4b", source: "unsloth/Qwen3.5-4B-GGUF:Q4_K_M", gigabytes: 2.7, note: "best with a GPU" },
  {
    alias: "smollm2-1.7b",
    source: standbyModel,
    gigabytes: 1.0,
    note: "used if the hub refuses the default",
  },
  { alias: "smollm2-360m", source: "HuggingFaceTB/SmolLM2-360M-Instruct", gigabytes: 0.4, note: "for tests" },
  { alias: "smollm2-135m", source: "HuggingFaceTB/SmolLM2-135M-Instruct", gigabytes: 0.1, note: "for tests" },
];
