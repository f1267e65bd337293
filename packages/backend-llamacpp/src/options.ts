import { CoreAIError } from "@coreai/core";

export interface LlamaCppOptions {
  /** A path, a URL or a hub name. Defaults to Qwen3.5-2B. */
  model?: string | URL;
  /** Defaults to the number of cores that do the arithmetic. More than that is many times slower. */
  threads?: number;
  /** `false` keeps the model on the CPU. By default a GPU is used when there is one. */
  gpu?: boolean;
  /** The window of one prompt. Defaults to 8,192, or 4,096 for each of the compact dialect's two. */
  contextTokens?: number;
  /** `compact` overrides the model's own call format. */
  dialect?: "auto" | "compact";
  /** How many replies it writes at once. Defaults to 4, or fewer where their windows would take over 1.5 GB. */
  concurrency?: number;
  /** Room for computed prompts, so that a change of character computes nothing again. Defaults to 500 MB and 1 GB. */
  states?: { memoryBytes?: number; diskBytes?: number };
  /** The folder for models and computed prompts. Defaults to the user's cache folder. */
  cache?: string;
}

/** Throws `bad-request` for a number that makes no sense. */
export function checkOptions({ threads, contextTokens, concurrency, states }: LlamaCppOptions): void {
  const check = (values: object, least: number) => {
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined || (Number.isInteger(value) && value >= least)) continue;
      throw new CoreAIError("bad-request", `"${name}" must be a whole number of at least ${least}.`);
    }
  };
  check({ threads, contextTokens, concurrency }, 1);
  check(states ?? {}, 0);
}
